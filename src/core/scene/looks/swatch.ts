import type { Raster } from '../../base/raster.ts';
import { isSolid } from '../../project/materials.ts';
import type { Material } from '../../project/schema/material.ts';
import { layerSchema } from '../../project/schema/project.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { renderLook, type LookOptions } from './render-look.ts';

/** Cells a side: of the little level, and of the middle of it that a swatch shows. */
const SIDE = 12;
const SHOWN = 3;

type Box = [left: number, top: number, right: number, bottom: number];

/** Where the room's floor is, and where the material lies, for it to be seen at its best. */
function poseOf(material: Material, isSide: boolean): { floor: number; box: Box } {
  const { behaviour, name } = material;
  if (isSolid(material)) return { floor: 5.2, box: [0, 0, SIDE, SIDE] };
  if (behaviour === 'ladder') return { floor: SIDE, box: [5.4, 0, 6.6, SIDE] };
  if (behaviour === 'platform') return { floor: SIDE, box: [0, 5.4, SIDE, 6.6] };
  if (isSide && name === 'spikes') return { floor: 6.8, box: [0, 5.8, SIDE, SIDE] };
  return { floor: SIDE, box: [0, behaviour === 'ground' ? 0 : 5.1, SIDE, SIDE] };
}

/** A square sample of a material, `size` pixels a side, as a level in that look and view would show it. */
export function drawSwatch(material: Material, size: number, options: Omit<LookOptions, 'grid'>): Raster {
  const { floor, box } = poseOf(material, options.view === 'side');
  const rect = ([left, top, right, bottom]: Box): object => ({
    kind: 'rect',
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  });
  const shapes = [
    { id: 'room', role: 'room', ...rect([0, 0, SIDE, floor]) },
    { id: 'sample', role: 'fill', material: material.name, ...rect(box) },
  ];
  const layers = [layerSchema.parse({ id: 'layer', shapes })];
  const cave = new Cave({ width: SIDE, height: SIDE, layers }, { materials: [material] });
  const scale = size / SHOWN;
  const corner = Math.round(((SIDE - SHOWN) / 2) * scale);
  return renderLook(cave, { scale, left: corner, top: corner, width: size, height: size }, { ...options, grid: false });
}
