import { channelsOf } from '../../base/color.ts';
import { clamp, lerp } from '../../base/math.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import { BUILT_IN_MATERIALS, isSolid } from '../../project/materials.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Level } from '../../project/schema/project.ts';
import type { TileAddress } from '../../project/schema/sheet.ts';
import type { CellTest, Rule, RuleGroup } from '../../project/schema/tileset.ts';
import { squareSheet, type ArtSheet } from '../layers/art-sheet.ts';
import { packTiles } from '../layers/tile-sheet.ts';
import { BLOB_MASKS, NEIGHBOURS, SIDES, SURROUNDED } from './blob.ts';
import { depthAt, insideRock, ROCK_VARIANTS, WALL_TILES } from './built-in.ts';
import { PAINTERS, PLAIN, SEEN_THROUGH, type Ink, type Painter } from './material-painters.ts';
import { createMemory } from './memory.ts';
import { PALETTES } from './palettes.ts';
import { createRule, neighbourTests } from './terrain-rules.ts';
import { boulders, grain, wrappingNoise } from './textures.ts';

/** With a material's name, the id of its built-in sheet. */
export const MATERIAL_SHEET = 'material:';

export interface MaterialArt {
  sheet: ArtSheet;
  group: RuleGroup;
}

const COLUMNS = 12;
/** Few tones keep the picture crisp, and small as a file. */
const TONES = 24;
const DARK = channelsOf('#0e0b16');
const BRIGHT = channelsOf('#fffcf0');
const EDGE_MASKS = BLOB_MASKS.filter((mask) => mask !== SURROUNDED);

/** How far the nearest neighbour that a mask lacks is, with square corners; at most 1. */
function edgeAt(mask: number, x: number, y: number): number {
  let nearest = 1;
  NEIGHBOURS.forEach(([right, down], bit) => {
    if ((mask >> bit) & 1) return;
    nearest = Math.min(nearest, Math.max(right < 0 ? x : right * (1 - x), down < 0 ? y : down * (1 - y)));
  });
  return nearest;
}

/** Gives a function that draws one tile. */
function createEasel(size: number, color: string): (painter: Painter, mask: number, variant: number) => Raster {
  const own = channelsOf(color);
  const [speckles, swells] = [grain(size), wrappingNoise(size, 4, 70)];
  const stones = Array.from({ length: ROCK_VARIANTS }, (_, variant) => boulders(size, variant));
  const put = ({ data }: Raster, pixel: number, { tone, alpha = 1, color: base = own }: Ink): void => {
    const share = Math.min(1, Math.round(Math.abs(tone) * TONES) / TONES);
    for (let channel = 0; channel < 3; channel++)
      data[pixel * 4 + channel] = lerp(base[channel]!, (tone < 0 ? DARK : BRIGHT)[channel]!, share);
    data[pixel * 4 + 3] = (Math.round(alpha * TONES) / TONES) * 255;
  };
  return (painter, mask, variant) => {
    const picture = createRaster(size, size);
    const { light, relief } = stones[variant % ROCK_VARIANTS]!;
    for (let pixel = 0; pixel < size * size; pixel++) {
      const [x, y] = [((pixel % size) + 0.5) / size, (Math.floor(pixel / size) + 0.5) / size];
      const ink = painter({
        x,
        y,
        column: Math.floor(x * 16),
        row: Math.floor(y * 16),
        mask,
        depth: depthAt(mask, x, y),
        edge: edgeAt(mask, x, y),
        variant,
        swell: swells[pixel]!,
        grain: speckles[pixel]!,
        light: light[pixel]!,
        relief: relief[pixel]!,
      });
      if (ink) put(picture, pixel, ink);
    }
    return picture;
  };
}

/** A body's middle shows a repeat soonest, so it has the most variants. */
const BODY_TILES = [
  ...WALL_TILES.filter(({ mask }) => mask !== SURROUNDED),
  ...Array.from({ length: 8 }, (_, variant) => ({ mask: SURROUNDED, variant })),
];

/** Every neighbour but the three above. */
const AT_SURFACE = 0b01111100;

/** From the side: the ladders, platforms and spikes that stand in a material, and the tile of it that shows behind each. */
function patternsBehind(name: string): { pattern: CellTest[]; mask: number }[] {
  const is = (right: number, down: number, ...terms: string[]): CellTest => ({ at: [right, down], is: terms });
  const not = (right: number, down: number, ...terms: string[]): CellTest => ({ at: [right, down], not: terms });
  const beside = (right: number, ...others: CellTest[]): { pattern: CellTest[]; mask: number }[] => {
    const pattern = [is(0, 0, ...SEEN_THROUGH), not(0, -1, name), is(right, 0, name), ...others];
    return [
      { pattern: [...pattern, is(right, -1, name, '#solid', ...SEEN_THROUGH)], mask: SURROUNDED },
      { pattern: [...pattern, not(right, -1, name, '#solid', ...SEEN_THROUGH)], mask: AT_SURFACE },
    ];
  };
  return [
    { pattern: [is(0, 0, ...SEEN_THROUGH), is(0, -1, name)], mask: SURROUNDED },
    { pattern: [is(0, 0, ...SEEN_THROUGH), is(0, -1, '#solid'), is(0, 1, name)], mask: SURROUNDED },
    // Under a sunken platform there is no second surface.
    { pattern: [is(0, 0, name), is(0, -1, '#platform'), is(0, -2, name)], mask: SURROUNDED },
    { pattern: [is(0, 0, name), is(0, -1, '#ladder'), is(-1, -1, name)], mask: SURROUNDED },
    ...beside(-1),
    ...beside(1, not(-1, 0, name)),
  ];
}

