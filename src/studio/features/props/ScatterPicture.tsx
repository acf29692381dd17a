import { useMemo, type ReactNode } from 'react';
import { createLevel } from '../../../core/project/create.ts';
import type { Scatter } from '../../../core/project/schema/dressing.ts';
import { layerSchema, type Level } from '../../../core/project/schema/project.ts';
import { useLevelThumbnail } from '../../canvas/picture/thumbnail.ts';
import { currentLevel, useStudio } from '../../state/store.ts';
import { BitmapCanvas } from '../../widgets/BitmapCanvas.tsx';
import { SpritePicture } from './SpritePicture.tsx';

const SAMPLE = createLevel('Sample', 26, 8);
const SAMPLE_PIXELS = 780;

/** The first sprite of each of its first parts. */
export function ScatterPicture({ scatter }: { scatter: Scatter }): ReactNode {
  const names = [...new Set(scatter.parts.flatMap(({ sprites }) => sprites.slice(0, 1)))].slice(0, 4);
  return (
    <span className="scatter-picture">
      {names.map((name) => (
        <SpritePicture key={name} name={name} />
      ))}
    </span>
  );
}

function sampleLevel(dressing: string, view: Level['view'], tileset: string): Level {
  const room = { id: 'room', role: 'room', kind: 'rect', x: 13, y: 4, width: 24, height: 6, roughness: 0.3, dressing };
  const pool = {
    id: 'pool',
    role: 'fill',
    kind: 'ellipse',
    x: 22,
    y: 7,
    width: 7,
    height: view === 'top' ? 6 : 3,
    material: 'water',
  };
  return { ...SAMPLE, view, tileset, layers: [layerSchema.parse({ id: 'layer', shapes: [room, pool] })] };
}

/** A room with a pool, dressed with it, as the open level would show it. */
export function ScatterSample({ name }: { name: string }): ReactNode {
  const project = useStudio((state) => state.project);
  const { view, tileset } = useStudio(currentLevel);
  const level = useMemo(() => sampleLevel(name, view, tileset), [name, view, tileset]);
  return <BitmapCanvas className="scatter-sample" bitmap={useLevelThumbnail(project, level, SAMPLE_PIXELS)} />;
}
