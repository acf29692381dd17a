// Entities as marker types and markers.
import { sameValue } from '../../../base/same-value.ts';
import { createId } from '../../../project/create.ts';
import { offsetIn, pointValue } from '../../../project/marker-geometry.ts';
import { NEWER_TYPES } from '../../../project/marker-traits.ts';
import { BUILT_IN_MARKER_TYPES, itemsIn } from '../../../project/marker-types.ts';
import { freeName } from '../../../project/names.ts';
import { spritesOf } from '../../../project/props.ts';
import type { OwnSprite } from '../../../project/schema/dressing.ts';
import type { Marker, MarkerField, MarkerType } from '../../../project/schema/marker.ts';
import { MARKER_LAYER } from '../../../scene/layers/scene.ts';
import type { Note } from '../../exporter/file.ts';
import { KARST_ID } from '../../exporter/identity.ts';
import { KARST_POINT } from '../../tile-maps/ldtk-entities.ts';
import type { Guess } from '../importer.ts';
import { declareFields, readFields, type Targets } from './fields.ts';
import type { EntityDefinition, LdtkEntity, LdtkFile, LdtkLayer } from './file.ts';
import type { Pictures } from './sheets.ts';

const START = 'start';
const START_HINTS = [/^start$/, /^(player|hero)_?(start|spawn)?(point)?$/i, /player|hero/i, /start|^spawn_?(point)?$/i];

/** The identifiers of the fields in which Karst's export keeps what LDtk has no place for. */
function ownFieldsOf({ fieldDefs }: EntityDefinition): Partial<Record<'name' | 'id' | 'point', string>> {
  const [name, id] = [
    fieldDefs[0]?.identifier,
    fieldDefs.findLast((each) => each.identifier.startsWith(KARST_ID))?.identifier,
  ];
  return { name, id, point: KARST_POINT };
}

function isLine({ identifier, __type }: EntityDefinition['fieldDefs'][number]): boolean {
  return __type === 'Array<Point>' && /^(path|polygon)(_\d+)?$/.test(identifier);
}

function valueOf({ fieldInstances }: LdtkEntity, identifier: string | undefined): unknown {
  return fieldInstances.find(({ __identifier }) => __identifier === identifier)?.__value;
}

function textIn(entity: LdtkEntity, identifier: string | undefined): string {
  const value = valueOf(entity, identifier);
  return typeof value === 'string' ? value : '';
}

export class Entities {
  readonly sprites: OwnSprite[] = [];
  readonly start: Guess;
  readonly #file: LdtkFile;
  readonly #note: Note;
  readonly #sprites = new Map<EntityDefinition, OwnSprite>();
  readonly #types = new Map<EntityDefinition, MarkerType>();
  /** The id of each marker, by its entity's iid. */
  readonly #ids: Map<unknown, string>;

  constructor(
    file: LdtkFile,
    pictures: Pictures,
    { start, tileSize }: { start?: string; tileSize: number },
    note: Note,
  ) {
    this.#file = file;
    this.#note = note;
    const layers = file.levels.flatMap((level) => level.layers);
    const entities = layers.flatMap((layer) => (this.holdsMarkers(layer) ? layer.entities : []));
    const ownId = (entity: LdtkEntity): string =>
      file.isKarsts ? textIn(entity, ownFieldsOf(entity.definition).id) : '';
    this.#ids = new Map(entities.map((entity) => [entity.iid, ownId(entity) || entity.iid]));
    for (const definition of file.defs.entities) {
      const { identifier, tileRect, width, height } = definition;
      const picture = tileRect && pictures.cutOut(tileRect);
      if (!picture) continue;
      const sprite = {
        name: freeName(identifier, spritesOf({ sprites: [...this.sprites] })),
        width: width / tileSize,
        height: height / tileSize,
        picture,
      };
      this.sprites.push(sprite);
      this.#sprites.set(definition, sprite);
    }

    const used = new Set(entities.map(({ definition }) => definition));
    const definitions = file.defs.entities.filter((definition) => !file.isKarsts || used.has(definition));
    for (const definition of definitions) this.#types.set(definition, this.#typeOf(definition));
    const among = Array.from(used, ({ identifier }) => identifier);
    const hints = file.isKarsts ? START_HINTS.slice(0, 1) : START_HINTS;
    const [guess = ''] = hints.flatMap((hint) => among.filter((name) => hint.test(name)));
    this.start = { chosen: start ?? guess, among };

    const list = (what: string, some: EntityDefinition[]): void => {
      if (some.length > 0) note(`${what}: ${[...new Set(some)].map(({ identifier }) => identifier).join(', ')}.`);
    };
    const isPictured = (definition: EntityDefinition): boolean => this.#types.get(definition)!.sprite !== undefined;
    const varied = entities.filter(({ __tile, definition }) => __tile && !sameValue(__tile, definition.tileRect));
    list(
      'The tags of these entities are left out',
      definitions.filter(({ tags }) => tags.length > 0),
    );
    list(
      "LDtk's own icons are not in its files, so these have no picture",
      definitions.filter((each) => each.tileRect && !isPictured(each)),
    );
    list(
      'A field chose the picture of these, which now have one',
      varied.map((each) => each.definition).filter(isPictured),
    );
  }

