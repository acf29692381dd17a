import type { Point } from '../../../project/schema/shape.ts';
import { UNITS_A_CELL } from '../../../terrain/grid/lattice.ts';
import { gapsJoining } from '../../ground/gaps.ts';
import type { Parts } from '../../ground/parts.ts';
import { buildSpans, forEachOverlap } from '../../ground/spans.ts';
import { LEAST_AREA, type Exploration } from '../../reach/exploration.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';

/** The places where one ground joins what the other keeps apart. They are compared at the centres of tiles. */
function joinsOnlyIn(joined: Parts, parted: Parts): Point[] {
  const [rowsACell, otherRowsACell] = [joined.spans.rowsACell, parted.spans.rowsACell];
  const islands: { space: number; tiles: number }[] = [];
  const islandOfPair = new Map<number, number>();
  const partOf: number[] = [];
  const spans = buildSpans(joined.spans, joined.spans.count / rowsACell, (row, add) => {
    if (row % rowsACell !== rowsACell >> 1) return;
    const otherRow = Math.floor(row / rowsACell) * otherRowsACell + (otherRowsACell >> 1);
    forEachOverlap(joined.spans, row, parted.spans, otherRow, (left, right, span, otherSpan) => {
      const tiles = Math.round(right / UNITS_A_CELL) - Math.round(left / UNITS_A_CELL);
      if (tiles === 0) return;
      const space = joined.partOf[span]!;
      const pair = space * parted.count + parted.partOf[otherSpan]!;
      const island = islandOfPair.getOrInsertComputed(pair, () => islands.push({ space, tiles: 0 }) - 1);
      islands[island]!.tiles += tiles;
      partOf.push(island);
      add(left, right);
    });
  });

  const sizable = [...islands.keys()].filter((island) => islands[island]!.tiles >= LEAST_AREA);
  sizable.sort((a, b) => islands[b]!.tiles - islands[a]!.tiles);
  const bySpace = [...Map.groupBy(sizable, (island) => islands[island]!.space).values()];
  return gapsJoining(
    joined,
    { spans, partOf: Int32Array.from(partOf), count: islands.length },
    bySpace.map(([largest]) => largest!),
    bySpace.flatMap((together) => together.slice(1)),
  );
}

export function mismatches({ level, grounds: { tiles, smooth } }: Exploration): Problem[] {
  return [
    ...joinsOnlyIn(smooth, tiles).map((spot) =>
      problemAt(level, 'mismatch', spot, 'A way through is open in the smooth outlines and shut in the tiles.'),
    ),
    ...joinsOnlyIn(tiles, smooth).map((spot) =>
      problemAt(level, 'mismatch', spot, 'A way through is open in the tiles and shut in the smooth outlines.'),
    ),
  ];
}
