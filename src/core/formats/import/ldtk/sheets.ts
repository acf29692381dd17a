import { joinBytes } from '../../../base/bytes.ts';
import { isPng } from '../../../base/decode-png.ts';
import { InputError } from '../../../base/errors.ts';
import { clamp } from '../../../base/math.ts';
import { rasterPicture } from '../../../base/png.ts';
// The pictures of an LDtk project: sheets, the sprites cut from them, and backgrounds.
import { createRaster, type Raster } from '../../../base/raster.ts';
import { createId } from '../../../project/create.ts';
import { counted } from '../../../project/names.ts';
import type { Backdrop } from '../../../project/schema/backdrop.ts';
import { LIMITS } from '../../../project/schema/limits.ts';
import type { Picture } from '../../../project/schema/picture.ts';
import type { Sheet, TileAddress } from '../../../project/schema/sheet.ts';
import { resizePart } from '../../../scene/layers/pixels.ts';
import { decodeSheetFile } from '../../../scene/tiling/sheet-file.ts';
import { embeddedPng, type Note } from '../../exporter/file.ts';
import { endingOf, inFile, stemOf, type Source, type Sources } from '../sources.ts';
import type { LayerDefinition, LdtkFile, LdtkLevel, TileRect, TilesetDefinition } from './file.ts';

/** A sheet, and how many tiles wide LDtk takes it to be. */
export interface Atlas {
  sheet: Sheet;
  columns: number;
  image: Raster;
}

export function tileAt({ columns }: Pick<Atlas, 'columns'>, id: number): TileAddress {
  return [id % columns, Math.floor(id / columns)];
}

/** Decoded or cut out. */
const MOST_PIXELS = 4 * LIMITS.sheetSide ** 2;

type Crop = [left: number, top: number, width: number, height: number];

export class Pictures {
  readonly #note: Note;
  /** By their data. */
  readonly #pictures = new Map<string, Picture>();
  readonly #sheets = new Map<string, Sheet>();
  readonly #tilesets = new Map<number, { definition: TilesetDefinition; source: Source }>();
  readonly #backgrounds = new Map<LdtkLevel, Source>();
  readonly #images = new Map<Source, Raster>();
  /** The id of the picture of each part of a file. */
  readonly #cuts = new Map<string, string>();
  #pixels = 0;

  /** Reads the files of the tilesets that layers and entities use, and the levels' backgrounds. */
  static async read({ defs, levels }: LdtkFile, sources: Sources, note: Note): Promise<Pictures> {
    const pictures = new Pictures(note);
    const used = new Set([
      ...levels.flatMap(({ layers }) => layers.map((layer) => layer.__tilesetDefUid)),
      ...defs.entities.map(({ tileRect }) => tileRect?.tilesetUid),
    ]);
    for (const definition of defs.tilesets) {
      const { uid, identifier, relPath, customData, enumTags } = definition;
      if (!relPath) continue;
      if (!used.has(uid)) note(`No layer or entity uses the tileset “${identifier}”, so it is left out.`);
      else pictures.#tilesets.set(uid, { definition, source: await sources.named(relPath, 'picture') });
      if (customData.length > 0 || enumTags.some(({ tileIds }) => tileIds.length > 0))
        note(`The tags and custom data of the tiles of “${identifier}” are left out.`);
    }
    for (const level of levels) {
      if (!level.bgRelPath) continue;
      if (['png', 'ase', 'aseprite'].includes(endingOf(level.bgRelPath)))
        pictures.#backgrounds.set(level, await sources.named(level.bgRelPath, 'picture'));
      else note(`The background ${level.bgRelPath} of “${level.identifier}” is left out. Save it as a PNG.`);
    }
    for (const source of sources.files.filter(({ kind }) => kind === 'picture'))
      pictures.#images.set(
        source,
        inFile(sources.main.path, () => pictures.#counted(decodeSheetFile(source.path, source.bytes))),
      );
    return pictures;
  }

  private constructor(note: Note) {
    this.#note = note;
  }

