import { growBounds } from '../../base/bounds.ts';
import { channelsOf } from '../../base/color.ts';
import { clamp } from '../../base/math.ts';
import { cellsOf, type PictureArea, type Raster } from '../../base/raster.ts';
import type { Cave } from '../../terrain/cave/cave.ts';

/** Each cell's material, in its flat colour. */
export function paintPlainMaterials({ materials, width, height }: Cave, area: PictureArea, { data }: Raster): void {
  if (materials.presentIn(cellsOf(area)).length === 0) return;
  const cells = materials.cellsIn(growBounds(cellsOf(area), 1));
  const colors = materials.list.map(({ color }) => channelsOf(color));
  const cellAt = (pixel: number, count: number): number => clamp(Math.floor((pixel + 0.5) / area.scale), 0, count - 1);
  for (let y = 0, at = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++, at += 4) {
      const material = cells[cellAt(area.top + y, height) * width + cellAt(area.left + x, width)]!;
      if (material > 1) data.set(colors[material]!, at);
    }
  }
}
