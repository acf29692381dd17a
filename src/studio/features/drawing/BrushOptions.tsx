import type { ReactNode } from 'react';
import type { Role } from '../../../core/project/schema/shape.ts';
import { SliderField } from '../../widgets/fields.tsx';
import { Segmented } from '../../widgets/Segmented.tsx';
import { drawsPath, setBrush, useBrushes, WIDTH_RANGE } from './brushes.ts';
import { MODES, MODES_OF } from './modes.ts';

export function BrushOptions({ paints }: { paints: Role }): ReactNode {
  const brush = useBrushes((brushes) => brushes[paints]);
  const bound = (key: 'width' | 'roughness' | 'smoothing'): { value: number; onChange: (value: number) => void } => ({
    value: brush[key],
    onChange: (value) => setBrush(paints, { [key]: value }),
  });
  return (
    <>
      <Segmented
        label="Way of drawing"
        value={brush.mode}
        options={MODES_OF[paints].map((value) => ({ value, ...MODES[value] }))}
        onChange={(mode) => setBrush(paints, { mode })}
      />
      {drawsPath(brush) && <SliderField label="Width" {...WIDTH_RANGE} {...bound('width')} />}
      <SliderField label="Roughness" min={0} max={1} step={0.05} {...bound('roughness')} />
      {brush.mode !== 'ellipse' && brush.mode !== 'rect' && (
        <SliderField label="Smoothing" min={0} max={1} step={0.05} {...bound('smoothing')} />
      )}
    </>
  );
}
