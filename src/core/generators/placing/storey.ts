import { clamp } from '../../base/math.ts';
import { ENTRANCES, type Placement } from '../../project/schema/placement.ts';
import type { Box } from '../city/city.ts';
import { SIDES } from '../kit/quads.ts';
import { FLOOR_TILES, towerFloor } from '../tower/floors.ts';
import type { Tower } from '../tower/tower.ts';

/** Each square is cut into this many bands a side: wall, floor, the width of a doorway, floor, wall. */
export const BANDS = 5;

export interface Storey {
  /** All that the outer walls cover and enclose. */
  floors: Box[];
  walls: Box[];
  doorway: Box;
  core: Box;
}

/** Covers the marked places of a grid with few boxes. */
function coverWithBoxes(marked: boolean[], columns: number): Box[] {
  const boxes: Box[] = [];
  for (let at = marked.indexOf(true); at >= 0; at = marked.indexOf(true, at)) {
    const box = { x: at % columns, y: Math.floor(at / columns), width: 1, height: 0 };
    while (box.x + box.width < columns && marked[at + box.width]) box.width++;
    for (let row = at; row < marked.length && !marked.slice(row, row + box.width).includes(false); row += columns) {
      marked.fill(false, row, row + box.width);
      box.height++;
    }
    boxes.push(box);
  }
  return boxes;
}

/** One floor as boxes, with an entrance. Its cost does not grow with the size of the squares, which is at least 5. */
export function storeyOf(tower: Tower, floor: number, entrance: Placement['entrance']): Storey {
  const { grid, squareSize, core, tiers } = tower;
  const [columns, rows] = [grid.columns * BANDS, grid.rows * BANDS];
  const noCore = { x: 0, y: 0, width: 0, depth: 0 };
  const { tiles } = towerFloor({ ...tower, squareSize: BANDS, width: columns, depth: rows, core: noCore }, floor);

  // Straight out from the core, as far as the building goes.
  const { dx, dz } = SIDES[ENTRANCES.indexOf(entrance)]!;
  let [doorX, doorY] = tiers[0]!.squares[0]!.map((square) => square * BANDS + 2) as [number, number];
  while (tiles[doorY * columns + doorX] !== FLOOR_TILES.wall) [doorX, doorY] = [doorX + dx, doorY + dz];
  tiles[doorY * columns + doorX] = FLOOR_TILES.floor;

  const jamb = Math.max(2, Math.floor((squareSize - clamp(squareSize / 4, 2, 4)) / 2));
  const starts = [0, 1, jamb, squareSize - jamb, squareSize - 1];
  const edge = (band: number): number => Math.floor(band / BANDS) * squareSize + starts[band % BANDS]!;
  const inCells = ({ x, y, width, height }: Box): Box => {
    return { x: edge(x), y: edge(y), width: edge(x + width) - edge(x), height: edge(y + height) - edge(y) };
  };
  const boxesWhere = (test: (tile: number) => boolean): Box[] =>
    coverWithBoxes(Array.from(tiles, test), columns).map(inCells);
  return {
    floors: boxesWhere((tile) => tile !== FLOOR_TILES.outside),
    walls: boxesWhere((tile) => tile === FLOOR_TILES.wall),
    doorway: inCells({ x: doorX, y: doorY, width: 1, height: 1 }),
    core: { x: core.x, y: core.y, width: core.width, height: core.depth },
  };
}
