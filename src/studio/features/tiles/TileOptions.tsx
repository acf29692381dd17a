import { Brush, PaintBucket, Pipette, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../widgets/Button.tsx';
import { optionsOf, Select } from '../../widgets/inputs.tsx';
import { Segmented } from '../../widgets/Segmented.tsx';
import { brushLayer, useLayerOptions, useTileBrush } from './tile-brush.ts';

const WAYS = [
  { value: 'brush', label: 'Brush', icon: Brush },
  { value: 'rectangle', label: 'Rectangle', icon: Square },
  { value: 'fill', label: 'Fill with tiles', icon: PaintBucket },
  { value: 'pick', label: 'Pick up', icon: Pipette },
] as const;

export function TileOptions(): ReactNode {
  const brush = useTileBrush();
  const layers = useLayerOptions();
  return (
    <>
      <Segmented
        label="Way of tiling"
        value={brush.way}
        options={WAYS}
        onChange={(way) => useTileBrush.setState({ way })}
      />
      <Segmented
        label="What to paint"
        value={brush.paint}
        options={optionsOf(['tiles', 'erase', 'bare'] as const).with(0, { value: 'tiles', label: 'Paint' })}
        onChange={(paint) => useTileBrush.setState({ paint, ...(brush.way === 'pick' && { way: 'brush' }) })}
      />
      <Select
        aria-label="Tile layer"
        value={brushLayer(brush).id}
        options={layers}
        onChange={(layerId) => useTileBrush.setState({ layerId })}
      />
      <div className="button-group">
        <CommandButton command="flip.horizontally" />
        <CommandButton command="flip.vertically" />
        <CommandButton command="rotate.right" />
      </div>
    </>
  );
}
