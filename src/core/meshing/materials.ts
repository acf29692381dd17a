import type { Level } from '../project/schema.ts';
import { PALETTES } from '../tileset/palettes.ts';

/** The colours of a level in 3D: those of its built-in tileset, or limestone when it has a custom one. */
export function caveColors({ tileset }: Pick<Level, 'tileset'>): { floor: string; rock: string } {
  const { floor, rock } = PALETTES.find(({ id }) => id === tileset) ?? PALETTES[0]!;
  return { floor: floor[3]!, rock: rock[4]! };
}
