import type { Part } from '../../base/mesh.ts';
import { Quads, SIDES } from '../kit/quads.ts';
import { TOWER_COLORS } from './colors.ts';
import { tubeTops } from './floors.ts';
import type { Tower } from './tower.ts';

/** The share of a tube's side that each corner column takes. */
const PIER = 0.07;

/** Floors `first` to `last` as a closed solid, with the north-west corner of the ground at the origin. */
export function towerParts(tower: Tower, first = 1, last = tower.floors): Part[] {
  const { squareSize: size, floorHeight, core, floors } = tower;
  const topOf = tubeTops(tower);
  const [wall, glass, roof, shaft] = [new Quads(), new Quads(), new Quads(), new Quads()];
  for (const [column, row] of tower.tiers.flatMap(({ squares }) => squares)) {
    const highest = Math.min(last, topOf(column, row));
    if (highest < first) continue;
    const tube = { x: column * size, z: row * size, width: size, depth: size, top: highest * floorHeight };
    const whole = { ...tube, bottom: (first - 1) * floorHeight };
    roof.roof(whole);
    roof.underside(whole);
    for (const side of SIDES) {
      const foot = Math.max(first - 1, topOf(column + side.dx, row + side.dz));
      if (foot < highest) wall.side({ ...tube, bottom: foot * floorHeight }, side);
      for (let floor = foot; floor < highest; floor++) {
        const [sill, lintel] = [(floor + 0.25) * floorHeight, (floor + 0.8) * floorHeight];
        glass.pane(whole, side, size * PIER, size * (1 - PIER), sill, lintel);
      }
    }
  }
  if (first <= floors && last === floors) {
    const bottom = floors * floorHeight;
    shaft.box({ x: core.x, z: core.y, width: core.width, depth: core.depth, bottom, top: bottom + floorHeight });
  }
  return [
    { name: 'Wall', mesh: wall.toMesh(), color: TOWER_COLORS.wall, solid: true },
    { name: 'Glass', mesh: glass.toMesh(), color: TOWER_COLORS.glass, solid: false },
    { name: 'Roof', mesh: roof.toMesh(), color: TOWER_COLORS.roof, solid: true },
    { name: 'Core', mesh: shaft.toMesh(), color: TOWER_COLORS.core, solid: true },
  ].filter(({ mesh }) => mesh.indices.length > 0);
}
