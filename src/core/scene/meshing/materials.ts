import { mixColors } from '../../base/color.ts';
import type { MaterialOwner } from '../../project/materials.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Level } from '../../project/schema/project.ts';
import { PALETTES } from '../tiling/palettes.ts';

/** The plain colours of a level in 3D: the project's own, or those of its built-in tileset, or else limestone's. */
export function caveColors(
  { tileset }: Pick<Level, 'tileset'>,
  { materials }: MaterialOwner,
): { floor: string; rock: string } {
  const { floor, rock } = PALETTES.find(({ id }) => id === tileset) ?? PALETTES[0]!;
  const own = (wanted: string): string | undefined => materials?.find(({ name }) => name === wanted)?.color;
  // Greyed, so that walls stand out from the floor in one light.
  return { floor: own('floor') ?? floor[3]!, rock: own('rock') ?? mixColors(rock[4]!, '#8e8a90', 0.55) };
}

/** A hazard that lies in pools, and glows. */
export function isMolten({ name, behaviour }: Material): boolean {
  return name === 'lava' && behaviour === 'hazard';
}

export function opacityOf(material: Material): number {
  return material.behaviour === 'liquid' ? 0.72 : 1;
}
