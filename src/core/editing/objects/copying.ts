import * as z from 'zod';
import { InputError } from '../../base/errors.ts';
import { COLLECTION_AT, idGroups, itemsOf, type Collection, type Identified } from '../../project/collections.ts';
import { createId } from '../../project/create.ts';
import { reviveLongInteger, spellLongInteger } from '../../project/file/long-integers.ts';
import { copiesIn, holderIds, levelsAndPrefabs, NewIds, prefabsWithin, type Copy } from '../../project/prefabs.ts';
import { definitionsFor } from '../../project/props.ts';
import { scatterSchema, spriteSchema } from '../../project/schema/dressing.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import { markerTypeSchema, type MarkerType } from '../../project/schema/marker.ts';
import { materialsSchema, type Material } from '../../project/schema/material.ts';
import { pictureSchema, type Picture } from '../../project/schema/picture.ts';
import { FORMAT_VERSION, levelSchema, type Level, type Project } from '../../project/schema/project.ts';
import { sheetSchema } from '../../project/schema/sheet.ts';
import { regrouping } from './groups.ts';
import { markerKind } from './marker-kind.ts';
import type { Batches, ObjectKind } from './object-kind.ts';
import { shapeKind } from './shape-kind.ts';
import { idsOf, transformed } from './transform.ts';

const FORMAT = 'karst-clipboard';

/** Unknown keys are kept, and one nested without end could not be saved. */
const DEEPEST = 32;

const clipboardSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  objects: z.record(z.string(), z.array(z.unknown())),
  markerTypes: z.array(markerTypeSchema).default([]),
  materials: materialsSchema.default([]),
  sprites: z.array(spriteSchema).default([]),
  scatters: z.array(scatterSchema).default([]),
  sheets: z.array(sheetSchema).default([]),
  prefabs: z.array(levelSchema).default([]),
  /** The ids of the shapes and copies, from the bottom up. */
  order: z.array(z.string()).default([]),
  pictures: z.array(pictureSchema.extend({ data: z.base64() })).default([]),
});

export interface Copied extends Required<Pick<Project, 'sprites' | 'scatters' | 'sheets' | 'prefabs'>> {
  batches: Batches;
  markerTypes: MarkerType[];
  materials: Material[];
  /** Those of the materials, sprites and sheets. */
  pictures: Picture[];
}

export function copyable(batches: Batches): Batches {
  return batches.filter(({ kind }) => kind.copying);
}

/** Shapes and copies are two kinds in one list, so their batches are cut up to be inserted in this order. */
function inPaintOrder(batches: Batches, ids: string[]): Batches {
  const places = new Map(ids.map((id, place) => [id, place]));
  const all = batches.flatMap(({ kind, objects }) =>
    objects.map((object) => ({ kind, object, place: places.get(object.id) ?? ids.length })),
  );
  const runs: { kind: ObjectKind; objects: Identified[] }[] = [];
  for (const { kind, object } of all.sort((a, b) => a.place - b.place)) {
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, objects: [] });
    runs.at(-1)!.objects.push(object);
  }
  return runs;
}

/** The project's own prefabs, marker types, materials, sprites and scatters go along, so that the copies look and act the same in another. */
export function writeClipboard(batches: Batches, project: Project): string {
  const objects = Object.fromEntries(batches.map((batch) => [batch.kind.name, batch.objects]));
  const prefabs = prefabsWithin(
    project,
    ((objects.prefab ?? []) as Copy[]).map(({ prefab }) => prefab),
  );
  const all = <T>(name: string, collection: Collection<T & object>): T[] =>
    [objects[name] ?? [], ...prefabs.map((prefab) => itemsOf(collection, prefab))].flat() as T[];
  const ids = new Set(prefabs.length > 0 ? idsOf(batches) : []);
  const order = levelsAndPrefabs(project).flatMap((level) =>
    itemsOf(COLLECTION_AT.layers, level).flatMap(({ id }) => (ids.has(id) ? id : [])),
  );
  const used = new Set(all(markerKind.name, COLLECTION_AT.markers).map(({ type }) => type));
  const markerTypes = project.markerTypes.filter(({ name }) => used.has(name));
  const shapes = all(shapeKind.name, COLLECTION_AT.layers);
  const painted = new Set(shapes.flatMap(({ material, lining }) => [material, lining]));
  const materials = project.materials?.filter(({ name }) => painted.has(name));
  const dressing = definitionsFor(project, all('prop', COLLECTION_AT.props), shapes);
  const shown = new Set([...(materials ?? []), ...dressing.sprites, ...dressing.sheets].map(({ picture }) => picture));
  const pictures = project.pictures.filter(({ id }) => shown.has(id));
  const copied = {
    format: FORMAT,
    version: FORMAT_VERSION,
    objects,
    order,
    prefabs,
    markerTypes,
    materials,
    ...dressing,
    pictures,
  };
  return JSON.stringify(copied, spellLongInteger);
}