  /** Those that are not just built-in ones. */
  get types(): MarkerType[] {
    return [...this.#types.values()].filter((type) => !BUILT_IN_MARKER_TYPES.some((each) => sameValue(each, type)));
  }

  spriteOf(definition: EntityDefinition): OwnSprite | undefined {
    return this.#sprites.get(definition);
  }

  holdsMarkers({ definition: { type, identifier } }: LdtkLayer): boolean {
    return type === 'Entities' && (!this.#file.isKarsts || identifier.startsWith(MARKER_LAYER.name));
  }

  markersOf(layer: LdtkLayer, tileSize: number): Marker[] {
    const { gridSize } = layer.definition;
    return layer.entities.map((entity) => {
      const { px, width, height, definition } = entity;
      const { name: type, fields: declared } = this.#types.get(definition)!;
      const place = {
        x: (px[0] + layer.__pxTotalOffsetX + (0.5 - definition.pivotX) * width) / tileSize,
        y: (px[1] + layer.__pxTotalOffsetY + (0.5 - definition.pivotY) * height) / tileSize,
      };
      const centre = (cell: number): number => ((cell + 0.5) * gridSize) / tileSize;
      const targets: Targets = {
        point(value) {
          const { cx, cy } = Object(value);
          return [cx, cy].every(Number.isFinite) ? pointValue(place, [centre(cx), centre(cy)]) : null;
        },
        marker: (value) => this.#ids.get(Object(value).entityIid) ?? Object(value).entityIid ?? null,
        level: (value) => this.#file.levels.find(({ identifier }) => identifier === value)?.iid ?? value,
      };
      const fields = readFields(entity.fieldInstances, declared, this.#note, targets);
      const size = { width: width / tileSize, height: height / tileSize };
      const marker = { id: this.#ids.get(entity.iid)!, type, name: '', ...place, ...size, fields };
      if (!this.#file.isKarsts) return marker;

      const own = ownFieldsOf(definition);
      const lines = declareFields(definition.fieldDefs.filter(isLine), this.#file.defs, this.#note);
      const [line] = Object.entries(readFields(entity.fieldInstances, lines, () => {}, targets))
        .map(([name, value]) => ({
          name,
          points: itemsIn(value)
            .map(offsetIn)
            .filter((point) => point !== undefined),
        }))
        .filter(({ points }) => points.length > 1);
      return {
        ...marker,
        name: textIn(entity, own.name),
        ...((!definition.resizableX || valueOf(entity, own.point) === true) && { width: 0, height: 0 }),
        ...(line && { points: line.points, ...(line.name.startsWith('polygon') && { closed: true }) }),
      };
    });
  }

  /** An entity keeps its name for the game, so Play gets a marker of its own there. */
  startsAmong(markers: readonly Marker[]): Marker[] {
    const { chosen } = this.start;
    const entity = markers.find(({ type }) => type === chosen);
    if (!entity || markers.some(({ type }) => type === START)) return [];
    this.#note(`Play begins at a “${START}” marker, so one is added at “${chosen}”. Exports have both.`);
    return [{ id: createId(), type: START, name: '', x: entity.x, y: entity.y, width: 0, height: 0, fields: {} }];
  }

  #typeOf(definition: EntityDefinition): MarkerType {
    const { identifier: name, color, fieldDefs, pivotX, pivotY } = definition;
    const { defs, isKarsts } = this.#file;
    const builtIn = BUILT_IN_MARKER_TYPES.find((type) => type.name === name);
    const own = Object.values(ownFieldsOf(definition));
    const users = fieldDefs.filter((field) => !isKarsts || !(own.includes(field.identifier) || isLine(field)));
    const fields = declareFields(users, defs, this.#note).map(
      (field) =>
        (isKarsts && builtIn?.fields.find((each) => each.name === field.name && isWrittenAs(each, field))) || field,
    );
    const sprite = this.spriteOf(definition)?.name;
    return {
      name,
      color,
      icon: builtIn?.icon ?? 'pin',
      fields,
      ...(sprite !== undefined && { sprite }),
      ...((pivotX !== 0.5 || pivotY !== 0.5) && { pivot: [pivotX, pivotY] }),
      ...(!isKarsts && NEWER_TYPES.some((each) => each === name) && { plain: true }),
    };
  }
}

/** LDtk has no reference to a level, so Karst exports the level's name. */
function isWrittenAs(field: MarkerField, written: MarkerField): boolean {
  return !written.list && written.type === (field.type === 'level' ? 'text' : field.type);
}
