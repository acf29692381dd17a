import { mixColors } from '../../base/color.ts';
import type { Level } from '../../project/schema/project.ts';
import { PALETTES } from '../tiling/palettes.ts';

/** The colours of a level in 3D: those of its built-in tileset, or limestone when it has a custom one. */
export function caveColors({ tileset }: Pick<Level, 'tileset'>): { floor: string; rock: string } {
  const { floor, rock } = PALETTES.find(({ id }) => id === tileset) ?? PALETTES[0]!;
  // Greyed, so that walls stand out from the floor in one light.
  return { floor: floor[3]!, rock: mixColors(rock[4]!, '#8e8a90', 0.55) };
}
