import { sha256 as portableSha256 } from '@noble/hashes/sha2.js';
import type { Progress } from '../../base/bytes.ts';
import { InputError } from '../../base/errors.ts';
import { UNTITLED_NAME } from '../../project/schema/project.ts';
import { encodeText } from '../exporter/file.ts';
import { fileKey } from '../exporter/names.ts';
import { MANIFEST_NAME, manifestText, parseManifest, type Manifest, type ManifestEntry } from './manifest.ts';

type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** Somewhere to keep files by plain name. A write is all or nothing. */
export interface ExportFolder {
  label: string;
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, chunks: Chunks): Promise<void>;
}

export interface Delivery {
  format: string;
  /** The name of what is exported. Files that an earlier export of it wrote, and this one does not, are left over. */
  source: string;
  /** The ids of all of a project's levels. */
  levels?: readonly string[];
  /** The ids of levels that exist but are not exported this time. */
  skippedLevels?: readonly string[];
  files: readonly { name: string; level?: string; chunks(progress?: Progress): Chunks }[];
}

const READ_AHEAD_BYTES = 256 * 1024;

const CONFLICT_REASONS = {
  foreign: 'was not written by Karst',
  changed: 'was changed after Karst wrote it',
  taken: 'was exported from another project',
};

/** A file in the way. */
export interface Conflict {
  name: string;
  reason: keyof typeof CONFLICT_REASONS;
  /** The name of the project that has taken it. */
  owner?: string;
}

interface Hash {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

export interface WriteOptions {
  /** Replaces files in the way. */
  force?: boolean;
  signal?: AbortSignal;
  onProgress?(name: string, share: number): void;
  /** Starts a SHA-256. Node's own is several times quicker than the default. */
  createHash?: () => Hash;
}

export interface WriteReport {
  written: string[];
  /** Already as they should be, and so not touched. */
  unchanged: string[];
  leftovers: string[];
}

export function describeConflict({ name, reason, owner }: Conflict): string {
  return `${name} ${CONFLICT_REASONS[reason]}${owner === undefined ? '' : `, “${owner}”`}`;
}

export class ConflictError extends InputError {
  readonly conflicts: Conflict[];

