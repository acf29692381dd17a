import { growBounds } from '../../base/bounds.ts';
import { clamp } from '../../base/math.ts';
import { cellsOf, type PictureArea, type Raster } from '../../base/raster.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { OPEN, ROCK } from '../../terrain/painting/coat.ts';
import type { FarColors, FarColorsOf } from './sampling/shader.ts';

/** The most tiles averaged along each side of a pixel. */
const MOST_TAPS = 3;

/** From far away the tiles are fine enough, and much cheaper than outlines: floor, a rim of rock, then solid rock. */
export function paintDistantLook(cave: Cave, area: PictureArea, colorsOf: FarColorsOf, { data }: Raster): void {
  const { tiles, width, height } = cave.tilesIn(growBounds(cellsOf(area), 1));
  const taps = clamp(Math.ceil(1.5 / area.scale), 1, MOST_TAPS);
  const tapsAlong = (first: number, pixels: number, cells: number): Int32Array =>
    Int32Array.from({ length: pixels * taps }, (_, tap) =>
      clamp(Math.floor((first + (tap + 0.5) / taps) / area.scale), 0, cells - 1),
    );
  const columns = tapsAlong(area.left, area.width, width);
  const rows = tapsAlong(area.top, area.height, height);
  const { floor, rim, rock } = colorsOf(OPEN);
  const present = cave.materials.presentIn(growBounds(cellsOf(area), 1));
  const cells = present.length > 0 ? cave.materials.cellsIn(growBounds(cellsOf(area), 1)) : undefined;
  const colors: FarColors[] = [];
  for (const material of present) colors[material] = colorsOf(material);
  /** What the materials under a pixel add to its plain colour. */
  const added = new Float64Array(3);

  for (let y = 0, at = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++, at += 4) {
      let rocks = 0;
      let solids = 0;
      for (let tapY = y * taps; tapY < (y + 1) * taps; tapY++) {
        const row = rows[tapY]!;
        for (let tapX = x * taps; tapX < (x + 1) * taps; tapX++) {
          const column = columns[tapX]!;
          const tile = row * width + column;
          rocks += tiles[tile]!;
          const solid =
            tiles[tile]! &
            tiles[column > 0 ? tile - 1 : tile]! &
            tiles[column < width - 1 ? tile + 1 : tile]! &
            tiles[row > 0 ? tile - width : tile]! &
            tiles[row < height - 1 ? tile + width : tile]!;
          solids += solid;
          if (!cells || cells[tile]! <= ROCK) continue;
          const own = colors[cells[tile]!]!;
          const color = solid ? own.rock : tiles[tile] ? own.rim : own.floor;
          const plain = solid ? rock : tiles[tile] ? rim : floor;
          for (let channel = 0; channel < 3; channel++) added[channel]! += color[channel]! - plain[channel]!;
        }
      }
      const floors = taps * taps - rocks;
      for (let channel = 0; channel < 3; channel++) {
        data[at + channel] =
          (floors * floor[channel]! + (rocks - solids) * rim[channel]! + solids * rock[channel]! + added[channel]!) /
          (taps * taps);
        added[channel] = 0;
      }
    }
  }
}