  get pictures(): Picture[] {
    return [...this.#pictures.values()];
  }

  get sheets(): Sheet[] {
    return [...this.#sheets.values()];
  }

  /** Undefined for a tileset that has no file, as LDtk's own icons have none. */
  atlas(uid: number | null | undefined, cellSize: number): Atlas | undefined {
    const tileset = this.#tilesets.get(uid ?? Number.NaN);
    if (!tileset) return undefined;
    const { identifier: name, tileGridSize: side, padding: margin, spacing, pxWid } = tileset.definition;
    const sheet = this.#sheets.getOrInsertComputed(`${uid} ${cellSize}`, () => {
      const picture = this.#pictureOf(tileset.source);
      return { id: createId(), name, picture, tileWidth: side, tileHeight: side, cellSize, margin, spacing, tiles: [] };
    });
    return {
      sheet,
      image: this.#images.get(tileset.source)!,
      columns: Math.max(1, Math.ceil((pxWid - 2 * margin) / (side + spacing))),
    };
  }

  /** A tile in the colour of each value of an IntGrid, in the order of their definitions. */
  swatches(
    { uid, identifier: name, intGridValues, gridSize }: LayerDefinition,
    cellSize: number,
  ): Omit<Atlas, 'image'> {
    const columns = Math.ceil(Math.sqrt(intGridValues.length));
    const sheet = this.#sheets.getOrInsertComputed(`values ${uid} ${cellSize}`, () => {
      if (columns * gridSize > LIMITS.sheetSide) throw new InputError(`The cells of “${name}” are too large.`);
      const dots = createRaster(columns, columns);
      intGridValues.forEach(({ color }, at) => dots.data.set(Uint8Array.fromHex(`${color.slice(1)}ff`), 4 * at));
      const picture = this.#drawn(resizePart(dots, [0, 0, columns, columns], columns * gridSize, columns * gridSize));
      return {
        id: createId(),
        name,
        picture,
        tileWidth: gridSize,
        tileHeight: gridSize,
        cellSize,
        margin: 0,
        spacing: 0,
        tiles: [],
      };
    });
    return { sheet, columns };
  }

  /** The id of a picture of part of a tileset, if that has a file. */
  cutOut({ tilesetUid, x, y, w, h }: TileRect): string | undefined {
    const source = this.#tilesets.get(tilesetUid)?.source;
    return source && this.#pictureOf(source, [x, y, w, h]);
  }

  backdropOf(level: LdtkLevel, tileSize: number): Backdrop | undefined {
    const source = this.#backgrounds.get(level);
    if (!source) return undefined;
    const image = this.#images.get(source)!;
    const repeats = level.bgPos === 'Repeat';
    const { topLeftPx, scale, cropRect } = level.__bgPos ?? { topLeftPx: [0, 0], scale: [1, 1] };
    const crop: Crop = cropRect && !repeats ? cropRect : [0, 0, image.width, image.height];
    const [width, height] = [(crop[2] * scale[0]!) / tileSize, (crop[3] * scale[1]!) / tileSize];
    if (repeats && (level.pxWid % image.width || level.pxHei % image.height))
      this.#note(`The background of “${level.identifier}” repeats from its top left corner.`);
    return {
      id: createId(),
      name: stemOf(source.path),
      picture: this.#pictureOf(source, crop),
      x: topLeftPx[0]! / tileSize + width / 2,
      y: topLeftPx[1]! / tileSize + height / 2,
      width,
      height,
      ...(repeats && { repeatX: true, repeatY: true }),
    };
  }

  #pictureOf(source: Source, crop: Crop = [0, 0, Infinity, Infinity]): string {
    const image = this.#images.get(source)!;
    const [left, top] = [
      clamp(Math.round(crop[0]), 0, image.width - 1),
      clamp(Math.round(crop[1]), 0, image.height - 1),
    ];
    const width = clamp(Math.round(crop[2]), 1, image.width - left);
    const height = clamp(Math.round(crop[3]), 1, image.height - top);
    return this.#cuts.getOrInsertComputed(JSON.stringify([source.path, left, top, width, height]), () =>
      width === image.width && height === image.height && isPng(source.bytes)
        ? this.#embedded(source.bytes)
        : this.#drawn(resizePart(image, [left, top, width, height], width, height)),
    );
  }

  #counted(image: Raster): Raster {
    this.#pixels += image.width * image.height;
    if (this.#pixels <= MOST_PIXELS) return image;
    throw new InputError(`Its pictures have more than ${counted(MOST_PIXELS, 'pixel')} in all, which is the limit.`);
  }

  #drawn(image: Raster): string {
    return this.#embedded(joinBytes(embeddedPng('A picture', rasterPicture(this.#counted(image))).chunks()));
  }

  #embedded(png: Uint8Array): string {
    return this.#pictures.getOrInsertComputed(png.toBase64(), (data) => ({
      id: createId(),
      mediaType: 'image/png',
      data,
    })).id;
  }
}
