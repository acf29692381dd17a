// Users may add keys of their own to a file, and a later format may give one of those a meaning.
import { projectSchema } from '../schema/project.ts';
import { itemSchemaOf, keysOf, optionFor, unwrapped, type Fields, type Schema } from '../schema/walk.ts';

/** The keys that an older format knew in one sort of object. */
export interface Vocabulary {
  /** Between spaces. */
  keys: string;
  /** The keys that held an object or a list of them. */
  within?: Record<string, Vocabulary>;
  /** What stands in its place for an object of another `kind`. */
  byKind?: Record<string, Vocabulary>;
}

const PREFIX = 'x-';

function newKeys({ keys, within = {} }: Vocabulary, schema: Schema): string[] {
  const known = new Set([...keys.split(/\s+/), ...Object.keys(within)]);
  return Object.keys(keysOf(schema)).filter((key) => !known.has(key));
}

/** Renames, in place, each key that today's schema knows and `vocabulary` does not. Gives what to tell the user. */
export function setAsideNewKeys(file: Fields, vocabulary: Vocabulary): string[] {
  const renames = new Set<string>();
  const newKeysBySchema = new Map<Schema, string[]>();

  function visit(value: unknown, known: Vocabulary, schema: Schema): void {
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) {
      const itemSchema = itemSchemaOf(schema);
      if (itemSchema) for (const item of value) visit(item, known, itemSchema);
      return;
    }
    const object = value as Fields;
    const option = optionFor(schema, object);
    if (!option) return;
    const added = newKeysBySchema.getOrInsertComputed(option, () =>
      newKeys(known.byKind?.[object.kind as string] ?? known, option),
    );
    for (const key of added) {
      if (!Object.hasOwn(object, key)) continue;
      let name = PREFIX + key;
      while (Object.hasOwn(object, name)) name = PREFIX + name;
      object[name] = object[key];
      delete object[key];
      renames.add(`"${key}" as "${name}"`);
    }
    for (const key in known.within) visit(object[key], known.within[key]!, unwrapped(keysOf(option)[key]));
  }

  visit(file, vocabulary, projectSchema);
  if (renames.size === 0) return [];
  return [`Keys of your own that Karst now uses are kept under other names: ${[...renames].join(', ')}.`];
}
