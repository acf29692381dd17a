import * as z from 'zod';
import { pictureSchema } from '../schema/picture.ts';
import { layerSchema, levelSchema, projectSchema, type Project } from '../schema/project.ts';
import { sheetSchema } from '../schema/sheet.ts';
import { customTilesetSchema, ruleGroupSchema, terrainSchema, tilesetLayerSchema } from '../schema/tileset.ts';
import { itemSchemaOf, keysOf, optionFor, unwrapped, type Fields, type Schema } from '../schema/walk.ts';
import { longIntegerDigits } from './long-integers.ts';

/** The lines of shapes and other items that were written before. Only for objects that never change. */
export type Lines = WeakMap<object, string>;

interface Field {
  /** Its key as it is written, with the colon. */
  label: string;
  schema: Schema;
  fallback: unknown;
}

const INDENT = '  ';
const LONGEST_PART = 256 * 1024;

/** These get a line for each key. Any other object, such as a shape, is one line and leaves out its defaults. */
const BLOCKS = new Set<Schema>([
  projectSchema,
  levelSchema,
  layerSchema,
  pictureSchema,
  sheetSchema,
  customTilesetSchema,
  tilesetLayerSchema,
  ruleGroupSchema,
  terrainSchema,
]);

const knownFields = new Map<Schema, Map<string, Field>>();

function fieldFor(key: string, schema?: Schema): Field {
  const fallback = schema instanceof z.ZodDefault ? schema.def.defaultValue : undefined;
  return { label: `${JSON.stringify(key)}: `, schema: unwrapped(schema), fallback };
}

function fieldsOf(schema: Schema, value: Fields): Map<string, Field> {
  return knownFields.getOrInsertComputed(
    optionFor(schema, value),
    (option) => new Map(Object.entries(keysOf(option)).map(([key, each]) => [key, fieldFor(key, each)])),
  );
}

/** Known keys in the schema's order, then unknown ones in their own. */
function entriesOf(schema: Schema, value: Fields): [Field, unknown][] {
  const fields = fieldsOf(schema, value);
  const entries: [Field, unknown][] = [];
  for (const [key, field] of fields) if (value[key] !== undefined) entries.push([field, value[key]]);
  for (const key in value) if (!fields.has(key) && value[key] !== undefined) entries.push([fieldFor(key), value[key]]);
  return entries;
}

function isDefault({ fallback }: Field, value: unknown): boolean {
  return value === fallback || (typeof fallback === 'object' && JSON.stringify(value) === JSON.stringify(fallback));
}

function lineText(schema: Schema, value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const digits = longIntegerDigits(value);
  if (digits) return digits;
  if (Array.isArray(value)) {
    const itemSchema = itemSchemaOf(schema);
    return `[${value.map((item) => lineText(itemSchema, item)).join(', ')}]`;
  }
  const pairs: string[] = [];
  for (const [field, item] of entriesOf(schema, value as Fields)) {
    if (!isDefault(field, item)) pairs.push(field.label + lineText(field.schema, item));
  }
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

function* stringText(text: string): Generator<string> {
  yield '"';
  for (let start = 0; start < text.length; start += LONGEST_PART) {
    yield JSON.stringify(text.slice(start, start + LONGEST_PART)).slice(1, -1);
  }
  yield '"';
}

/** An empty list takes two lines too: git cannot merge changes to lines that touch. */
function* listText(itemSchema: Schema, items: Fields[], indent: string, lines?: Lines): Generator<string> {
  const inner = indent + INDENT;
  let separator = '\n';
  yield '[';
  for (const item of items) {
    // A tileset that is only a picture fits on a line.
    if (BLOCKS.has(itemSchema) && (itemSchema !== customTilesetSchema || item.layers)) {
      yield separator + inner;
      yield* blockText(itemSchema, item, inner, lines);
    } else {
      const line = lines?.get(item) ?? lineText(itemSchema, item);
      lines?.set(item, line);
      yield separator + inner + line;
    }
    separator = ',\n';
  }
  yield `\n${indent}]`;
}

function* blockText(schema: Schema, value: Fields, indent: string, lines?: Lines): Generator<string> {
  const inner = indent + INDENT;
  const isPictures = ([field]: [Field, unknown]): number => Number(itemSchemaOf(field.schema) === pictureSchema);
  let separator = '{\n';
  for (const [field, item] of entriesOf(schema, value).sort((a, b) => isPictures(a) - isPictures(b))) {
    yield separator + inner + field.label;
    const itemSchema = itemSchemaOf(field.schema);
    if (itemSchema && !(itemSchema instanceof z.ZodString)) yield* listText(itemSchema, item as Fields[], inner, lines);
    else if (BLOCKS.has(field.schema)) yield* blockText(field.schema, item as Fields, inner, lines);
    else if (typeof item === 'string') yield* stringText(item);
    else yield lineText(field.schema, item);
    separator = ',\n';
  }
  yield `\n${indent}}`;
}

/** The project's file in small parts, for a caller that has other work to do between them. */
export function* projectText(project: Project, lines?: Lines): Generator<string> {
  yield* blockText(projectSchema, project, '', lines);
  yield '\n';
}

/** The text of the project's file. Equal projects give equal text, whatever the order of their known keys. */
export function writeProject(project: Project): string {
  return [...projectText(project)].join('');
}
