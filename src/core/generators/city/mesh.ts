import type { Part } from '../../base/mesh.ts';
import { Quads, SIDES, type Block } from '../kit/quads.ts';
import { forEachWindow } from './blocks.ts';
import type { City } from './city.ts';

/** Each building fills its block, and has the same windows on every side. */
export function cityParts(city: City, blocks: readonly Block[]): Part[] {
  const walls = new Map(city.buildings.map(({ color }) => [color, new Quads()]));
  const panes = [new Quads(), new Quads()] as const;
  blocks.forEach((block, index) => {
    walls.get(city.buildings[index]!.color)!.box(block);
    const tall = block.top - block.bottom;
    forEachWindow(city, index, (lit, { x, y, width, height }) => {
      const top = block.top - y * tall;
      for (const side of SIDES) {
        const length = side.dx === 0 ? block.width : block.depth;
        panes[lit]!.pane(block, side, x * length, (x + width) * length, top - height * tall, top);
      }
    });
  });
  return [
    ...Array.from(walls, ([color, quads], at) => ({
      name: `Wall ${at + 1}`,
      mesh: quads.toMesh(),
      color,
      solid: true,
    })),
    { name: 'Dark window', mesh: panes[0].toMesh(), color: city.colors.dark, solid: false },
    { name: 'Lit window', mesh: panes[1].toMesh(), color: city.colors.lit, solid: false, glows: true },
  ].filter(({ mesh }) => mesh.indices.length > 0);
}
