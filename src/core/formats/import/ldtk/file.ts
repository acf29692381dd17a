// What is read of an LDtk project and its level files.
import * as z from 'zod';
import { InputError } from '../../../base/errors.ts';
import { describeIssue } from '../../../project/file/describe-issue.ts';
import { offsetOf, refusalAt } from '../../../project/file/json-places.ts';
import type { FieldValue } from '../../../project/schema/marker.ts';
import { COLOR_PATTERN } from '../../../project/schema/settings.ts';
import { WORLD_IID } from '../../tile-maps/ldtk-fields.ts';
import { inFile, jsonOf, textOf, type Source, type Sources } from '../sources.ts';
import { ldtkLayerSchema } from './rules.ts';

const NEWEST = { major: 1, minor: 5 };

const zero = z.number().default(0);
const pair = z.tuple([z.number(), z.number()]);
const side = z.int().min(1);
const uid = z.int();
const color = z.string().regex(COLOR_PATTERN);
const listOf = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> => z.array(item).default([]);

const tileRect = z.object({ tilesetUid: uid, x: z.int().min(0), y: z.int().min(0), w: side, h: side });
const fieldValues = listOf(z.object({ __identifier: z.string(), __value: z.custom<FieldValue>().optional() }));

const fieldDefinition = z.object({
  uid,
  identifier: z.string(),
  __type: z.string(),
  defaultOverride: z.object({ params: z.array(z.unknown()) }).nullish(),
});

const layerDefinition = ldtkLayerSchema.extend({
  type: z.enum(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  autoSourceLayerDefUid: uid.nullish(),
  biomeFieldUid: uid.nullish(),
  parallaxFactorX: zero,
  parallaxFactorY: zero,
  intGridValues: listOf(z.object({ value: side, identifier: z.string().nullish(), color, groupUid: zero })),
  intGridValuesGroups: listOf(z.object({ uid, identifier: z.string().nullish() })),
});

const entityDefinition = z.object({
  uid,
  identifier: z.string(),
  color,
  width: side,
  height: side,
  pivotX: zero,
  pivotY: zero,
  resizableX: z.boolean().default(false),
  tags: listOf(z.string()),
  tileRect: tileRect.nullish(),
  fieldDefs: listOf(fieldDefinition),
});

const tilesetDefinition = z.object({
  uid,
  identifier: z.string(),
  relPath: z.string().nullish(),
  pxWid: z.int(),
  tileGridSize: side,
  padding: z.int().min(0).default(0),
  spacing: z.int().min(0).default(0),
  enumTags: listOf(z.object({ tileIds: listOf(z.unknown()) })),
  customData: listOf(z.unknown()),
});

const enumDefinition = z.object({ identifier: z.string(), values: z.array(z.object({ id: z.string() })) });

const tile = z.object({ px: pair, t: z.int().min(0), f: zero, a: z.number().min(0).max(1).default(1) });

const entity = z.object({
  iid: z.string().min(1),
  defUid: uid,
  px: pair,
  width: z.number(),
  height: z.number(),
  __tile: tileRect.nullish(),
  fieldInstances: fieldValues,
});

const layer = z.object({
  layerDefUid: uid,
  __cWid: z.int().min(0),
  __tilesetDefUid: uid.nullish(),
  __pxTotalOffsetX: zero,
  __pxTotalOffsetY: zero,
  visible: z.boolean().default(true),
  seed: z.int().default(0),
  optionalRules: listOf(uid),
  intGridCsv: listOf(z.int()),
  gridTiles: listOf(tile),
  autoLayerTiles: listOf(tile),
  entityInstances: listOf(entity),
});

const level = z.object({
  iid: z.string().min(1),
  identifier: z.string(),
  pxWid: side,
  pxHei: side,
  worldX: zero,
  worldY: zero,
  worldDepth: zero,
  __bgColor: color.optional(),
  bgRelPath: z.string().nullish(),
  bgPos: z.string().nullish(),
  __bgPos: z
    .object({ topLeftPx: pair, scale: pair, cropRect: z.tuple([z.number(), z.number(), z.number(), z.number()]) })
    .nullish(),
  externalRelPath: z.string().nullish(),
  fieldInstances: fieldValues,
  layerInstances: z.array(layer).nullish(),
});

const world = z.object({
  identifier: z.string().optional(),
  worldLayout: z.string().nullish(),
  levels: z.array(level),
});

const project = world.extend({
  dummyWorldIid: z.string().optional(),
  defaultGridSize: side.default(16),
  worlds: listOf(world),
  defs: z.object({
    layers: z.array(layerDefinition),
    entities: z.array(entityDefinition),
    tilesets: z.array(tilesetDefinition),
    enums: listOf(enumDefinition),
    externalEnums: listOf(enumDefinition),
    levelFields: listOf(fieldDefinition),
  }),
});

export type FieldDefinition = z.output<typeof fieldDefinition>;
export type FieldValues = z.output<typeof fieldValues>;
export type LayerDefinition = z.output<typeof layerDefinition>;
export type EntityDefinition = z.output<typeof entityDefinition>;
export type TilesetDefinition = z.output<typeof tilesetDefinition>;
export type TileRect = z.output<typeof tileRect>;
export type LdtkTile = z.output<typeof tile>;
export type LdtkEntity = z.output<typeof entity> & { definition: EntityDefinition };

export type LdtkLayer = Omit<z.output<typeof layer>, 'entityInstances'> & {
  definition: LayerDefinition;
  entities: LdtkEntity[];
};

export type LdtkLevel = Omit<z.output<typeof level>, 'layerInstances'> & {
  /** From the top down. */
  layers: LdtkLayer[];
  /** Absent where levels are only a row or a column, with no places. */
  world?: { name?: string };
};

export interface LdtkFile {
  defs: z.output<typeof project>['defs'];
  defaultGridSize: number;
  levels: LdtkLevel[];
  /** Whether Karst exported it. */
  isKarsts: boolean;
}

function checked<Schema extends z.ZodType>(schema: Schema, source: Source, value: unknown): z.output<Schema> {
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true, reportInput: true };
  const { data, error } = schema.safeParse(value, context);
  if (!error) return data;
  const [issue, text] = [error.issues[0]!, textOf(source)];
  return inFile(source.path, () => {
    throw refusalAt(text, offsetOf(text, issue.path), describeIssue(issue, issue.input), issue.path);
  });
}

