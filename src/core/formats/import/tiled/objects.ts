// Objects as markers, props and labels, and properties as fields.
import { createId } from '../../../project/create.ts';
import { withMarkerPoints } from '../../../project/marker-geometry.ts';
import { BUILT_IN_MARKER_TYPES } from '../../../project/marker-types.ts';
import { freeName } from '../../../project/names.ts';
import { spritesOf } from '../../../project/props.ts';
import type { OwnSprite } from '../../../project/schema/dressing.ts';
import {
  markerTypeSchema,
  type FieldValue,
  type Marker,
  type MarkerField,
  type MarkerType,
} from '../../../project/schema/marker.ts';
import type { Level } from '../../../project/schema/project.ts';
import type { Sheet } from '../../../project/schema/sheet.ts';
import type { Note } from '../../exporter/file.ts';
import { KARST_ID, tiledMarkerId } from '../../exporter/identity.ts';
import { flipsOf } from './cells.ts';
import { colorOf, type Property, type TiledLayer, type TiledObject } from './file.ts';
import { outlineOf, placeIn, type Tile } from './tilesets.ts';

export type FoundObject = TiledObject & { tile?: Tile };

type IdOf = (id: number) => string | undefined;

function fieldOf({ name, type, value = '' }: Property, note: Note, idOf?: IdOf): [MarkerField['type'], FieldValue] {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (type === 'bool') return ['boolean', text === 'true'];
  if ((type === 'int' || type === 'float') && Number.isFinite(Number(text)))
    return [type === 'int' ? 'integer' : 'number', Number(text)];
  if (type === 'object' && idOf) return ['marker', idOf(Number(text)) ?? null];
  const color = type === 'color' && colorOf(text);
  if (color && text.length > 7 && !/^#ff/i.test(text)) note(`The colour “${name}” loses its opacity.`);
  if (color) return ['color', color];
  if (type && type !== 'string') note(`The ${type} property “${name}” becomes text.`);
  return [text.includes('\n') ? 'longText' : 'text', text];
}

/** Adds the fields that `declared` lacks. */
export function fieldsOf(properties: Property[], declared: MarkerField[], note: Note, idOf?: IdOf): Marker['fields'] {
  return Object.fromEntries(
    properties.map((property) => {
      const { name } = property;
      const [type, value] = fieldOf(property, note, idOf);
      if (!declared.some((field) => field.name === name)) declared.push({ name, type });
      return [name, value];
    }),
  );
}

export function markerIdOf({ id, properties }: TiledObject, level: Level): string {
  const own = properties.find(({ name }) => name === KARST_ID)?.value;
  if (typeof own === 'string' && own) return own;
  return id ? tiledMarkerId(level.id, id) : createId();
}

export class Objects {
  readonly sprites: OwnSprite[] = [];
  readonly types = new Map<string, MarkerType>();
  readonly #sprites = new Map<string, OwnSprite>();
  readonly #sheets: Set<Sheet>;
  readonly #note: Note;

  constructor(sheets: Set<Sheet>, note: Note) {
    this.#sheets = sheets;
    this.#note = note;
  }

  /** Adds an object to the level's last layer. */
  add(object: FoundObject, from: TiledLayer, level: Level, inFront: boolean, idOf: IdOf): void {
    const { tile, text, rotation = 0, name = '' } = object;
    const { width = tile?.sheet.tileWidth ?? 0, height = tile?.sheet.tileHeight ?? 0 } = object;
    const size = level.tileSize;
    const inCells = ([x, y]: [number, number]): [number, number] => [
      (x + from.offsetx) / size,
      (y + from.offsety) / size,
    ];
    const alignment = tile ? tile.tileset.objectalignment.replace('unspecified', '') || 'bottomleft' : 'topleft';
    const across = alignment.endsWith('left') ? 0.5 : alignment.endsWith('right') ? -0.5 : 0;
    const down = alignment.startsWith('top') ? 0.5 : alignment.startsWith('bottom') ? -0.5 : 0;
    const shiftX = tile ? tile.tileset.tileoffset.x / tile.sheet.tileWidth : 0;
    const shiftY = tile ? tile.tileset.tileoffset.y / tile.sheet.tileHeight : 0;
    const [x, y] = inCells(placeIn(object, [(across + shiftX) * width, (down + shiftY) * height]));
    const placed = { x, y, layer: level.layers.at(-1)!.id, ...(object.visible === false && { hidden: true }) };

    if (text) {
      this.#note('Text is set in Karst’s font, unwrapped, in the middle of its box.');
      const look = { size: text.pixelsize / size, color: colorOf(text.color), rotation };
      (level.labels ??= []).push({ id: createId(), text: text.text, ...placed, ...look });
    }
    if (tile) {
      const sprite = this.#spriteOf(tile);
      const { flipX, flipY } = flipsOf(object.gid!);
      const scale = { scaleX: width / tile.sheet.tileWidth || 1, scaleY: height / tile.sheet.tileHeight || 1 };
      const blocks = object.properties.some((each) => each.name === 'blocks' && String(each.value) === 'true');
      const look = {
        ...(blocks && { blocks }),
        rotation,
        flipX,
        flipY,
        opacity: from.opacity,
        tint: colorOf(from.tintcolor),
        inFront,
      };
      (level.props ??= []).push({ id: createId(), sprite: sprite.name, ...placed, ...scale, ...look });
    }

    if ((tile || text) && object.properties.some((each) => each.name === KARST_ID)) return;
    const named = object.type || object.class || tile?.details?.type || tile?.details?.class;
    const properties = [...(tile?.details?.properties ?? []), ...object.properties].filter(
      (each) => each.name !== KARST_ID && each.name !== 'unity:IsTrigger',
    );
    if ((tile || text) && !named && !name && properties.length === 0) return;
    if (tile || text)
      this.#note('A picture or text with a name, class or properties also gets a marker that holds them.');
    if (!named) this.#note('Objects that have no class get the type “object”.');
    const type = this.types.getOrInsertComputed(named || 'object', (key) =>
      structuredClone(BUILT_IN_MARKER_TYPES.find((each) => each.name === key) ?? markerTypeSchema.parse({ name: key })),
    );
    const fields = fieldsOf(properties, type.fields, this.#note, idOf);
    const marker = {
      id: markerIdOf(object, level),
      type: type.name,
      name,
      ...placed,
      width: width / size,
      height: height / size,
      fields,
    };
    if (tile && rotation) this.#note('The marker of a turned picture is not turned.');
    const isOutline = !tile && (object.polygon || object.polyline || object.ellipse || rotation !== 0);
    const points = isOutline ? outlineOf(object).map(inCells) : [];
    if (points.length > 1 && !object.polygon && !object.polyline)
      this.#note('Ellipses and turned rectangles become polygons.');
    level.markers.push(points.length > 1 ? withMarkerPoints(marker, points, !object.polyline) : marker);
  }

  #spriteOf({ name, sheet, tile, tileset, details }: Tile): OwnSprite {
    return this.#sprites.getOrInsertComputed(`${sheet.id} ${tile.join()}`, () => {
      if (details?.animation.length) this.#note(`The tile object “${name}” is not animated.`);
      if (tileset.image) this.#sheets.add(sheet);
      const sprite = {
        name: freeName(name, spritesOf({ sprites: [...this.sprites] })),
        width: sheet.tileWidth / sheet.cellSize,
        height: sheet.tileHeight / sheet.cellSize,
        ...(tileset.image ? { sheet: sheet.id, tile } : { picture: sheet.picture }),
      };
      this.sprites.push(sprite);
      return sprite;
    });
  }
}
