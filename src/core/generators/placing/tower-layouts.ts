import { mixColors } from '../../base/color.ts';
import { clamp } from '../../base/math.ts';
import type { Part } from '../../base/mesh.ts';
import type { Placement } from '../../project/schema/placement.ts';
import type { Box } from '../city/city.ts';
import { rectangle, type Fill } from '../kit/drawing.ts';
import { Quads, SIDES } from '../kit/quads.ts';
import { TOWER_COLORS } from '../tower/colors.ts';
import { tubeTops } from '../tower/floors.ts';
import { towerParts } from '../tower/mesh.ts';
import { serviceCore, type Tower } from '../tower/tower.ts';
import { clearingAround, corners, laidBack, SIDE_DEPTH, type Placer } from './layout.ts';
import { BANDS, storeyOf } from './storey.ts';

/** Metres. */
const DOOR_HEIGHT = 3;
/** Metres that the walls go into the ground, which may not be level. */
const FOOTING = 1;

/** With squares large enough to walk round the core. */
function walkableSquare({ squareSize }: Tower): number {
  return Math.max(BANDS, squareSize);
}

function withSquareSize(tower: Tower, squareSize: number): Tower {
  return {
    ...tower,
    squareSize,
    width: tower.grid.columns * squareSize,
    depth: tower.grid.rows * squareSize,
    floorHeight: (tower.floorHeight * squareSize) / tower.squareSize,
    core: serviceCore(tower.tiers[0]!.squares[0]!, squareSize),
  };
}

/** As a top view has it at a scale. */
export function walkableTower(tower: Tower, scale: number): Tower {
  return withSquareSize(tower, Math.floor(walkableSquare(tower) * scale + 0.01));
}

/** The whole tower, solid but for a lobby that a player can walk into. */
function standingParts(tower: Tower, entrance: Placement['entrance']): Part[] {
  const lobbyFloors = clamp(Math.ceil((DOOR_HEIGHT + 1) / tower.floorHeight), 1, tower.tiers.at(-1)!.topFloor);
  const top = lobbyFloors * tower.floorHeight;
  const { walls, doorway, core } = storeyOf(tower, 1, entrance);
  const [lobby, shaft] = [new Quads(), new Quads()];
  const raise = (quads: Quads, { x, y, width, height }: Box, bottom: number): void =>
    quads.box({ x, z: y, width, depth: height, bottom, top });
  for (const wall of walls) raise(lobby, wall, -FOOTING);
  if (top > DOOR_HEIGHT) raise(lobby, doorway, DOOR_HEIGHT);
  raise(shaft, core, -FOOTING);
  return [
    { name: 'Lobby', mesh: lobby.toMesh(), color: TOWER_COLORS.shadedWall, solid: true },
    { name: 'Shaft', mesh: shaft.toMesh(), color: TOWER_COLORS.core, solid: true },
    ...towerParts(tower, lobbyFloors + 1),
  ];
}

/** The more of a tube there is overhead, the darker its floor, so that the plan tells of the form. */
function tubeShades({ tiers, squareSize: size, floors }: Tower, floor: number): Fill[] {
  return tiers
    .filter(({ topFloor }) => topFloor >= floor)
    .map(({ topFloor, squares }) => ({
      color: '#2f4f86',
      opacity: Math.round(10 + (40 * (topFloor - floor)) / floors) / 100,
      polygons: squares.map(([x, y]) => corners({ x: x * size, y: y * size, width: size, height: size }, 0.1)),
    }));
}

export const towerFromAbove: Placer<Tower> = {
  size(tower) {
    const square = walkableSquare(tower);
    return { width: tower.grid.columns * square, height: tower.grid.rows * square };
  },
  leastScale: (tower) => BANDS / walkableSquare(tower),
  lay(model, scale, { floor, entrance }) {
    const tower = walkableTower(model, scale);
    const size = { width: tower.width, height: tower.depth };
    const storey = Math.min(floor, tower.floors);
    const { floors, walls, doorway, core } = storeyOf(tower, storey, entrance);
    const paint = (): Fill[] => [
      { color: '#a9c4e6', opacity: 0.6, polygons: floors.map((box) => corners(box)) },
      ...tubeShades(tower, storey),
      { color: TOWER_COLORS.shadedWall, polygons: [...walls, core].map((box) => corners(box)) },
      { color: TOWER_COLORS.core, polygons: [corners(core, 0.25)] },
      { color: TOWER_COLORS.core, opacity: 0.7, polygons: [corners(doorway, 0.35)] },
    ];
    return {
      ...size,
      clearing: clearingAround(size, 'top'),
      floors,
      walls: [...walls, core],
      markers: [],
      paint,
      parts: () => standingParts(tower, entrance),
    };
  },
};

