import type { Box } from '../generators/city/city.ts';
import { mixColors } from '../color.ts';
import { rectangle, type Fill } from '../generators/drawing.ts';
import { Quads } from '../generators/quads.ts';
import { TOWER_COLORS } from '../generators/tower/colors.ts';
import { tubeTops } from '../generators/tower/floors.ts';
import { towerParts } from '../generators/tower/mesh.ts';
import { serviceCore, type Tower } from '../generators/tower/tower.ts';
import { clamp } from '../math.ts';
import type { Part } from '../mesh.ts';
import { clearingAround, corners, type Placer } from './layout.ts';
import type { Placement } from './schema.ts';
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
    const tower = withSquareSize(model, Math.floor(walkableSquare(model) * scale + 0.01));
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
      const { x, y, width, height } = tube;
      const glass = Array.from({ length: Math.floor(height / band) }, (_, storey) =>
        rectangle(x + width * 0.1, y + height - (storey + 0.7) * band, width * 0.8, band * 0.45),
      );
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
    };
  },
};