/** The most tiles, each way, that a material's picture is cut into. A larger one is shrunk. */
const MOST_PICTURE_TILES = 16;

/** A material's own picture, fitted to whole tiles and repeated. */
function cutPicture({ name }: Material, picture: Raster, tileSize: number): MaterialArt {
  const id = MATERIAL_SHEET + name;
  const tilesIn = (pixels: number): number => clamp(Math.round(pixels / tileSize), 1, MOST_PICTURE_TILES);
  const [columns, rows] = [tilesIn(picture.width), tilesIn(picture.height)];
  const image = createRaster(columns * tileSize, rows * tileSize);
  const [source, target] = [new Uint32Array(picture.data.buffer), new Uint32Array(image.data.buffer)];
  for (let at = 0; at < target.length; at++) {
    const x = Math.floor((((at % image.width) + 0.5) * picture.width) / image.width);
    const y = Math.floor(((Math.floor(at / image.width) + 0.5) * picture.height) / image.height);
    target[at] = source[y * picture.width + x]!;
  }
  const rules = Array.from({ length: columns * rows }, (_, at) => {
    const tile: TileAddress = [at % columns, Math.floor(at / columns)];
    const pattern: CellTest[] = [{ at: [0, 0], is: [name] }];
    const choices = [{ tiles: [tile], weight: 1 }];
    return createRule({
      id: `${id}/${at}`,
      sheet: id,
      stops: false,
      pattern,
      choices,
      modulo: [columns, rows],
      phase: tile,
    });
  });
  return {
    sheet: squareSheet(`${name}-picture`, name, image, tileSize),
    group: { id, name, active: true, optional: false, rules },
  };
}

function drawMaterial(
  material: Material,
  { tileSize, view }: Pick<Level, 'tileSize' | 'view'>,
  isOverBuiltIn: boolean,
): MaterialArt {
  const { name, color, behaviour } = material;
  const id = MATERIAL_SHEET + name;
  const isBuiltIn = BUILT_IN_MATERIALS.some((each) => each.name === name && each.behaviour === behaviour);
  const { body, joins = [], rim, reachesWalls } = (isBuiltIn && PAINTERS.get(name)?.[view]) || PLAIN;
  const draw = createEasel(tileSize, color);
  const pictures: Raster[] = [];
  const add = (...tile: Parameters<typeof draw>): TileAddress => {
    const at = pictures.push(draw(...tile)) - 1;
    return [at % COLUMNS, Math.floor(at / COLUMNS)];
  };
  const ruleFor = (ruleId: string, pattern: CellTest[], tiles: TileAddress[]): Rule => {
    const choices = tiles.map((tile) => ({ tiles: [tile], weight: 1 }));
    return createRule({ id: `${id}/${ruleId}`, sheet: id, outside: 'rock', stops: false, pattern, choices });
  };
  const [solid, open] = [{ is: ['#solid'] }, { not: ['#solid'] }];

  const tiles = BODY_TILES.map(({ mask, variant }) => ({ tile: add(body, mask, variant), mask, weight: 1 }));
  const rims = (rim ? EDGE_MASKS : []).map((mask) => {
    const around = neighbourTests(mask, isSolid(material) ? [solid, open] : [open, solid]);
    return ruleFor(`rim/${mask}`, [{ at: [0, 0], is: [name] }, ...around], [add(rim!, mask, 0)]);
  });
  // Rounded walls show the floor at their edges. These fill just those gaps, and roll the same variant as the rock.
  const inGaps: Painter = (spot) => {
    const ink = insideRock(spot.depth, spot.relief) < 0 && body({ ...spot, mask: SURROUNDED, depth: 1, edge: 1 });
    return ink ? { ...ink, tone: lerp(ink.tone, -1, 0.4) } : undefined;
  };
  const gaps = (reachesWalls ? EDGE_MASKS.filter((mask) => (mask & SIDES) !== SIDES) : []).map((mask) => {
    const variants = WALL_TILES.filter((wall) => wall.mask === mask).map(({ variant }) => add(inGaps, mask, variant));
    const around = [
      ...neighbourTests(mask, [solid, open]),
      ...neighbourTests(0, [solid, { is: [name] }], ~mask & SIDES),
    ];
    return ruleFor(`gaps/${mask}`, [{ at: [0, 0], is: ['rock', 'earth', 'ice'] }, ...around], variants);
  });

  const behind = view === 'side' && reachesWalls ? patternsBehind(name) : [];
  const backings = behind.map(({ pattern, mask }, at) => ruleFor(`behind/${at}`, pattern, [add(body, mask, 0)]));

  return {
    sheet: squareSheet(`${name}-${view}`, name, packTiles(pictures, COLUMNS), tileSize),
    group: {
      id,
      name,
      active: true,
      optional: false,
      rules: isOverBuiltIn ? [...rims, ...gaps, ...backings] : [...rims, ...backings],
      terrain: { material: name, joins, sheet: id, mode: 'blob', tiles },
    },
  };
}

const drawn = createMemory<MaterialArt>(300);

/** The built-in sheet and rules for a material. One of the project's own gets its `picture`, or plain tiles of its colour. */
export function materialArt(
  material: Material,
  level: Pick<Level, 'tileSize' | 'view' | 'tileset'>,
  picture?: Raster,
): MaterialArt {
  const { name, color, behaviour } = material;
  const isOverBuiltIn = PALETTES.some(({ id }) => id === level.tileset);
  return drawn([name, color, behaviour, level.tileSize, level.view, isOverBuiltIn, picture], () =>
    picture ? cutPicture(material, picture, level.tileSize) : drawMaterial(material, level, isOverBuiltIn),
  );
}
