// It brings every drawing with it, so it is loaded only for a level that is dressed: see load-art.ts.
import { InputError } from '../../base/errors.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import type { Sprite } from '../../project/built-in-sprites.ts';
import { spriteNamed, spriteSize } from '../../project/props.ts';
import type { OwnSprite } from '../../project/schema/dressing.ts';
import type { Level, PictureLook, Project } from '../../project/schema/project.ts';
import { hasTile, tileCorner, type ArtSheet } from '../layers/art-sheet.ts';
import type { SpriteArt } from '../layers/sprites.ts';
import { createMemory } from '../tiling/memory.ts';
import type { OwnArt } from '../tiling/tiling.ts';
import { body, box, line, marksOf, type Drawing } from '../vectors/figures.ts';
import { paintMarks } from '../vectors/marks.ts';
import { DRAWINGS } from './art/index.ts';

export type SpriteArtOwner = Pick<Project, 'sprites' | 'sheets' | 'pictures' | 'tilesets'>;

/** Gives the same object for the same question. What is lacking or damaged is a crossed magenta box. */
export type ArtOf = (sprite: string, look: PictureLook, level: Pick<Level, 'view' | 'tileSize'>) => SpriteArt;

/** Pixels a cell up to which a picture is taken for pixel art, and enlarged without blending. */
const MOST_CRISP_SCALE = 48;

const MISSING: Drawing = {
  top: [body('#ff00ff', box(-7, -7, 7, 7)), line('#000000', 1, [-5, -5, 5, 5], [5, -5, -5, 5])],
};

const drawn = new Map<string, SpriteArt>();

function drawnArt(sprite: Sprite | undefined, look: PictureLook, level: Pick<Level, 'view' | 'tileSize'>): SpriteArt {
  const { view, tileSize } = level;
  const name = sprite?.name ?? 'missing';
  const isCrisp = look === 'tiles';
  const id = `${name}-${view}-${isCrisp ? tileSize : look}`;
  return drawn.getOrInsertComputed(id, () => {
    const drawing = DRAWINGS[name] ?? MISSING;
    const marks = marksOf(drawing[view] ?? drawing.top, look);
    const size = spriteSize(sprite, view);
    const picture = (scale: number): Raster => paintMarks(marks, size, isCrisp ? tileSize : scale, isCrisp);
    return { id, name, width: size[0], height: size[1], isCrisp, marks: isCrisp ? undefined : marks, picture };
  });
}

function tilesOf(sheet: ArtSheet, { tile, span: [across, down] = [1, 1] }: OwnSprite): Raster | undefined {
  const [column, row] = tile!;
  if (!hasTile(sheet, [column + across - 1, row + down - 1])) return undefined;
  const { image, tileWidth, tileHeight } = sheet;
  const joined = createRaster(across * tileWidth, down * tileHeight);
  for (let y = 0; y < joined.height; y++) {
    for (let step = 0; step < across; step++) {
      const [left, top] = tileCorner(sheet, [column + step, row + Math.floor(y / tileHeight)]);
      const start = ((top + (y % tileHeight)) * image.width + left) * 4;
      joined.data.set(image.data.subarray(start, start + tileWidth * 4), (y * joined.width + step * tileWidth) * 4);
    }
  }
  return joined;
}

function imageOf(project: SpriteArtOwner, sprite: OwnSprite, readers: OwnArt): Raster | undefined {
  if (sprite.picture !== undefined) return readers.picture(project, sprite.picture);
  const sheet = project.sheets?.find(({ id }) => id === sprite.sheet);
  try {
    return sheet && tilesOf(readers.sheet(project, sheet), sprite);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const ownArts = createMemory<Map<string, SpriteArt | undefined>>(2);

/** `readers` are needed only if the project has sprites of its own. */
export function spriteArtOf(project: SpriteArtOwner, readers?: OwnArt): ArtOf {
  const { sprites = [], sheets = [], pictures } = project;
  const own = new Map(sprites.map((sprite) => [sprite.name, sprite]));
  const made = ownArts([...sprites, ...sheets, ...pictures], () => new Map());
  const ownArt = (sprite: OwnSprite): SpriteArt | undefined => {
    const { name, width, height } = sprite;
    const image = imageOf(project, sprite, readers!);
    const isCrisp = !!image && image.width <= width * MOST_CRISP_SCALE;
    return image && { id: `own-${name}`, name, width, height, isCrisp, picture: () => image };
  };
  return (name, look, level) => {
    const sprite = own.get(name);
    if (!sprite) return drawnArt(spriteNamed({}, name), look, level);
    return made.getOrInsertComputed(name, () => ownArt(sprite)) ?? drawnArt(undefined, look, level);
  };
}
