// Edits to the sprites and scatters that a project defines. Each goes by its name, which props and shapes refer to.
import { BUILT_IN_SCATTERS } from '../../project/built-in-scatters.ts';
import { createId } from '../../project/create.ts';
import { checkedName, freeName, type Named } from '../../project/names.ts';
import { changeLevelsAndPrefabs } from '../../project/prefabs.ts';
import { scatterNamed, scattersOf, spriteNamed, spritesOf } from '../../project/props.ts';
import type { OwnSprite, Scatter } from '../../project/schema/dressing.ts';
import type { Picture } from '../../project/schema/picture.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Sheet, TileAddress } from '../../project/schema/sheet.ts';
import { embedPicture } from '../pictures/embed.ts';

/** The same list if `change` leaves every item as it is, so that what is cached by identity stays valid. */
function mapped<Item>(list: Item[], change: (item: Item) => Item): Item[] {
  const changed = list.map(change);
  return changed.every((item, at) => item === list[at]) ? list : changed;
}

function withList<Owner, Key extends keyof Owner>(owner: Owner, key: Key, list: Owner[Key]): Owner {
  return list === owner[key] ? owner : { ...owner, [key]: list };
}

function without<Item extends Named>(list: Item[] | undefined, name: string): Item[] | undefined {
  const rest = list?.filter((item) => item.name !== name);
  return rest?.length ? rest : undefined;
}

function addSprite(project: Project, sprite: OwnSprite): Project {
  const name = freeName(sprite.name, spritesOf(project));
  return { ...project, sprites: [...(project.sprites ?? []), { ...sprite, name }] };
}

/** It takes the next free name, and is the last of the project's sprites. */
export function addPictureSprite(project: Project, sprite: OwnSprite, picture: Picture): Project {
  const [embedded, id] = embedPicture(project, picture);
  return addSprite(embedded, { ...sprite, picture: id });
}

/** `tiles` are a block of the sheet, row by row. */
export function addTileSprite(project: Project, sheet: Sheet, tiles: readonly TileAddress[]): Project {
  const [tile, last] = [tiles[0]!, tiles.at(-1)!];
  const span: TileAddress = [last[0] - tile[0] + 1, last[1] - tile[1] + 1];
  const [width, height] = [span[0] * sheet.tileWidth, span[1] * sheet.tileHeight];
  const size = { width: width / sheet.cellSize, height: height / sheet.cellSize };
  return addSprite(project, { name: `${sheet.name} ${tile.join('-')}`, ...size, sheet: sheet.id, tile, span });
}

export function changeSprite(project: Project, name: string, changes: Partial<OwnSprite>): Project {
  const sprites = project.sprites?.map((sprite) => (sprite.name === name ? { ...sprite, ...changes } : sprite));
  return { ...project, sprites };
}

function typesWithSprite({ markerTypes }: Project, name: string, sprite: string | undefined): Project['markerTypes'] {
  return mapped(markerTypes, (type) => (type.sprite === name ? { ...type, sprite } : type));
}

export function renameSprite(project: Project, name: string, typed: string): Project {
  const others = spritesOf(project).filter((sprite) => sprite.name !== name);
  const fresh = checkedName(typed, 'sprite', others);
  const inLevel = (level: Level): Level =>
    withList(
      level,
      'props',
      level.props && mapped(level.props, (prop) => (prop.sprite === name ? { ...prop, sprite: fresh } : prop)),
    );
  const scatters = project.scatters?.map((scatter) => ({
    ...scatter,
    parts: scatter.parts.map((part) => ({
      ...part,
      sprites: part.sprites.map((each) => (each === name ? fresh : each)),
    })),
  }));
  return changeLevelsAndPrefabs(
    { ...changeSprite(project, name, { name: fresh }), scatters, markerTypes: typesWithSprite(project, name, fresh) },
    inLevel,
  );
}

/** Its props go with it, and scatters do without it, unless a built-in sprite of its name comes back. */
export function deleteSprite(project: Project, name: string): Project {
  const bare = { ...project, sprites: without(project.sprites, name) };
  if (spritesOf(bare).some((sprite) => sprite.name === name)) return bare;
  const isUsed = ({ props }: Level): boolean => props?.some(({ sprite }) => sprite === name) ?? false;
  return {
    ...changeLevelsAndPrefabs(bare, (level) =>
      isUsed(level) ? { ...level, props: level.props!.filter(({ sprite }) => sprite !== name) } : level,
    ),
    markerTypes: typesWithSprite(project, name, undefined),
    scatters: bare.scatters?.map((scatter) => ({
      ...scatter,
      parts: scatter.parts.map((part) => ({ ...part, sprites: part.sprites.filter((each) => each !== name) })),
    })),
  };
}

export function isBuiltInScatter(name: string): boolean {
  return BUILT_IN_SCATTERS.some((scatter) => scatter.name === name);
}

/** Changes a scatter, or makes one. A built-in one becomes the project's own. */
export function declareScatter(project: Project, name: string, changes: Partial<Scatter>): Project {
  const { scatters = [] } = project;
  const scatter = { name, parts: [], ...scatterNamed(project, name), ...changes };
  const at = scatters.findIndex((each) => each.name === name);
  return { ...project, scatters: at < 0 ? [...scatters, scatter] : scatters.with(at, scatter) };
}

function redress(project: Project, name: string, dressing: string | undefined): Project {
  const inLevel = (level: Level): Level => {
    const layers = mapped(level.layers, (layer) =>
      withList(
        layer,
        'shapes',
        mapped(layer.shapes, (shape) => (shape.dressing === name ? { ...shape, dressing } : shape)),
      ),
    );
    return withList(level, 'layers', layers);
  };
  return changeLevelsAndPrefabs(project, inLevel);
}

export function renameScatter(project: Project, name: string, typed: string): Project {
  const others = scattersOf(project).filter((scatter) => scatter.name !== name);
  const fresh = checkedName(typed, 'dressing', others);
  return redress(declareScatter(project, name, { name: fresh }), name, fresh);
}

/** Its shapes are left bare, unless a built-in scatter of its name comes back. */
export function deleteScatter(project: Project, name: string): Project {
  const bare = { ...project, scatters: without(project.scatters, name) };
  return isBuiltInScatter(name) ? bare : redress(bare, name, undefined);
}

type DressingDefinitions = Required<Pick<Project, 'sprites' | 'scatters' | 'sheets' | 'pictures'>>;

/** Adds, of what came from another project, those whose names the project lacks. */
export function adoptDressing(project: Project, { sprites, scatters, sheets, pictures }: DressingDefinitions): Project {
  let result = project;
  const embedded = (id: string): string => {
    const picture = pictures.find((each) => each.id === id);
    if (picture) [result, id] = embedPicture(result, { ...picture, id: createId() });
    return id;
  };
  for (const sprite of sprites.filter(({ name }) => !spriteNamed(project, name))) {
    const sheet = sheets.find(({ id }) => id === sprite.sheet);
    if (sheet && !result.sheets?.some(({ id }) => id === sheet.id)) {
      const picture = embedded(sheet.picture);
      result = { ...result, sheets: [...(result.sheets ?? []), { ...sheet, picture }] };
    }
    const own = sprite.picture === undefined ? sprite : { ...sprite, picture: embedded(sprite.picture) };
    result = { ...result, sprites: [...(result.sprites ?? []), own] };
  }
  for (const scatter of scatters)
    if (!scatterNamed(result, scatter.name)) result = declareScatter(result, scatter.name, scatter);
  return result;
}
