// What Karst reads of Tiled's files, whether they are XML or JSON.
import * as z from 'zod';
import { InputError } from '../../../base/errors.ts';
import { LIMITS } from '../../../project/schema/limits.ts';
import { inFile, jsonOf, textOf, type Source } from '../sources.ts';
import { readXml } from './xml.ts';

const number = z.coerce.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
const count = number.int().min(0);
const flag = z.union([z.boolean(), z.stringbool()]);
const text = z.string().default('');
const point = z.object({ x: number.default(0), y: number.default(0) });
const properties = z.array(z.object({ name: z.string(), type: text, value: z.unknown().optional() })).default([]);

/** An object's keys have no defaults, as its template may give them. */
const objectSchema = z
  .object({
    id: count,
    name: z.string(),
    type: z.string(),
    class: z.string(),
    template: z.string(),
    gid: z.coerce.number().int().min(0),
    x: number,
    y: number,
    width: number.min(0),
    height: number.min(0),
    rotation: number,
    visible: flag,
    ellipse: flag,
    polygon: z.array(point),
    polyline: z.array(point),
    text: z.object({ text, pixelsize: number.default(16), color: z.string().default('#000000') }),
  })
  .partial()
  .extend({ properties });

const data = z.union([z.string(), z.array(z.uint32())]).default('');
const chunkSchema = point.extend({ width: count.default(0), height: count.default(0), data });

const plainLayerSchema = z.object({
  ...chunkSchema.shape,
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  visible: flag.default(true),
  opacity: number.min(0).max(1).default(1),
  offsetx: number.default(0),
  offsety: number.default(0),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  repeatx: flag.optional(),
  repeaty: flag.optional(),
  tintcolor: text,
  draworder: text,
  image: text,
  encoding: text,
  compression: z.enum(['', 'zlib', 'gzip', 'zstd']).default(''),
  chunks: z.array(chunkSchema).optional(),
  objects: z.array(objectSchema).default([]),
  properties,
});

const layerSchema: z.ZodType<TiledLayer> = plainLayerSchema.extend({
  layers: z.lazy(() => z.array(layerSchema)).optional(),
});

const tileSchema = point.extend({
  id: count,
  type: text,
  class: text,
  image: text,
  width: count.optional(),
  height: count.optional(),
  properties,
  animation: z.array(z.object({ tileid: count, duration: count })).default([]),
  objectgroup: z.object({ objects: z.array(objectSchema).default([]) }).optional(),
});

const wangId = z.union([z.array(count), z.string().transform((written) => written.split(',').map(Number))]);

const wangSetSchema = z.object({
  name: text,
  type: text,
  colors: z
    .array(z.object({ name: text, color: text }))
    .max(255)
    .default([]),
  wangtiles: z.array(z.object({ tileid: count, wangid: wangId })).default([]),
});

export const tilesetSchema = z.object({
  firstgid: count.default(1),
  source: text,
  name: text,
  image: text,
  transparentcolor: text,
  objectalignment: text,
  tilewidth: count.min(1).default(1),
  tileheight: count.min(1).default(1),
  margin: count.default(0),
  spacing: count.default(0),
  tileoffset: point.default({ x: 0, y: 0 }),
  tiles: z.array(tileSchema).default([]),
  wangsets: z.array(wangSetSchema).default([]),
  properties,
});

export const templateSchema = z.object({ tileset: tilesetSchema.optional(), object: objectSchema });

export const mapSchema = z.object({
  version: z.coerce.string().default('1'),
  orientation: z.string(),
  width: count,
  height: count,
  tilewidth: count.min(1).max(LIMITS.tileSize),
  tileheight: count.min(1),
  backgroundcolor: text,
  parallaxoriginx: number.default(0),
  parallaxoriginy: number.default(0),
  tilesets: z.array(tilesetSchema).default([]),
  layers: z.array(layerSchema).default([]),
  properties,
});

export const worldSchema = z.object({
  maps: z.array(point.extend({ fileName: z.string() })).default([]),
  patterns: z.array(z.unknown()).default([]),
});

export type TiledMap = z.output<typeof mapSchema>;
export type TiledLayer = z.output<typeof plainLayerSchema> & { layers?: TiledLayer[] };
export type TiledChunk = z.output<typeof chunkSchema>;
export type TiledObject = z.output<typeof objectSchema>;
export type TiledTileset = z.output<typeof tilesetSchema>;
export type TiledTile = z.output<typeof tileSchema>;
export type WangSet = z.output<typeof wangSetSchema>;
export type Property = TiledObject['properties'][number];

export function readTiled<Form>(source: Source, schema: z.ZodType<Form>): Form {
  const content = textOf(source);
  const read = schema.safeParse(/^\s*</.test(content) ? inFile(source.path, () => readXml(content)) : jsonOf(source));
  if (read.success) return read.data;
  const { path, message } = read.error.issues[0]!;
  throw new InputError(`${source.path}: It is not as Tiled writes it, at “${path.join('.')}”. ${message}.`);
}

/** Tiled writes #aarrggbb or #rrggbb, and sometimes no #. */
export function colorOf(written: string): string | undefined {
  return /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(written)?.[1]!.padStart(7, '#');
}
