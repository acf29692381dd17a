import {
  GRIDS,
  PLACEMENTS,
  towerSettingsSchema,
  type GridName,
  type TowerSettings,
} from '../../project/schema/tower.ts';
import { defineGenerator, generate, type Recipe } from '../kit/generator.ts';
import type { Settler } from '../kit/settler.ts';
import { growSquares, type Grid, type Square } from './placement.ts';
import { apportionSquares, distinctTops, lowestTop, spaceTops } from './tiers.ts';

export interface Tier {
  /** Floors count from 1. */
  topFloor: number;
  squares: Square[];
}

/** Sizes are in tiles. */
export interface Tower {
  grid: Grid;
  squareSize: number;
  width: number;
  depth: number;
  floors: number;
  floorHeight: number;
  /** The service shaft, through every floor. */
  core: { x: number; y: number; width: number; depth: number };
  /** The highest first. Its first square holds the core. */
  tiers: Tier[];
}

/** Wall, core, wall. */
const SMALLEST_SQUARE = 3;

// oxfmt-ignore
const WILLIS: Tier[] = [
  { topFloor: 108, squares: [[1, 1], [0, 1]] },
  { topFloor: 90, squares: [[1, 0], [2, 1], [1, 2]] },
  { topFloor: 66, squares: [[2, 0], [0, 2]] },
  { topFloor: 50, squares: [[0, 0], [2, 2]] },
];

function gridNamed(name: GridName): Grid {
  return { columns: Number(name[0]), rows: Number(name[2]) };
}

function squareSizeOn({ columns, rows }: Grid, width: number, depth: number): number {
  return Math.round((width * rows + depth * columns) / (2 * columns * rows));
}

function settleGrid(settler: Settler<TowerSettings>, width: number, depth: number): Grid {
  const choices = GRIDS.filter((name) => squareSizeOn(gridNamed(name), width, depth) >= SMALLEST_SQUARE);
  const misfit = (name: GridName): number => {
    const { columns, rows } = gridNamed(name);
    return Math.abs(columns * depth - rows * width) / rows;
  };
  const least = Math.min(...choices.map(misfit));
  const nearest = choices.filter((name) => misfit(name) === least);
  return gridNamed(settler.choice('grid', (dice) => dice.pick(nearest), { choices, because: 'at this size' }));
}

function settleTiers(settler: Settler<TowerSettings>, grid: Grid, floors: number): Tier[] {
  const squares = grid.columns * grid.rows;
  const floorsToEndOn = (percent: number): number => floors - lowestTop(floors, percent) + 1;
  const most = Math.min(squares, floorsToEndOn(20));
  // The seed keeps many tiers for tall towers on big grids, and makes way for the pins that need fewer.
  const seededMost = Math.min(
    4 + Math.floor(floors / 16),
    2 + Math.floor(squares / 3),
    Math.floor(squares / (settler.pinned('crown') ?? 1)),
    floorsToEndOn(settler.pinned('lowestTier') ?? 20),
  );
  const tiers = settler.number('tiers', (dice) => Math.min(dice.pick([4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10]), seededMost), {
    min: Math.min(4, most),
    max: most,
    because: `with ${squares} squares and ${floors} floors`,
  });
  const crown = settler.number('crown', (dice) => dice.pick([1, 1, 2, 2, 3]), {
    max: Math.floor(squares / tiers),
    because: `with ${squares} squares in ${tiers} tiers`,
  });
  let highestPercent = 50;
  while (floorsToEndOn(highestPercent) < tiers) highestPercent--;
  const lowest = settler.number('lowestTier', (dice) => dice.whole(20, 50), {
    max: highestPercent,
    because: `with ${tiers} tiers in ${floors} floors`,
  });
  const exponent = settler.number('exponent', (dice) => dice.between(1, 2.5));
  const spacing = settler.number('spacing', (dice) => dice.between(0.6, 1.4));
  const placement = settler.choice('placement', (dice) => dice.pick(PLACEMENTS));

  const order = growSquares(settler.dice, grid, placement);
  const tops = spaceTops(floors, tiers, lowest, spacing).reverse();
  return apportionSquares(squares, tiers, exponent, crown).map((count, index) => ({
    topFloor: tops[index]!,
    squares: order.splice(0, count),
  }));
}

function willisTiers(floors: number): Tier[] {
  const tops = distinctTops(WILLIS.map(({ topFloor }) => (topFloor * floors) / 108).reverse(), floors).reverse();
  return WILLIS.map(({ squares }, index) => ({
    topFloor: tops[index]!,
    squares: squares.map((square) => [...square]),
  }));
}

/** About a third of the square's side, and odd or even as that is, so that it is centred on whole tiles. */
export function serviceCore([column, row]: Square, squareSize: number): Tower['core'] {
  const inset = Math.round(squareSize / 3);
  const side = squareSize - 2 * inset;
  return { x: column * squareSize + inset, y: row * squareSize + inset, width: side, depth: side };
}

function settleTower(settler: Settler<TowerSettings>): () => Tower {
  const willis = settler.choice('preset', 'none') === 'willis';
  const because = 'with the Willis preset';
  if (willis) settler.unused(['grid', 'placement', 'tiers', 'exponent', 'crown', 'lowestTier', 'spacing'], because);
  const width = settler.number('width', (dice) => (willis ? 69 : dice.whole(36, 60)));
  const depth = settler.number('depth', (dice) => (willis ? 69 : dice.whole(36, 60)));
  const floors = willis
    ? settler.number('floors', 108, { min: WILLIS.length, because })
    : settler.number('floors', (dice) => dice.whole(48, 110));
  const floorHeight = settler.number('floorHeight', willis ? 4 : 3);
  const grid = willis ? gridNamed('3x3') : settleGrid(settler, width, depth);
  const tiers = willis ? willisTiers(floors) : settleTiers(settler, grid, floors);
  const squareSize = squareSizeOn(grid, width, depth);
  return () => ({
    grid,
    squareSize,
    width: grid.columns * squareSize,
    depth: grid.rows * squareSize,
    floors,
    floorHeight,
    core: serviceCore(tiers[0]!.squares[0]!, squareSize),
    tiers,
  });
}

export const towerGenerator = defineGenerator({
  id: 'tower',
  title: 'Tower',
  schema: towerSettingsSchema,
  settle: settleTower,
});

/** A tower of square tubes that end at different heights. Throws an InputError, with the valid range, for an impossible setting. */
export function generateTower(recipe: Recipe<TowerSettings>): Tower {
  return generate(towerGenerator, recipe);
}
