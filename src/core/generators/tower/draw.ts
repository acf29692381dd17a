import { rectangle, type Drawing, type Fill } from '../kit/drawing.ts';
import { TOWER_COLORS } from './colors.ts';
import { FLOOR_KINDS, FLOOR_TILES, towerFloor, tubeTops } from './floors.ts';
import type { Tower } from './tower.ts';

const SOUTH = { wall: TOWER_COLORS.wall, glass: TOWER_COLORS.glass };
const EAST = { wall: TOWER_COLORS.shadedWall, glass: TOWER_COLORS.shadedGlass };

/** Pixels on the longer side. */
const SIZE = 1024;
/** Fewer pixels a floor than this, and bands of glass would only shimmer. */
const SMALLEST_BAND = 2.5;

/** The tower seen from above its south-east corner, on a clear background. */
export function drawTower(tower: Tower): Drawing {
  const { width, depth, floors, floorHeight, squareSize, grid, core } = tower;
  const extent = { across: (width + depth) * 0.8, up: (width + depth) * 0.4 + floors * floorHeight };
  const margin = SIZE / 64;
  const scale = (SIZE - 2 * margin) / Math.max(extent.across, extent.up);
  const at = (x: number, y: number, floor: number): number[] => [
    margin + (depth + x - y) * 0.8 * scale,
    margin + ((x + y) * 0.4 + (floors - floor) * floorHeight) * scale,
  ];
  const flat = (x: number, y: number, side: number, floor: number): number[] =>
    [at(x, y, floor), at(x + side, y, floor), at(x + side, y + side, floor), at(x, y + side, floor)].flat();

  const fills: Fill[] = [];
  const addFace = (
    colors: typeof SOUTH,
    from: [number, number],
    to: [number, number],
    low: number,
    high: number,
  ): void => {
    if (low >= high) return;
    const strip = (bottom: number, top: number): number[] =>
      [at(...from, bottom), at(...to, bottom), at(...to, top), at(...from, top)].flat();
    fills.push({ color: colors.wall, polygons: [strip(low, high)] });
    if (floorHeight * scale < SMALLEST_BAND) return;
    const bands = Array.from({ length: high - low }, (_, index) => strip(low + index + 0.25, low + index + 0.75));
    fills.push({ color: colors.glass, polygons: bands });
  };

  const topOf = tubeTops(tower);
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const [x, y, top] = [column * squareSize, row * squareSize, topOf(column, row)];
      const corner: [number, number] = [x + squareSize, y + squareSize];
      addFace(SOUTH, [x, y + squareSize], corner, topOf(column, row + 1), top);
      addFace(EAST, corner, [x + squareSize, y], topOf(column + 1, row), top);
      fills.push({ color: TOWER_COLORS.roof, polygons: [flat(x, y, squareSize, top)] });
    }
  }
  fills.push({ color: TOWER_COLORS.core, polygons: [flat(core.x, core.y, core.width, floors)] });
  const pixels = (length: number): number => Math.round(length * scale + 2 * margin);
  return { width: pixels(extent.across), height: pixels(extent.up), pixelArt: false, fills };
}

/** One floor's tile map, a unit a tile. */
export function drawFloor(tower: Tower, floor: number): Drawing {
  const { width, height, tiles } = towerFloor(tower, floor);
  const fills = FLOOR_KINDS.map(({ color }): Fill => ({ color, polygons: [] }));
  for (let at = 0, start = 0; at < tiles.length; at++) {
    if (tiles[at + 1] === tiles[at] && (at + 1) % width !== 0) continue;
    fills[tiles[at]!]!.polygons.push(rectangle(start % width, Math.floor(at / width), at + 1 - start, 1));
    start = at + 1;
  }
  return { width, height, pixelArt: true, fills: fills.toSpliced(FLOOR_TILES.outside, 1) };
}
