import { Settings2, SwatchBook } from 'lucide-react';
import type { ReactNode } from 'react';
import { materialNamed, materialsOf } from '../../../core/project/materials.ts';
import { studio, useStudio } from '../../state/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { PicturePicker } from '../../widgets/PicturePalette.tsx';
import { NONE, optionFor, suits, type Purpose } from './choices.tsx';
import { openMaterialsDialog } from './MaterialsDialog.tsx';

interface MaterialPickerProps {
  id?: string;
  /** It offers what suits any of these. */
  purposes: readonly Purpose[];
  /** A name or `NONE`. Undefined for several shapes that differ. */
  value: string | undefined;
  onChange: (name: string | undefined) => void;
  compact?: boolean;
  /** Small buttons at the foot of the palette. */
  actions?: ReactNode;
}

export function MaterialPicker({ purposes, onChange, actions, ...picker }: MaterialPickerProps): ReactNode {
  const owner = { materials: useStudio(({ project }) => project.materials) };
  const { value } = picker;
  const isLining = purposes.includes('lining');
  const suitable = materialsOf(owner).filter((material) => purposes.some((purpose) => suits(material, purpose)));
  const names = new Set([...(purposes.includes('fill') ? [] : [NONE]), ...suitable.map(({ name }) => name)]);
  if (value !== undefined) names.add(value);

  /** One who leaves the palette to make a material means to use it. */
  const takeIfNew = (name: string): void => {
    const material = materialNamed(studio().project, name);
    if (material && !materialNamed(owner, name) && purposes.some((purpose) => suits(material, purpose))) onChange(name);
  };
  const footer = (
    <>
      <Button variant="quiet" icon={Settings2} onClick={() => openMaterialsDialog(value || undefined, takeIfNew)}>
        Materials…
      </Button>
      <span className="grow" />
      {actions}
    </>
  );
  return (
    <PicturePicker
      {...picker}
      label={isLining ? 'Lining' : 'Material'}
      options={[...names].map((name) => optionFor(owner, name))}
      onChange={(name) => onChange(name === NONE ? undefined : name)}
      face={picker.compact && value === NONE && !isLining ? <SwatchBook aria-hidden /> : undefined}
      footer={footer}
    />
  );
}
