import type { ReactNode } from 'react';
import type { Marking } from '../../../../core/editing/tiles/terrains.ts';
import { tileCorner, type SheetGrid } from '../../../../core/scene/layers/art-sheet.ts';
import { NEIGHBOURS } from '../../../../core/scene/tiling/blob.ts';

type Marked = Pick<Marking, 'mode' | 'tiles'>;

/** How many parts across a tile can be marked. */
export function partsAcross(mode: Marking['mode']): number {
  if (mode === 'plain') return 1;
  return mode === 'corners' ? 2 : 3;
}

function pathOf(grid: SheetGrid, { mode, tiles }: Marked): string {
  const across = partsAcross(mode);
  const [width, height] = [grid.tileWidth / across, grid.tileHeight / across];
  const boxes = tiles.flatMap(({ tile, mask }) => {
    const [left, top] = tileCorner(grid, tile);
    const around = NEIGHBOURS.filter(
      (_, bit) => mode !== 'plain' && (mask >> bit) & 1 && (mode !== 'corners' || bit % 2),
    );
    const place = (step: number): number => ((step + 1) * (across - 1)) / 2;
    return [...(mode === 'corners' ? [] : [[0, 0] as const]), ...around].map(
      ([right, down]) => `M${left + place(right) * width},${top + place(down) * height}h${width}v${height}h${-width}z`,
    );
  });
  return boxes.join('');
}

/** The parts of tiles that are a material, for the overlay of a SheetView. */
export function Marks({
  grid,
  marked,
  className = 'marks',
}: {
  grid: SheetGrid;
  marked: Marked;
  className?: string;
}): ReactNode {
  return <path className={className} d={pathOf(grid, marked)} />;
}

const UNIT = { tileWidth: 6, tileHeight: 6, margin: 0, spacing: 0 };

/** Marks on their own, as a small diagram. */
export function MarksDiagram({
  marked,
  columns = 1,
  rows = 1,
}: {
  marked: Marked;
  columns?: number;
  rows?: number;
}): ReactNode {
  return (
    <svg className="diagram" viewBox={`0 0 ${columns * UNIT.tileWidth} ${rows * UNIT.tileHeight}`} aria-hidden>
      <Marks grid={UNIT} marked={marked} />
    </svg>
  );
}
