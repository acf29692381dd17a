import * as z from 'zod';
import { InputError } from '../../base/errors.ts';
import { idGroups } from '../../project/collections.ts';
import { createId } from '../../project/create.ts';
import { reviveLongInteger, spellLongInteger } from '../../project/file/long-integers.ts';
import { definitionsFor } from '../../project/props.ts';
import { scatterSchema, spriteSchema, type Prop } from '../../project/schema/dressing.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import { markerTypeSchema, type Marker, type MarkerType } from '../../project/schema/marker.ts';
import { materialsSchema, type Material } from '../../project/schema/material.ts';
import { pictureSchema, type Picture } from '../../project/schema/picture.ts';
import { FORMAT_VERSION, type Level, type Project } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { sheetSchema } from '../../project/schema/sheet.ts';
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
  pictures: z.array(pictureSchema.extend({ data: z.base64() })).default([]),
});

export interface Copied extends Required<Pick<Project, 'sprites' | 'scatters' | 'sheets'>> {
  batches: Batches;
  markerTypes: MarkerType[];
  materials: Material[];
  /** Those of the materials, sprites and sheets. */
  pictures: Picture[];
}

export function copyable(batches: Batches): Batches {
  return batches.filter(({ kind }) => kind.copying);
}

/** The project's own marker types, materials, sprites and scatters go along, so that the copies look and act the same in another. */
export function writeClipboard(batches: Batches, project: Project): string {
  const objects = Object.fromEntries(batches.map((batch) => [batch.kind.name, batch.objects]));
  const used = new Set((objects[markerKind.name] as Marker[] | undefined)?.map(({ type }) => type));
  const markerTypes = project.markerTypes.filter(({ name }) => used.has(name));
  const shapes = objects[shapeKind.name] as Shape[] | undefined;
  const painted = new Set(shapes?.flatMap(({ material, lining }) => [material, lining]));
  const materials = project.materials?.filter(({ name }) => painted.has(name));
  const dressing = definitionsFor(project, (objects.prop ?? []) as Prop[], shapes ?? []);
  const shown = new Set([...(materials ?? []), ...dressing.sprites, ...dressing.sheets].map(({ picture }) => picture));
  const pictures = project.pictures.filter(({ id }) => shown.has(id));
  const copied = { format: FORMAT, version: FORMAT_VERSION, objects, markerTypes, materials, ...dressing, pictures };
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
  const { markerTypes, materials, sprites, scatters, sheets, pictures } = data!;
  for (const [noun, definitions] of Object.entries({
    'marker type': markerTypes,
    material: materials,
    sprite: sprites,
    dressing: scatters,
    sheet: sheets,
  })) {
    if (!nestsWithin(definitions, DEEPEST))
      throw new InputError(`A ${noun} on the clipboard is damaged, so nothing was pasted.`);
  }
  return { batches, markerTypes, materials, sprites, scatters, sheets, pictures };
}

/**
 * Copies with ids that nothing in the project has. Those that referred to each other refer to each other's copies.
 * What was cut keeps its id, so a move keeps the references to it.
 */
export function copiesOf(batches: Batches, project: Project): Batches {
  const free = new Set(idsOf(batches));
  for (const group of idGroups(project)) for (const { id } of group) free.delete(id);
  const copies = transformed(batches, (object) => ({ ...object, id: free.delete(object.id) ? object.id : createId() }));
  const freshIds = idsOf(copies);
  const newIds = new Map(idsOf(batches).map((id, index) => [id, freshIds[index]!]));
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
  for (const { kind, objects } of copies) {
    for (const [layerId, group] of Map.groupBy(objects, ({ id }) => layerOfCopy.get(id))) {
      result = insertObjects(result, [{ kind, objects: group }], layerId);
    }
  }
  return result;
}
