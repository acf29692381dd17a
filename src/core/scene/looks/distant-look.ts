import { growBounds } from '../../base/bounds.ts';
import { clamp } from '../../base/math.ts';
import { cellsOf, type PictureArea, type Raster } from '../../base/raster.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { OPEN, ROCK } from '../../terrain/painting/coat.ts';
import type { FarColorsOf } from './sampling/shader.ts';

/** The most tiles averaged along each side of a pixel. */
const MOST_TAPS = 3;

/** From far away the tiles are fine enough, and much cheaper than outlines: floor, a rim of rock, then solid rock. */
export function paintDistantLook(cave: Cave, area: PictureArea, colorsOf: FarColorsOf, { data }: Raster): void {
  const around = growBounds(cellsOf(area), 1);
  const { tiles, width, height } = cave.tilesIn(around);
  const taps = clamp(Math.ceil(1.5 / area.scale), 1, MOST_TAPS);
  const tapsAlong = (first: number, pixels: number, cells: number): Int32Array =>
    Int32Array.from({ length: pixels * taps }, (_, tap) =>
      clamp(Math.floor((first + (tap + 0.5) / taps) / area.scale), 0, cells - 1),
    );
  const columns = tapsAlong(area.left, area.width, width);
  const rows = tapsAlong(area.top, area.height, height);
  const plain = colorsOf(OPEN);
  const { floor, rim, rock } = plain;
  /** 1 for rock with rock on all four sides. */
  const solidAt = (tile: number, column: number, row: number): number =>
    tiles[tile]! &
    tiles[column > 0 ? tile - 1 : tile]! &
    tiles[column < width - 1 ? tile + 1 : tile]! &
    tiles[row > 0 ? tile - width : tile]! &
    tiles[row < height - 1 ? tile + width : tile]!;

  for (let y = 0, at = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++, at += 4) {
      let rocks = 0;
      let solids = 0;
      for (let tapY = y * taps; tapY < (y + 1) * taps; tapY++) {
        const row = rows[tapY]!;
        for (let tapX = x * taps; tapX < (x + 1) * taps; tapX++) {
          const tile = row * width + columns[tapX]!;
          rocks += tiles[tile]!;
          solids += solidAt(tile, columns[tapX]!, row);
        }
      }
      const floors = taps * taps - rocks;
      for (let channel = 0; channel < 3; channel++) {
        data[at + channel] =
          (floors * floor[channel]! + (rocks - solids) * rim[channel]! + solids * rock[channel]!) / (taps * taps);
      }
    }
  }

  const colors = new Map(cave.materials.presentIn(around).map((material) => [material, colorsOf(material)]));
  if (colors.size === 0) return;
  const cells = cave.materials.cellsIn(around);
  // Each tap on a material trades its share of the plain colour for the material's.
  const exact = new Float32Array(data);
  rows.forEach((row, tapY) => {
    columns.forEach((column, tapX) => {
      const tile = row * width + column;
      if (cells[tile]! <= ROCK) return;
      const part = solidAt(tile, column, row) ? 'rock' : tiles[tile] ? 'rim' : 'floor';
      const [own, replaced] = [colors.get(cells[tile]!)![part], plain[part]];
      const at = (Math.floor(tapY / taps) * area.width + Math.floor(tapX / taps)) * 4;
      for (let channel = 0; channel < 3; channel++)
        exact[at + channel]! += (own[channel]! - replaced[channel]!) / (taps * taps);
    });
  });
  data.set(exact);
}
