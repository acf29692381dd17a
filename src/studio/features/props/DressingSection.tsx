import { Ban, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { scatterNamed, scattersOf } from '../../../core/project/props.ts';
import { notifyError } from '../../state/notify.ts';
import { sharedValue, useSelected } from '../../state/selection.ts';
import { useStudio } from '../../state/store.ts';
import { Button, CommandButton } from '../../widgets/Button.tsx';
import { Field } from '../../widgets/fields.tsx';
import { lazily } from '../../widgets/lazily.tsx';
import { PicturePicker } from '../../widgets/PicturePalette.tsx';
import { Section } from '../../widgets/Section.tsx';
import { dressSelection } from './dressing-actions.ts';

const NONE = '';
const ScatterPicture = lazily(async () => (await import('./ScatterPicture.tsx')).ScatterPicture);

export function editScatters(first?: string, onMade?: (name: string) => void): void {
  import('./ScattersDialog.tsx').then(({ openScattersDialog }) => openScattersDialog(first, onMade), notifyError);
}

export function DressingSection(): ReactNode {
  const shapes = useSelected(shapeKind);
  const owner = { scatters: useStudio(({ project }) => project.scatters) };
  const value = sharedValue(shapes, ({ dressing = NONE }) => dressing);
  const lacking = shapes.find(({ dressing }) => dressing !== undefined && !scatterNamed(owner, dressing))?.dressing;
  const options = [
    { value: NONE, label: 'None', picture: <Ban aria-hidden /> },
    ...[...scattersOf(owner), ...(lacking === undefined ? [] : [{ name: lacking, parts: [] }])].map((scatter) => ({
      value: scatter.name,
      label: scatter.name,
      picture: <ScatterPicture scatter={scatter} />,
    })),
  ];
  const footer = (
    <Button variant="quiet" icon={Settings2} onClick={() => editScatters(value, dressSelection)}>
      Dressings…
    </Button>
  );
  const actions = value !== NONE && (
    <div className="row">
      <CommandButton command="dressing.reroll" />
      <CommandButton command="dressing.toProps" />
    </div>
  );
  return (
    <Section title="Dressing" actions={actions}>
      <Field label="Scatter" hint="Props that are scattered over the shape, and follow it.">
        {(id) => (
          <PicturePicker
            id={id}
            label="Scatter"
            value={value}
            options={options}
            footer={footer}
            onChange={(name) => dressSelection(name === NONE ? undefined : name)}
          />
        )}
      </Field>
      {lacking !== undefined && <p className="problem material-note">The project has no dressing “{lacking}”.</p>}
    </Section>
  );
}
