import { createId } from '../../project/create.ts';
import { checkedName, freeName } from '../../project/names.ts';
import type { Picture } from '../../project/schema/picture.ts';
import { levelSchema, type Project } from '../../project/schema/project.ts';
import type { CustomTileset } from '../../project/schema/tileset.ts';
import { PALETTES } from '../../scene/tiling/palettes.ts';
import { updateById } from '../objects/lists.ts';
import { embedPicture } from '../pictures/embed.ts';

/** A PNG that has been found to be a tileset. */
export interface TilesetPicture {
  name: string;
  picture: Picture;
  /** The ids of the layouts that it fits, likeliest first. */
  layouts: string[];
  tileSize: number;
}

/** The level takes the tileset, and its tile size too, so that the tiles are not scaled. */
export function addTileset(project: Project, levelId: string, found: TilesetPicture): Project {
  const [embedded, picture] = embedPicture(project, found.picture);
  const known = project.tilesets.find((each) => each.picture === picture);
  const name = freeName(found.name, [...PALETTES, ...project.tilesets]);
  const tileset = known ?? { id: createId(), name, picture, layout: found.layouts[0]! };
  return {
    ...embedded,
    tilesets: known ? project.tilesets : [...project.tilesets, tileset],
    levels: updateById(project.levels, levelId, (level) => ({
      ...level,
      tileset: tileset.id,
      tileSize: found.tileSize,
    })),
  };
}

export function changeTileset(project: Project, id: string, changes: Partial<CustomTileset>): Project {
  return { ...project, tilesets: updateById(project.tilesets, id, (tileset) => ({ ...tileset, ...changes })) };
}

export function renameTileset(project: Project, id: string, typed: string): Project {
  const others = [...PALETTES, ...project.tilesets].filter((tileset) => tileset.id !== id);
  return changeTileset(project, id, { name: checkedName(typed, 'tileset', others) });
}

/** The tileset keeps its layout if the new picture fits it. */
export function replaceTilesetPicture(project: Project, { id, layout }: CustomTileset, found: TilesetPicture): Project {
  const [embedded, picture] = embedPicture(project, found.picture);
  return changeTileset(embedded, id, {
    picture,
    layout: found.layouts.find((each) => each === layout) ?? found.layouts[0]!,
  });
}

/** Levels that had it go back to the default. */
export function deleteTileset(project: Project, id: string): Project {
  const tileset = levelSchema.shape.tileset.parse(undefined);
  return {
    ...project,
    tilesets: project.tilesets.filter((each) => each.id !== id),
    levels: project.levels.map((level) => (level.tileset === id ? { ...level, tileset } : level)),
  };
}
