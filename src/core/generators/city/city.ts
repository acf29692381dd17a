import { clamp, lerp } from '../../base/math.ts';
import { citySettingsSchema, SKYLINES, type CitySettings, type Skyline } from '../../project/schema/city.ts';
import type { Dice } from '../kit/dice.ts';
import { defineGenerator, generate, type Recipe } from '../kit/generator.ts';
import type { Settler } from '../kit/settler.ts';
import { divideStreet } from './street.ts';

/** In pixels, from the picture's top left. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Building extends Box {
  columns: number;
  rows: number;
  color: string;
  /** Row-major from the top left: 1 is lit. */
  windows: number[];
}

export interface City {
  width: number;
  height: number;
  skyline: Skyline;
  /** The top-left window of a building, measured from the building's corner, and the step to the next. */
  window: Box & { pitchX: number; pitchY: number };
  colors: { sky: string; lit: string; dark: string; gorilla: string };
  buildings: Building[];
  /** The left one, then the right one. */
  gorillas: Box[];
}

/** Height, from 0 to 1, at a place from 0 (the first building) to 1 (the last). */
const PROFILES: Record<Exclude<Skyline, 'random'>, (along: number) => number> = {
  rising: (along) => along,
  falling: (along) => 1 - along,
  peak: (along) => 1 - Math.abs(2 * along - 1),
  valley: (along) => Math.abs(2 * along - 1),
};

const MOST_WINDOWS = 25_000;

/** How much of a shaped skyline is left to chance. */
const RAGGEDNESS = 0.34;

function heightShare(dice: Dice, skyline: Skyline, along: number): number {
  return skyline === 'random' ? dice.roll() : lerp(PROFILES[skyline](along), dice.roll(), RAGGEDNESS);
}

/** Each storey has its own stream, counted from the ground, so a taller or wider building keeps its lights. */
function lightWindows(dice: Dice, columns: number, rows: number, litShare: number): number[] {
  const windows: number[] = [];
  for (let storey = rows - 1; storey >= 0; storey--) {
    const lights = dice.stream(storey);
    for (let column = 0; column < columns; column++) windows.push(lights.chance(litShare) ? 1 : 0);
  }
  return windows;
}

/** Indices of the buildings that have a gorilla. */
function settleRoofs(settler: Settler<CitySettings>, count: number): number[] {
  const because = `with ${count} buildings`;
  const anyRoof = (dice: Dice): number => dice.whole(1, 3);
  const spare = count - (settler.pinned('rightRoof') ?? 1);
  const left = settler.number('leftRoof', (dice) => Math.min(anyRoof(dice), spare), { max: count - 1, because });
  const right = settler.number('rightRoof', anyRoof, { max: count - left, because });
  return [left - 1, count - right];
}

function settleCity(settler: Settler<CitySettings>): () => City {
  const { dice } = settler;
  const windowWidth = settler.number('windowWidth', 3);
  const windowHeight = settler.number('windowHeight', 6);
  const marginX = settler.number('marginX', 7);
  const marginY = settler.number('marginY', 9);
  const [pitchX, pitchY] = [windowWidth + marginX, windowHeight + marginY];
  const gap = settler.number('gap', 2);
  const litShare = settler.number('litShare', 0.7);
  const skyline = settler.choice('skyline', (own) => own.pick(SKYLINES));

  const because = 'so as not to be under the minimum';
  const minColumns = settler.number('minColumns', Math.min(3, settler.pinned('maxColumns') ?? 3));
  const maxColumns = settler.number('maxColumns', 7, { min: minColumns, because });
  const minRows = settler.number('minRows', Math.min(3, settler.pinned('maxRows') ?? 3));
  const maxRows = settler.number('maxRows', 12, { min: minRows, because });
  const width = settler.number('width', 640, {
    min: 2 * minColumns * pitchX + gap,
    max: Math.floor(MOST_WINDOWS / maxRows) * pitchX,
    because: `to hold from two buildings to ${MOST_WINDOWS} windows`,
  });
  const lots = divideStreet(dice, { width, gap, blockWidth: pitchX, minColumns, maxColumns });

  const hasGorillas = settler.boolean('gorillas', true);
  if (!hasGorillas) settler.unused(['gorillaSize', 'leftRoof', 'rightRoof'], 'without gorillas');
  const roofs = hasGorillas ? settleRoofs(settler, lots.length) : [];
  const size = hasGorillas
    ? settler.number('gorillaSize', 30, { max: minColumns * pitchX, because: 'to fit the narrowest roof' })
    : 0;
  const highest = maxRows * pitchY + size;
  const height = settler.number('height', Math.max(350, highest + 60), {
    min: highest,
    because: `to hold the tallest building${hasGorillas ? ' and a gorilla' : ''}`,
  });

  const walls = [
    settler.color('firstColor', '#aaaaaa'),
    settler.color('secondColor', '#aa0000'),
    settler.color('thirdColor', '#00aaaa'),
  ];
  const colors = {
    sky: settler.color('skyColor', '#0000aa'),
    lit: settler.color('litColor', '#fcfe54'),
    dark: settler.color('darkColor', '#545654'),
    gorilla: settler.color('gorillaColor', '#ffaa55'),
  };

  return () => {
    const buildings = lots.map(({ x, columns }, index): Building => {
      const share = heightShare(dice.stream('rows', index), skyline, index / (lots.length - 1));
      const rows = clamp(minRows + Math.floor(share * (maxRows - minRows + 1)), minRows, maxRows);
      return {
        x,
        y: height - rows * pitchY,
        width: columns * pitchX,
        height: rows * pitchY,
        columns,
        rows,
        color: dice.stream('color', index).pick(walls),
        windows: lightWindows(dice.stream('lights', index), columns, rows, litShare),
      };
    });
    const gorillas = roofs.map((index) => {
      const roof = buildings[index]!;
      return { x: roof.x + (roof.width - size) / 2, y: roof.y - size, width: size, height: size };
    });
    const corner = { x: Math.floor(marginX / 2), y: Math.floor(marginY / 2) };
    const first = { ...corner, width: windowWidth, height: windowHeight, pitchX, pitchY };
    return { width, height, skyline, window: first, colors, buildings, gorillas };
  };
}

export const cityGenerator = defineGenerator({
  id: 'city',
  title: 'City',
  schema: citySettingsSchema,
  settle: settleCity,
});

/** A skyline after QBasic Gorillas. Throws an InputError, with the valid range, for an impossible setting. */
export function generateCity(recipe: Recipe<CitySettings>): City {
  return generate(cityGenerator, recipe);
}