function checkVersion(value: unknown): void {
  const written = JSON.stringify(Object(value).jsonVersion ?? null);
  const [version, major, minor] = /(?<=^")(\d{1,9})\.(\d{1,9})[\d.]{0,9}/.exec(written) ?? [];
  if (!version) throw new InputError('It is not an LDtk project: it has no "jsonVersion".');
  const reads = `Karst reads 1.0 to ${NEWEST.major}.${NEWEST.minor}`;
  if (Number(major) < 1) throw new InputError(`It is from LDtk ${version}, and ${reads}. Save it in a newer LDtk.`);
  if (Number(major) > NEWEST.major || Number(minor) > NEWEST.minor) {
    throw new InputError(`It is from a newer LDtk, ${version}, and ${reads}. Update Karst.`);
  }
}

/** Finds a definition by its uid, or refuses the file. */
export function finderOf<Item extends { uid: number }>(items: Item[], noun: string): (uid: number) => Item {
  const byUid = new Map(items.map((item) => [item.uid, item]));
  return (wanted) => {
    if (byUid.has(wanted)) return byUid.get(wanted)!;
    throw new InputError(`It uses the ${noun} ${wanted}, which the project does not define.`);
  };
}

export async function readLdtk(sources: Sources): Promise<LdtkFile> {
  const { main } = sources;
  const value = jsonOf(main);
  inFile(main.path, () => checkVersion(value));
  const { defs, defaultGridSize, dummyWorldIid, worlds, ...onlyWorld } = checked(project, main, value);
  const [layerOf, entityOf] = [finderOf(defs.layers, 'layer'), finderOf(defs.entities, 'entity')];

  function layersOf({ layerInstances, identifier, pxWid, pxHei }: z.output<typeof level>): LdtkLayer[] {
    if (!layerInstances) throw new InputError(`The level “${identifier}” has no "layerInstances".`);
    return layerInstances.map(({ entityInstances, ...each }) => {
      const definition = layerOf(each.layerDefUid);
      const [columns, rows] = [Math.ceil(pxWid / definition.gridSize), Math.ceil(pxHei / definition.gridSize)];
      if (definition.type === 'IntGrid' && each.intGridCsv.length !== columns * rows) {
        const size = `${each.intGridCsv.length} cells, not ${columns} by ${rows}`;
        throw new InputError(`The layer “${definition.identifier}” of “${identifier}” has ${size}.`);
      }
      const entities = entityInstances.map((one) => ({ ...one, definition: entityOf(one.defUid) }));
      return { ...each, definition, entities };
    });
  }

  const levels: LdtkLevel[] = [];
  const named = new Set<Source>();
  for (const { identifier, worldLayout, levels: listed } of [onlyWorld, ...worlds]) {
    const place = worldLayout?.startsWith('Linear') ? undefined : { name: worlds.length > 1 ? identifier : undefined };
    for (const entry of listed) {
      const path = entry.layerInstances ? undefined : entry.externalRelPath;
      const source = path ? await sources.named(path, 'level') : main;
      if (named.has(source)) throw new InputError(`${main.path}: Two of its levels are both in ${source.path}.`);
      if (path) named.add(source);
      const whole = path ? checked(level, source, jsonOf(source)) : entry;
      levels.push({ ...whole, layers: inFile(source.path, () => layersOf(whole)), world: place });
    }
  }
  if (levels.length === 0) throw new InputError(`${main.path}: It has no levels.`);
  return { defs, defaultGridSize, levels, isKarsts: dummyWorldIid === WORLD_IID };
}