/** The bands of glass on a tube's face, `band` cells apart. */
function glassOf({ x, y, width, height }: Box, band: number): Box[] {
  return Array.from({ length: Math.floor(height / band) }, (_, storey) => ({
    x: x + width * 0.1,
    y: y + height - (storey + 0.7) * band,
    width: width * 0.8,
    height: band * 0.45,
  }));
}

/** Metres by which each row of a side view's tubes stands before the last. */
const RELIEF = 0.4;

/** The core's row is the tallest, and fills the cave's depth. It hides the rows behind it, and the others stand proud. */
function reliefParts(columns: Box[][], coreRow: number, band: number): Part[] {
  const [wall, glass] = [new Quads(), new Quads()];
  for (const tubes of columns) {
    let back = -SIDE_DEPTH / 2;
    tubes.slice(coreRow).forEach((tube, row) => {
      const { x, y, width, height } = tube;
      const block = { x, z: back, width, depth: RELIEF + (row === 0 ? SIDE_DEPTH : 0), bottom: 0, top: height };
      back += block.depth;
      wall.box(block);
      for (const pane of glassOf(tube, band)) {
        const top = y + height - pane.y;
        glass.pane(block, SIDES[0], pane.x - x, pane.x - x + pane.width, top - pane.height, top);
      }
    });
  }
  return [
    { name: 'Wall', mesh: wall.toMesh(), color: TOWER_COLORS.wall, solid: true },
    { name: 'Glass', mesh: glass.toMesh(), color: TOWER_COLORS.glass, solid: false },
  ];
}

/** Seen from the south: each column of tubes is as solid as its tallest. */
export const towerFromSide: Placer<Tower> = {
  size: ({ width, floors, floorHeight }) => ({ width, height: floors * floorHeight }),
  leastScale: ({ squareSize }) => 1 / squareSize,
  lay(tower, scale) {
    const { grid, squareSize, floors, floorHeight } = tower;
    const edge = (column: number): number => Math.round(column * squareSize * scale);
    const rise = (floor: number): number => Math.max(1, Math.round(floor * floorHeight * scale));
    const size = { width: edge(grid.columns), height: rise(floors) };
    const topOf = tubeTops(tower);
    // From the back to the front.
    const columns = Array.from({ length: grid.columns }, (_, column) =>
      Array.from({ length: grid.rows }, (_, row): Box => {
        const height = rise(topOf(column, row));
        return { x: edge(column), y: size.height - height, width: edge(column + 1) - edge(column), height };
      }),
    );
    // Floors under a cell high would only shimmer, so a band of glass may stand for several.
    const band = floorHeight * scale * Math.ceil(0.7 / (floorHeight * scale));
    const tubeFills = (tube: Box, row: number): Fill[] => {
      const shade = 1 - row / (grid.rows - 1);
      const { x, y, width } = tube;
      const glass = glassOf(tube, band).map((box) => corners(box));
      return [
        { color: mixColors(TOWER_COLORS.wall, TOWER_COLORS.shadedWall, shade), polygons: [corners(tube)] },
        { color: mixColors(TOWER_COLORS.glass, TOWER_COLORS.shadedGlass, 0.4 + shade * 0.6), polygons: glass },
        { color: TOWER_COLORS.roof, polygons: [rectangle(x, y, width, band * 0.2)] },
      ];
    };
    return {
      ...size,
      clearing: clearingAround(size, 'side'),
      floors: [],
      walls: columns.map((tubes) => tubes.reduce((tallest, tube) => (tube.height > tallest.height ? tube : tallest))),
      markers: [],
      paint: () => columns.flatMap((tubes) => tubes.flatMap(tubeFills)),
      parts: () => laidBack(reliefParts(columns, tower.tiers[0]!.squares[0]![1], band), size.height),
    };
  },
};
