// Tiled's tilesets as sheets, and their pictures.
import { joinBytes } from '../../../base/bytes.ts';
import { InputError } from '../../../base/errors.ts';
import { direction } from '../../../base/math.ts';
import { rasterPicture } from '../../../base/png.ts';
import type { Raster } from '../../../base/raster.ts';
import { createId } from '../../../project/create.ts';
import { LIMITS } from '../../../project/schema/limits.ts';
import type { Picture } from '../../../project/schema/picture.ts';
import type { Point } from '../../../project/schema/shape.ts';
import { TILE_PROPERTY_TYPES, type Sheet, type TileAddress, type TileProperty } from '../../../project/schema/sheet.ts';
import { resizePart } from '../../../scene/layers/pixels.ts';
import { decodeSheetFile } from '../../../scene/tiling/sheet-file.ts';
import { embeddedPng, type Note } from '../../exporter/file.ts';
import { stemOf, type Source, type Sources } from '../sources.ts';
import {
  colorOf,
  readTiled,
  tilesetSchema,
  type Property,
  type TiledObject,
  type TiledTile,
  type TiledTileset,
} from './file.ts';

/** A separate picture is a sheet of one tile. */
export interface Tile {
  id: number;
  name: string;
  /** Of another tile of its sheet. */
  addressOf: (id: number) => TileAddress;
  sheet: Sheet;
  tile: TileAddress;
  tileset: TiledTileset;
  details?: TiledTile;
}

export type TileFinder = (gid: number) => Tile | undefined;

/** A place in an object's own frame, on the map. */
export function placeIn({ x = 0, y = 0, rotation = 0 }: TiledObject, [right, down]: Point): Point {
  const [cos, sin] = direction(rotation);
  return [x + right * cos - down * sin, y + right * sin + down * cos];
}

const ELLIPSE_CORNERS = 16;

export function outlineOf(object: TiledObject): Point[] {
  const { width = 0, height = 0 } = object;
  const shares = object.ellipse
    ? Array.from({ length: ELLIPSE_CORNERS }, (_, at) => direction((360 * at) / ELLIPSE_CORNERS)).map(([cos, sin]) => ({
        x: (1 + cos) / 2,
        y: (1 + sin) / 2,
      }))
    : [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
        { x: 1, y: 1 },
        { x: 0, y: 1 },
      ];
  const box = width > 0 && height > 0 ? shares.map(({ x, y }) => ({ x: x * width, y: y * height })) : [];
  return (object.polygon ?? object.polyline ?? box).map(({ x, y }) => placeIn(object, [x, y]));
}

function tilePropertyOf({ name, type: written, value = '' }: Property): TileProperty {
  const type = TILE_PROPERTY_TYPES.find((each) => each === written) ?? 'string';
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (type === 'bool') return { name, type, value: text === 'true' };
  return { name, type, value: type === 'int' || type === 'float' ? Number(text) : text };
}

export class Tilesets {
  readonly pictures: Picture[] = [];
  readonly #sources: Sources;
  readonly #note: Note;
  readonly #images = new Map<Source, Raster>();
  readonly #cuts = new Map<string, string>();
  readonly #finders = new Map<string, TileFinder>();
  #pixels = 0;

  constructor(sources: Sources, note: Note) {
    this.#sources = sources;
    this.#note = note;
  }

  /** Finds tiles by their global ids in a map or a template. */
  async finderFor(entries: TiledTileset[], by: Source, cellSize: number): Promise<TileFinder> {
    const finders: [number, TileFinder][] = [];
    for (const entry of entries.toSorted((a, b) => b.firstgid - a.firstgid)) {
      const file = entry.source ? await this.#sources.named(entry.source, 'tileset', by) : by;
      const key = JSON.stringify([file.path, cellSize, entry.source ? 0 : entry.firstgid]);
      if (!this.#finders.has(key))
        this.#finders.set(key, await this.#read(entry.source ? readTiled(file, tilesetSchema) : entry, file, cellSize));
      finders.push([entry.firstgid, this.#finders.get(key)!]);
    }
    const found = new Map<number, Tile | undefined>();
    return (gid) =>
      found.getOrInsertComputed(gid % 2 ** 28, (id) => {
        const [first = 0, find] = finders.find(([firstgid]) => firstgid <= id) ?? [];
        const tile = find?.(id - first);
        if (!tile) this.#note(`Tiles of ${by.path} that none of its tilesets has are left out.`);
        return tile;
      });
  }

  /** Embeds a picture, or a part of it. */
  async picture(
    name: string,
    by: Source,
    part?: TiledTile,
  ): Promise<{ picture: string; width: number; height: number }> {
    const source = await this.#sources.named(name, 'picture', by);
    const image = this.#images.getOrInsertComputed(source, () =>
      this.#counted(decodeSheetFile(source.path, source.bytes)),
    );
    const [left, top] = [Math.floor(part?.x ?? 0), Math.floor(part?.y ?? 0)];
    const width = Math.min(part?.width || Infinity, image.width - left);
    const height = Math.min(part?.height || Infinity, image.height - top);
    if (Math.min(left, top, width - 1, height - 1) < 0)
      throw new InputError(`${by.path}: A tile lies outside ${name}.`);
    const picture = this.#cuts.getOrInsertComputed(JSON.stringify([source.path, left, top, width, height]), () => {
      const isWhole = width === image.width && height === image.height;
      const cut = isWhole ? image : this.#counted(resizePart(image, [left, top, width, height], width, height));
      const data = joinBytes(embeddedPng(name, rasterPicture(cut)).chunks()).toBase64();
      this.pictures.push({ id: createId(), mediaType: 'image/png', data });
      return this.pictures.at(-1)!.id;
    });
    return { picture, width, height };
  }

