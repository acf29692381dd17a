import type { Material } from '../../project/schema/material.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import type { Parts } from '../ground/parts.ts';
import { EVERYWHERE } from '../ground/spans.ts';
import type { Terrain } from './terrain.ts';

/** A space, or one connected stretch of a hindrance. */
interface Place {
  material?: Material;
  neighbours: Set<Place>;
}

/** Visits the parts of `a` and `b` that share an edge. Outlines that meet are traced apart, so they get some slack. */
function forEachContact(a: Parts, b: Parts, visit: (partOfA: number, partOfB: number) => void): void {
  const { lefts, rights, rowsACell } = a.spans;
  const slack = rowsACell === 1 ? 1 : UNITS_A_CELL / rowsACell;
  a.spans.forEachIn(EVERYWHERE, (span, row) => {
    const meet = (other: number): void => visit(a.partOf[span]!, b.partOf[other]!);
    b.spans.forEachInRow(row, lefts[span]! - slack, rights[span]! + slack, meet);
    for (const next of [row - 1, row + 1]) b.spans.forEachInRow(next, lefts[span]!, rights[span]!, meet);
  });
}

/** For each space that hindrances alone keep the player from: the materials on a way to it that crosses few of them. */
export function hindrancesBefore({ spaces, hindrances }: Terrain, reached: Set<number>): Map<number, Set<Material>> {
  if (hindrances.length === 0) return new Map();
  const layers: (Parts & { material?: Material })[] = [spaces, ...hindrances];
  const places = layers.map(({ count, material }) =>
    Array.from({ length: count }, (): Place => ({ material, neighbours: new Set() })),
  );
  for (let upper = 1; upper < layers.length; upper++) {
    for (let lower = 0; lower < upper; lower++) {
      forEachContact(layers[upper]!, layers[lower]!, (a, b) => {
        places[upper]![a]!.neighbours.add(places[lower]![b]!);
        places[lower]![b]!.neighbours.add(places[upper]![a]!);
      });
    }
  }

  const crossed = new Map(reached.values().map((space) => [places[0]![space]!, new Set<Material>()]));
  for (const [{ neighbours }, before] of crossed) {
    for (const next of neighbours) {
      if (!crossed.has(next)) crossed.set(next, next.material ? new Set(before).add(next.material) : before);
    }
  }
  return new Map(
    places[0]!.flatMap((place, space) => (crossed.get(place)?.size ? [[space, crossed.get(place)!] as const] : [])),
  );
}
