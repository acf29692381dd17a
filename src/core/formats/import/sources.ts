// The one way to the files that an imported file names.
import { InputError } from '../../base/errors.ts';
import { decodeText } from '../../project/file/decode.ts';
import { readJson } from '../../project/file/read-json.ts';
import { counted } from '../../project/names.ts';
import { checkFileSize, LIMITS } from '../../project/schema/limits.ts';

/** Gives a file's bytes, or undefined if there is no such file. A path has forward slashes. */
export type ReadFile = (path: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;

const ENDINGS = {
  map: ['ldtk', 'tmx', 'tmj', 'json', 'world'],
  level: ['ldtkl', 'tmx', 'tmj', 'json'],
  tileset: ['tsx', 'tsj', 'json', 'xml'],
  template: ['tx', 'tj', 'json'],
  picture: ['png', 'jpg', 'jpeg', 'ase', 'aseprite'],
};

export type SourceKind = keyof typeof ENDINGS;

export interface Source {
  path: string;
  kind: SourceKind;
  bytes: Uint8Array;
}

export interface Reach {
  /** The folder that the user gave. By default it is the one that the file is in. */
  folder?: string;
  /** Also reads what the file names outside that folder. */
  allowOutside?: boolean;
}

/** A file that is named but was not read. Given the file, or leave to read it, the import can be tried again. */
export class UnreadFileError extends InputError {
  readonly path: string;
  readonly reason: 'missing' | 'outside';

  constructor(message: string, path: string, reason: 'missing' | 'outside') {
    super(message);
    this.path = path;
    this.reason = reason;
  }
}

const ROOT = /^(?:[a-z]:)?\//i;
/** A URL or a network share. One letter before a colon is a drive. */
const REMOTE = /^(?:[a-z][a-z\d+.-]+:|\/\/)/i;

function normalised(path: string): string {
  const slashed = path.replaceAll('\\', '/');
  const [root = ''] = /^\/\//.exec(slashed) ?? ROOT.exec(slashed) ?? [];
  const steps: string[] = [];
  for (const step of slashed.slice(root.length).split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return root + steps.join('/');
}

function isInside(path: string, folder: string): boolean {
  const start = folder === '' || folder.endsWith('/') ? folder : `${folder}/`;
  const rest = path.slice(start.length);
  return path.startsWith(start) && !rest.startsWith('../') && !ROOT.test(rest);
}

export function endingOf(path: string): string {
  return /\.([^./]*)$/.exec(path)?.[1]!.toLowerCase() ?? '';
}

/** A file's name without its folder and its ending. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '').replace(/\.[^.]*$/, '');
}

/** A file's text, without its byte order mark. */
export function textOf({ path, bytes }: Source): string {
  return inFile(path, () => decodeText(bytes));
}

/** A file's JSON, unchecked. */
export function jsonOf(source: Source): unknown {
  const text = textOf(source);
  return inFile(source.path, () => readJson(text, `a .${endingOf(source.path)} file`).value);
}

/** Starts the refusals of some work with the name of the file that they are about. */
export function inFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`, { cause: error }) : error;
  }
}

export class Sources {
  readonly main: Source;
  readonly #read: ReadFile;
  readonly #reach: Reach;
  readonly #files = new Map<string, Source>();
  #bytes = 0;

  static async open(file: string, read: ReadFile, reach: Reach): Promise<Sources> {
    const path = normalised(file);
    if (!ENDINGS.map.includes(endingOf(path))) {
      throw new InputError(`${path}: Karst imports files that end in .${ENDINGS.map.join(', .')}.`);
    }
    const bytes = await read(path);
    if (!bytes) throw new UnreadFileError(`${path}: There is no such file.`, path, 'missing');
    return new Sources({ path, kind: 'map', bytes }, read, reach);
  }

  private constructor(main: Source, read: ReadFile, reach: Reach) {
    this.main = this.#admitted(main);
    this.#read = read;
    this.#reach = reach;
  }

  /** All that was read, in order. */
  get files(): Source[] {
    return [...this.#files.values()];
  }

  /** The file that another names. Each is read once, and is then the same object. */
  async named(name: string, kind: SourceKind, by: Source = this.main): Promise<Source> {
    const slashed = name.replaceAll('\\', '/');
    const about = `${by.path}: It names the ${kind} “${name}”`;
    if (REMOTE.test(slashed)) throw new InputError(`${about}, which is an address. Karst fetches nothing.`);
    const path = normalised(ROOT.test(slashed) ? slashed : `${by.path}/../${slashed}`);
    if (!ENDINGS[kind].includes(endingOf(path)) || path.includes('\0')) {
      throw new InputError(`${about}, and Karst reads a ${kind} only if it ends in .${ENDINGS[kind].join(', .')}.`);
    }
    const known = this.#files.get(path);
    if (known) return known;
    const { folder = `${this.main.path}/..`, allowOutside } = this.#reach;
    if (!allowOutside && !isInside(path, normalised(folder))) {
      throw new UnreadFileError(`${about}, which is outside the folder that you gave.`, path, 'outside');
    }
    const bytes = await this.#read(path);
    if (!bytes) throw new UnreadFileError(`${about}, and there is no file ${path}.`, path, 'missing');
    return this.#files.get(path) ?? this.#admitted({ path, kind, bytes });
  }

  #admitted(source: Source): Source {
    checkFileSize(source.path, source.bytes.length);
    this.#bytes += source.bytes.length;
    if (this.#files.size >= LIMITS.importedFiles || this.#bytes > LIMITS.importedBytes) {
      const limit = `${counted(LIMITS.importedFiles, 'file')} and ${LIMITS.importedBytes / 2 ** 20} MB`;
      throw new InputError(`${source.path}: It is one file too many. An import reads up to ${limit}.`);
    }
    this.#files.set(source.path, source);
    return source;
  }
}