function parseOrNothing(text: string): unknown {
  try {
    // A reviver slows parsing several times over.
    return JSON.parse(text, /[:,[]\s*-?\d{16}/.test(text) ? reviveLongInteger : undefined);
  } catch {
    return undefined;
  }
}

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

/** Gives at least one object, or throws an InputError. */
export function readClipboard(text: string, kinds: ObjectKind[]): Copied {
  if (text.length > LIMITS.fileBytes) throw new InputError('The clipboard holds more than a project can.');
  const { data } = clipboardSchema.safeParse(parseOrNothing(text));
  if (data && data.version > FORMAT_VERSION) throw new InputError('This was copied from a newer Karst.');
  const batches = kinds.flatMap((kind) => {
    const listed = data?.objects[kind.name];
    if (!kind.copying || !listed?.length) return [];
    const objects = nestsWithin(listed, DEEPEST) && z.array(kind.copying.schema).safeParse(listed).data;
    if (!objects) throw new InputError(`A ${kind.name} on the clipboard is damaged, so nothing was pasted.`);
    return [{ kind, objects }];
  });
  if (batches.length === 0) throw new InputError('The clipboard holds nothing that was copied from Karst.');
  const { markerTypes, materials, sprites, scatters, sheets, prefabs, pictures, order } = data!;
  for (const [noun, definitions] of Object.entries({
    'marker type': markerTypes,
    material: materials,
    sprite: sprites,
    dressing: scatters,
    sheet: sheets,
    prefab: prefabs,
  })) {
    if (!nestsWithin(definitions, DEEPEST))
      throw new InputError(`A ${noun} on the clipboard is damaged, so nothing was pasted.`);
  }
  return {
    batches: inPaintOrder(batches, order),
    markerTypes,
    materials,
    sprites,
    scatters,
    sheets,
    prefabs,
    pictures,
  };
}

/**
 * Copies with ids that nothing in the project has. Those that referred to each other refer to each other's copies.
 * What was cut keeps its id, so a move keeps the references to it. Their groups are new too, but for those `kept`.
 */
export function copiesOf(batches: Batches, project: Project, kept?: ReadonlySet<string>): Batches {
  const free = new Set(idsOf(batches));
  // The things in a copy have ids made from its own, so the two are never free apart.
  const copyIds = new Set(
    levelsAndPrefabs(project)
      .flatMap(copiesIn)
      .map(({ id }) => id),
  );
  for (const id of free) if (holderIds(id).some((holder) => copyIds.has(holder))) free.delete(id);
  for (const group of idGroups(project)) {
    for (const { id } of group) for (const taken of [id, ...holderIds(id)]) free.delete(taken);
  }
  const regrouped = regrouping(kept);
  const copies = transformed(batches, (object) => ({
    ...regrouped(object),
    id: free.delete(object.id) ? object.id : createId(),
  }));
  const freshIds = idsOf(copies);
  const newIds = new NewIds(idsOf(batches).map((id, index) => [id, freshIds[index]!]));
  return transformed(copies, (copy, kind) => kind.copying?.relink?.(copy, newIds, project) ?? copy);
}

export function insertObjects(level: Level, batches: Batches, layerId: string | undefined): Level {
  return batches.reduce((result, { kind, objects }) => kind.copying!.insert(result, [...objects], layerId), level);
}

/** Puts each copied shape in its original's layer. `copies` are in the order of `originals`. */
export function insertBeside(level: Level, originals: Batches, copies: Batches): Level {
  const ids = idsOf(originals);
  const copyIds = idsOf(copies);
  const [wanted, layerOfCopy] = [new Map(ids.map((id, index) => [id, copyIds[index]!])), new Map<string, string>()];
  for (const layer of level.layers) {
    for (const { id } of layer.shapes) if (wanted.has(id)) layerOfCopy.set(wanted.get(id)!, layer.id);
  }
  let result = level;
  for (const { kind, objects } of inPaintOrder(copies, [...layerOfCopy.keys()])) {
    for (const [layerId, group] of Map.groupBy(objects, ({ id }) => layerOfCopy.get(id))) {
      result = insertObjects(result, [{ kind, objects: group }], layerId);
    }
  }
  return result;
}
