import { Pipette } from 'lucide-react';
import type { ReactNode } from 'react';
import { opensRock, type Role } from '../../../core/project/schema/shape.ts';
import { useStudio } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { SliderField } from '../../widgets/fields.tsx';
import { Segmented } from '../../widgets/Segmented.tsx';
import { NONE } from '../materials/choices.tsx';
import { MaterialPicker } from '../materials/MaterialPicker.tsx';
import { brushLining, brushMaterial, chooseMaterial, holdEyedropper } from './brush-materials.ts';
import { drawsBox, drawsPath, setBrush, useBrushes, WIDTH_RANGE } from './brushes.ts';
import { MODES, MODES_OF } from './modes.ts';

/** The eyedropper and the lining keep out of sight until a material is in use, so that carving meets only one button. */
function BrushMaterials({ paints }: { paints: Role }): ReactNode {
  const owner = { materials: useStudio(({ project }) => project.materials) };
  const { isPicking } = useBrushes();
  const [material, lining] = [brushMaterial(paints, owner), brushLining(paints, owner)];
  return (
    <div className="row">
      <MaterialPicker
        compact
        purposes={[paints]}
        value={material?.name ?? NONE}
        onChange={(name) => chooseMaterial(paints, name)}
        actions={
          <Button variant="quiet" icon={Pipette} onClick={() => holdEyedropper(true)}>
            Eyedropper
          </Button>
        }
      />
      {opensRock({ role: paints }) && (material ?? lining) && (
        <MaterialPicker
          compact
          purposes={['lining']}
          value={lining?.name ?? NONE}
          onChange={(name) => setBrush(paints, { lining: name })}
        />
      )}
      {(paints === 'fill' || isPicking) && (
        <IconButton
          icon={Pipette}
          label="Eyedropper"
          keys="K"
          aria-pressed={isPicking}
          onClick={() => holdEyedropper(!isPicking)}
        />
      )}
    </div>
  );
}

export function BrushOptions({ paints }: { paints: Role }): ReactNode {
  const brush = useBrushes((brushes) => brushes[paints]);
  const bound = (key: 'width' | 'roughness' | 'smoothing'): { value: number; onChange: (value: number) => void } => ({
    value: brush[key],
    onChange: (value) => setBrush(paints, { [key]: value }),
  });
  return (
    <>
      <BrushMaterials paints={paints} />
      <Segmented
        label="Way of drawing"
        value={brush.mode}
        options={MODES_OF[paints].map((value) => ({ value, ...MODES[value] }))}
        onChange={(mode) => setBrush(paints, { mode })}
      />
      {(drawsPath(brush) || brush.mode === 'run') && <SliderField label="Width" {...WIDTH_RANGE} {...bound('width')} />}
      <SliderField label="Roughness" min={0} max={1} step={0.05} {...bound('roughness')} />
      {!drawsBox(brush) && <SliderField label="Smoothing" min={0} max={1} step={0.05} {...bound('smoothing')} />}
    </>
  );
}