  constructor(folder: string, conflicts: Conflict[]) {
    super(
      `Nothing was exported, because in ${folder}:\n${conflicts.map((conflict) => `  ${describeConflict(conflict)}`).join('\n')}`,
    );
    this.conflicts = conflicts;
  }
}

/** Git may turn line ends into CRLF on checkout, which is no edit of the user's. */
function versionsOf(bytes: Uint8Array): Uint8Array[] {
  const versions = [bytes];
  const lineEnd = bytes.indexOf(10);
  const isText = !bytes.subarray(0, 64).includes(0);
  if (isText && bytes[lineEnd - 1] === 13)
    versions.push(bytes.filter((byte, at) => byte !== 13 || bytes[at + 1] !== 10));
  return versions;
}

async function digestOf(chunks: Chunks, hash: Hash): Promise<string> {
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest().toHex();
}

type IsOurs = (entry: ManifestEntry) => boolean;

/** Unrelated projects can share a name, and copies share their levels' ids, so a project is known by both. */
function ownership(manifest: Manifest, { source, levels }: Delivery): IsOurs {
  if (!levels) return (entry) => entry.source === source;
  const ids = new Set<string | undefined>(levels);
  // The first level may have been deleted since, but the files of the others still name it.
  const origins = ids.union(
    new Set(
      manifest
        .values()
        .filter(({ level }) => ids.has(level))
        .map(({ origin }) => origin),
    ),
  );
  // A project can be exported before its first save names it.
  return (entry) => [source, UNTITLED_NAME].includes(entry.source) && origins.has(entry.origin);
}

async function findLeftovers(
  folder: ExportFolder,
  manifest: Manifest,
  delivery: Delivery,
  isOurs: IsOurs,
): Promise<string[]> {
  const { format, files, skippedLevels = [] } = delivery;
  const names = new Set(files.map(({ name }) => name));
  const leftovers: string[] = [];
  for (const [name, entry] of manifest) {
    if (names.has(name) || entry.format !== format) continue;
    const mayBeInUse = entry.level === undefined ? skippedLevels.length > 0 : skippedLevels.includes(entry.level);
    if (!isOurs(entry) || mayBeInUse) continue;
    // A name that the folder refuses is nothing that Karst wrote.
    if (await folder.read(name).catch(() => undefined)) leftovers.push(name);
    else manifest.delete(name);
  }
  return leftovers;
}

/**
 * Writes files into a folder and records them in its `.karst-export`. If any is in the way, it writes nothing and
 * throws a ConflictError. It never deletes a file.
 */
export async function writeExport(
  folder: ExportFolder,
  delivery: Delivery,
  options: WriteOptions = {},
): Promise<WriteReport> {
  const { format, source, files } = delivery;
  const { createHash = () => portableSha256.create() } = options;
  const manifestBytes = await folder.read(MANIFEST_NAME);
  const manifest: Manifest = (manifestBytes && parseManifest(manifestBytes)) ?? new Map();
  const manifestBefore = manifestText(manifest);
  const isOurs = ownership(manifest, delivery);

  async function* contentOf(index: number): AsyncGenerator<Uint8Array> {
    const file = files[index]!;
    const progress = (share: number): void => options.onProgress?.(file.name, (index + share) / files.length);
    progress(0);
    for await (const chunk of file.chunks(progress)) {
      options.signal?.throwIfAborted();
      yield chunk;
    }
  }

  const onDisk = new Map<string, string[]>();
  const conflicts: Conflict[] = [];
  const recordsByKey = Map.groupBy(manifest, ([name]) => fileKey(name));
  for (const [index, { name }] of files.entries()) {
    const bytes = await folder.read(name);
    if (!bytes) continue;
    const hashes = await Promise.all(versionsOf(bytes).map((version) => digestOf([version], createHash())));
    onDisk.set(name, hashes);
    // Where the system ignores case, a level renamed from "mine" to "Mine" finds its own old file.
    const recorded = recordsByKey.get(fileKey(name))?.map(([, entry]) => entry) ?? [];
    const intact = recorded.find(({ sha256 }) => hashes.includes(sha256));
    if (options.force || (intact && isOurs(intact))) continue;
    if (hashes.includes(await digestOf(contentOf(index), createHash()))) continue;
    if (intact) conflicts.push({ name, reason: 'taken', owner: intact.source });
    else conflicts.push({ name, reason: recorded.length > 0 ? 'changed' : 'foreign' });
  }
  if (conflicts.length > 0) throw new ConflictError(folder.label, conflicts);

  const report: WriteReport = { written: [], unchanged: [], leftovers: [] };
  try {
    for (const [index, { name, level }] of files.entries()) {
      const hashes = onDisk.get(name) ?? [];
      const { sha256, written } = await writeUnlessSame(folder, name, contentOf(index), hashes, createHash());
      manifest.set(name, { sha256, format, source, origin: delivery.levels?.[0], level });
      (written ? report.written : report.unchanged).push(name);
    }
    report.leftovers = await findLeftovers(folder, manifest, delivery, isOurs);
  } finally {
    // Also after a failure, so that the files that did get written are known as Karst's next time.
    const text = manifestText(manifest);
    if (text !== manifestBefore) await folder.write(MANIFEST_NAME, encodeText([text]));
  }
  return report;
}

/** Makes the start of a file before any of it is written, so that a small one that is unchanged never reaches the disk. */
async function readAhead(chunks: AsyncGenerator<Uint8Array>): Promise<Chunks> {
  const first: Uint8Array[] = [];
  for (let length = 0; length < READ_AHEAD_BYTES; length += first.at(-1)!.length) {
    const next = await chunks.next();
    if (next.done) return first;
    first.push(next.value);
  }
  return (async function* () {
    yield* first;
    yield* chunks;
  })();
}

/** A file that comes out the same is left alone, so that an engine does not import it again. */
async function writeUnlessSame(
  folder: ExportFolder,
  name: string,
  content: Chunks,
  hashes: string[],
  hash: Hash,
): Promise<{ sha256: string; written: boolean }> {
  let sha256 = '';
  async function* hashed(): AsyncGenerator<Uint8Array> {
    for await (const chunk of content) {
      hash.update(chunk);
      yield chunk;
    }
    sha256 = hash.digest().toHex();
    // Content is streamed, so this is known only at its end; failing the write leaves the old file.
    if (hashes.includes(sha256)) throw new Error('The file has not changed.');
  }
  try {
    await folder.write(name, await readAhead(hashed()));
  } catch (error) {
    if (!hashes.includes(sha256)) throw error;
  }
  return { sha256, written: !hashes.includes(sha256) };
}
