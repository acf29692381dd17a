import { sha256 as portableSha256 } from '@noble/hashes/sha2.js';
import { joinBytes, type Progress } from '../../base/bytes.ts';
import { ConflictError, type Conflict } from './conflicts.ts';
import type { DeliveredFile, Delivery, ExportFolder, FindGame } from './folder.ts';
import { ownerOf, type Locate, type Owner } from './owner.ts';
import { readRecord, updateRecord, type FolderRecord, type Version } from './record.ts';
import { RecordedWrites } from './recorded-writes.ts';
import { samePicture } from './same-picture.ts';
import type { Hash } from './stored.ts';
import { Survey, unusedAmong, type Found } from './survey.ts';
import { settleIntoGame } from './write-once.ts';

export interface WriteOptions {
  /** Replaces files in the way. */
  force?: boolean;
  /** The names of files to leave as they are. */
  skip?: readonly string[];
  signal?: AbortSignal;
  onProgress?: (name: string, share: number) => void;
  /** Finds the project's file, which tells the project from its copies. */
  locate?: Locate;
  /** Without it, the folder is taken to lie in no Godot game. */
  findGame?: FindGame;
  /** Starts a SHA-256. Node's own is several times quicker than the default. */
  createHash?: () => Hash;
}

export interface WriteReport {
  written: string[];
  /** Already as they should be, and so not touched. */
  unchanged: string[];
  /** As an earlier export left them, and used by nothing that was exported here. */
  leftovers: string[];
  /** Sentences about the game that the folder lies in, if there are any. */
  notes?: string[];
}

/** One export to one folder: first it looks, and then it writes. */
class Export {
  readonly #folder: ExportFolder;
  readonly #delivery: Delivery;
  readonly #owner: Owner;
  readonly #options: WriteOptions;
  readonly #createHash: () => Hash;
  readonly #survey: Survey;
  /** In the delivery's order, with each one's place in it. */
  readonly #wanted: Map<DeliveredFile, number>;
  readonly #found = new Map<string, Found>();
  /** For each file that has been made, the hash that it is to be recorded with. */
  readonly #hashes = new Map<string, string>();
  readonly #unchanged = new Set<string>();
  /** For a format with no file for each level, whose entries would else name only the first. */
  readonly #levels: string[] | undefined;

  constructor(folder: ExportFolder, record: FolderRecord, delivery: Delivery, owner: Owner, options: WriteOptions) {
    this.#folder = folder;
    this.#delivery = delivery;
    this.#owner = owner;
    this.#options = options;
    this.#createHash = options.createHash ?? (() => portableSha256.create());
    this.#survey = new Survey(folder, record, owner, this.#createHash);
    const skip = new Set(options.skip);
    this.#wanted = new Map(delivery.files.filter(({ name }) => !skip.has(name)).map((file, index) => [file, index]));
    this.#levels = delivery.files.some(({ level }) => level !== undefined) ? undefined : delivery.levels?.slice();
  }

