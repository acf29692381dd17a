import * as z from 'zod';
import { InputError } from '../../base/errors.ts';
import { checkCopies } from '../counts.ts';
import { migrate } from '../migrations/migrate.ts';
import { COUNTED, LIMITS } from '../schema/limits.ts';
import { FORMAT_VERSION, projectSchema, type Project } from '../schema/project.ts';
import type { Fields } from '../schema/walk.ts';
import { describeIssue } from './describe-issue.ts';
import { offsetOf, refusalAt, type Path } from './json-places.ts';
import { reviveLongInteger } from './long-integers.ts';
import { mendIds } from './mend-ids.ts';
import { placesIn, readJson } from './read-json.ts';

/** Lengths of text from which zod saves time by generating code for each kind of object, and for the whole schema. */
const WORTH_GENERATING = 50_000;
const WORTH_COMPILING = 1_000_000;

export interface ReadProject {
  project: Project;
  /** What had to be mended, as sentences for the user. */
  repairs: string[];
  /** What reading an older format changed, as sentences for the user. The file itself needs no saving. */
  notes?: string[];
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Record<PropertyKey, unknown> | null)?.[step], root);
}

function checkFormat(value: unknown): void {
  const { format, version } = Object(value);
  if (format !== 'karst') throw new InputError('It is not a Karst project: it has no "format": "karst".');
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new InputError(
      `It is from a newer Karst, with format version ${version}, and this one reads ${FORMAT_VERSION}. Update Karst.`,
    );
  }
}

/** Runs before the schema does, which would first copy everything. */
function checkCounts(value: unknown): void {
  const listAt = (owner: unknown, key: string): unknown[] => {
    const list = (owner as Record<string, unknown> | null)?.[key];
    return Array.isArray(list) ? list : [];
  };
  const counts = { shapes: 0, points: 0, handTiles: 0, props: 0 };
  const levels = [...listAt(value, 'levels'), ...listAt(value, 'prefabs')];
  for (const level of levels)
    for (const key of ['handTiles', 'props'] as const) counts[key] += listAt(level, key).length;
  for (const layer of levels.flatMap((level) => listAt(level, 'layers'))) {
    const shapes = listAt(layer, 'shapes');
    counts.shapes += shapes.length;
    for (const shape of shapes) counts.points += listAt(shape, 'points').length;
  }
  for (const [what, noun] of COUNTED) {
    if (counts[what] <= LIMITS[what]) continue;
    const [count, limit] = [counts[what].toLocaleString('en'), LIMITS[what].toLocaleString('en')];
    throw new InputError(`It has ${count} ${noun}, and the limit for a project is ${limit}.`);
  }
}

/** Gives long integers their digits back, except where the format asks for a number. */
function keepLongIntegers(project: Project, text: string, paths: Path[]): void {
  const put = (path: Path, value: unknown): boolean =>
    Reflect.set(valueAt(project, path.slice(0, -1)) as object, path.at(-1)!, value);
  const exact: Fields = JSON.parse(text, reviveLongInteger);
  migrate(exact);
  for (const path of paths) put(path, valueAt(exact, path));
  for (const { path } of projectSchema.safeParse(project).error?.issues ?? []) put(path, Number(valueAt(exact, path)));
}

export function readProject(textWithMark: string): ReadProject {
  const text = textWithMark.replace(/^\uFEFF/, '');
  const { value, ...places } = readJson(text);
  checkFormat(value);
  checkCounts(value);
  const notes = migrate(value as Fields);
  const { protoPaths, longPaths } = notes.length > 0 ? placesIn(value) : places;
  const schema = text.length > WORTH_COMPILING ? z.compile(projectSchema) : projectSchema;
  // A file of a million faults is refused for the first, without collecting the rest.
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = {
    abortEarly: true,
    jitless: text.length < WORTH_GENERATING,
  };
  const { data: project, error } = schema.safeParse(value, context);
  if (error) {
    const issue = error.issues[0]!;
    throw refusalAt(text, offsetOf(text, issue.path), describeIssue(issue, valueAt(value, issue.path)), issue.path);
  }
  for (const path of protoPaths) {
    const own = Object.getOwnPropertyDescriptor(valueAt(value, path), '__proto__')!;
    Object.defineProperty(valueAt(project, path), '__proto__', own);
  }
  if (longPaths.length > 0) keepLongIntegers(project, text, longPaths);
  const repairs = mendIds(project);
  checkCopies(project);
  return { project, repairs, ...(notes.length > 0 && { notes }) };
}

/** The project in a file's text, with defaults filled in. Throws an InputError that names the place and the cause. */
export function parseProject(text: string): Project {
  return readProject(text).project;
}