  #counted(image: Raster): Raster {
    this.#pixels += image.width * image.height;
    if (this.#pixels <= 4 * LIMITS.sheetSide ** 2) return image;
    throw new InputError(`${this.#sources.main.path}: Its pictures hold more than four sheets of the largest size.`);
  }

  async #read(tileset: TiledTileset, file: Source, cellSize: number): Promise<TileFinder> {
    const { name, tilewidth: tileWidth, tileheight: tileHeight, margin, spacing, tiles } = tileset;
    if (tileset.properties.length > 0) this.#note(`The properties of the tileset “${name}” itself are left out.`);
    for (const property of tiles.flatMap(({ properties }) => properties))
      if (property.type && tilePropertyOf(property).type !== property.type)
        this.#note(`The ${property.type} property “${property.name}” becomes text.`);
    const detailsOf = (details: TiledTile, tile: TileAddress): Sheet['tiles'][number] => {
      const collision = details.objectgroup?.objects.map(outlineOf).filter((outline) => outline.length > 2);
      const [type, properties] = [details.type || details.class, details.properties.map(tilePropertyOf)];
      return {
        tile,
        ...(type && { type }),
        ...(properties.length > 0 && { fields: properties }),
        ...(collision?.length && { collision }),
      };
    };

    if (!tileset.image) {
      const separate = new Map<number, Tile>();
      for (const details of tiles.filter(({ image }) => image)) {
        const { picture, width, height } = await this.picture(details.image, file, details);
        const size = { tileWidth: width, tileHeight: height, cellSize, margin: 0, spacing: 0 };
        const sheet = {
          id: createId(),
          name: stemOf(details.image),
          picture,
          ...size,
          tiles: [detailsOf(details, [0, 0])],
        };
        separate.set(details.id, {
          id: details.id,
          addressOf: () => [0, 0],
          name: sheet.name,
          sheet,
          tile: [0, 0],
          tileset,
          details,
        });
        if (details.animation.length > 0) this.#note(`The separate pictures of “${name}” lose their animations.`);
      }
      return (id) => separate.get(id);
    }

    const { picture, width, height } = await this.picture(tileset.image, file);
    const columns = Math.max(1, Math.floor((width - margin + spacing) / (tileWidth + spacing)));
    const rows = Math.floor((height - margin + spacing) / (tileHeight + spacing));
    const tileAt = (id: number): TileAddress => [id % columns, Math.floor(id / columns)];
    const detailed = tiles
      .map((each) => {
        const frames = each.animation.map(({ tileid, duration }) => ({
          tile: tileAt(tileid),
          duration: duration || 1,
        }));
        return { ...detailsOf(each, tileAt(each.id)), ...(frames.length > 0 && { frames }) };
      })
      .filter((details) => Object.keys(details).length > 1);
    const clearColor = colorOf(tileset.transparentcolor);
    const sheet = {
      id: createId(),
      name,
      picture,
      tileWidth,
      tileHeight,
      cellSize,
      margin,
      spacing,
      clearColor,
      tiles: detailed,
    };
    const byId = new Map(tiles.map((each) => [each.id, each]));
    return (id) =>
      id < columns * rows
        ? { id, addressOf: tileAt, name: `${name} ${id}`, sheet, tile: tileAt(id), tileset, details: byId.get(id) }
        : undefined;
  }
}