  async conflicts(): Promise<Conflict[]> {
    const conflicts: Conflict[] = [];
    for (const file of this.#delivery.files) {
      const bytes = await this.#folder.read(file.name);
      if (!bytes) continue;
      const found = this.#survey.identify(file.name, bytes);
      this.#found.set(file.name, found);
      if (this.#options.force || !this.#wanted.has(file)) continue;
      const objection = await this.#survey.objection(file, found);
      if (!objection) continue;
      for await (const _ of this.#contentOf(file));
      if (!this.#unchanged.has(file.name)) conflicts.push(objection);
    }
    return conflicts;
  }

  async write(): Promise<WriteReport> {
    const { spare, gone } = await this.#survey.earlierFiles(this.#delivery, this.#found);
    const writes = new RecordedWrites(this.#folder, this.#wanted.size);
    try {
      for (const file of this.#wanted.keys()) await this.#writeUnlessSame(file, writes);
      await writes.flush();
    } finally {
      await updateRecord(this.#folder, (record) => {
        for (const name of gone) record.delete(name);
        this.#followMove(record);
        writes.settle(record);
      });
    }
    const leftovers = spare.length > 0 ? await unusedAmong(this.#folder, await readRecord(this.#folder), spare) : [];
    const unchanged = [...this.#wanted.keys()].flatMap(({ name }) => (this.#unchanged.has(name) ? name : []));
    return { written: writes.written, unchanged, leftovers };
  }

  /** A file that comes out the same is left alone, so that an engine does not import it again. */
  async #writeUnlessSame(file: DeliveredFile, writes: RecordedWrites): Promise<void> {
    const { name } = file;
    const replaces = this.#found.get(name)?.version;
    const isUnchanged = (): boolean => this.#unchanged.has(name);
    const content = this.#contentOf(file);
    async function* unlessSame(): AsyncGenerator<Uint8Array> {
      yield* content;
      // Content is streamed, so this is known only at its end; failing the write leaves the old file.
      if (isUnchanged()) throw new Error('The file has not changed.');
    }
    try {
      if (!isUnchanged()) await writes.add({ name, version: () => this.#versionOf(file), replaces }, unlessSame());
    } catch (error) {
      if (!isUnchanged()) throw error;
    }
    // Another project's file stays theirs, or a copy would gain the original's files by exporting once unedited.
    const staysTheirs = replaces && !this.#owner.owns(replaces) && !this.#options.force;
    if (isUnchanged() && !staysTheirs) writes.keep(name, this.#versionOf(file));
  }

  /** Makes a file. By its end, its hash is known, and whether the folder already has it. */
  async *#contentOf(file: DeliveredFile): AsyncGenerator<Uint8Array> {
    const { name } = file;
    const { signal, onProgress } = this.#options;
    const progress: Progress = (share) => onProgress?.(name, (this.#wanted.get(file)! + share) / this.#wanted.size);
    const stored = this.#found.get(name)?.hashes ?? [];
    const picture: Uint8Array[] | undefined = stored.length > 0 && name.endsWith('.png') ? [] : undefined;
    const hash = this.#createHash();
    progress(0);
    for await (const chunk of file.chunks(progress)) {
      signal?.throwIfAborted();
      hash.update(chunk);
      picture?.push(chunk);
      yield chunk;
    }
    let sha256 = hash.digest().toHex();
    if (picture && !stored.includes(sha256)) {
      const old = await this.#folder.read(name);
      if (old && (await samePicture(old, joinBytes(picture)))) sha256 = stored[0]!;
    }
    this.#hashes.set(name, sha256);
    if (stored.includes(sha256)) this.#unchanged.add(name);
  }

  #versionOf({ name, level }: DeliveredFile): Version {
    const { format, source, levels } = this.#delivery;
    // The browser and the library may know no path, where the command did.
    const old = this.#found.get(name)?.version;
    const project = this.#owner.path ?? (old && this.#owner.owns(old) ? old.project : undefined);
    return {
      sha256: this.#hashes.get(name)!,
      format,
      source,
      project,
      origin: levels?.[0],
      level,
      levels: this.#levels,
    };
  }

  /** In every format, so that a new project at the old path inherits nothing. */
  #followMove(record: FolderRecord): void {
    const { path } = this.#owner;
    for (const entry of record.values()) if (path && entry.project && this.#owner.owns(entry)) entry.project = path;
  }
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
  const record = await readRecord(folder);
  const recorded = { ...delivery, files: delivery.files.filter(({ once }) => !once) };
  const run = new Export(folder, record, recorded, await ownerOf(record, delivery, options.locate), options);
  const conflicts = await run.conflicts();
  if (conflicts.length > 0) throw new ConflictError(folder.label, conflicts);
  const report = await run.write();
  const { written, notes } = await settleIntoGame(folder, delivery.files, options.findGame);
  return { ...report, written: [...report.written, ...written], ...(notes.length > 0 && { notes }) };
}
