import { fileKey } from '../exporter/names.ts';
import type { Conflict } from './conflicts.ts';
import type { DeliveredFile, Delivery, ExportFolder } from './folder.ts';
import type { Owner } from './owner.ts';
import { versionsOf, type FolderRecord, type Version } from './record.ts';
import { filesNamedIn, hashesOf, readRecorded, type Hash } from './stored.ts';

/** What lies under a name before the export. */
export interface Found {
  hashes: string[];
  /** What the record says of it, if it is as Karst left it. */
  version?: Version;
}

/** A folder as it was before an export wrote to it. */
export class Survey {
  readonly #folder: ExportFolder;
  readonly #record: FolderRecord;
  readonly #owner: Owner;
  readonly #createHash: () => Hash;
  /** Where the system ignores case, a level renamed from "mine" to "Mine" finds its own old file. */
  readonly #namesByKey: Map<string, string[]>;
  #usedByOthers: Promise<Map<string, Version>> | undefined;

  constructor(folder: ExportFolder, record: FolderRecord, owner: Owner, createHash: () => Hash) {
    this.#folder = folder;
    this.#record = record;
    this.#owner = owner;
    this.#createHash = createHash;
    this.#namesByKey = Map.groupBy(record.keys(), fileKey);
  }

  identify(name: string, bytes: Uint8Array): Found {
    const hashes = hashesOf(bytes, this.#createHash);
    const names = [name, ...(this.#namesByKey.get(fileKey(name)) ?? [])];
    const versions = names.flatMap((each) => versionsOf(this.#record, each));
    return { hashes, version: versions.find(({ sha256 }) => hashes.includes(sha256)) };
  }

  /** Why what was found may not be replaced unasked, if it may not. */
  async objection({ name, level }: DeliveredFile, { version }: Found): Promise<Conflict | undefined> {
    if (!version) return { name, reason: this.#namesByKey.has(fileKey(name)) ? 'changed' : 'foreign' };
    if (!this.#owner.owns(version)) return { name, reason: 'taken', owner: version.source, path: version.project };
    if (level !== undefined) return undefined;
    const user = (await (this.#usedByOthers ??= this.#findUsedByOthers())).get(fileKey(name));
    return user && { name, reason: 'shared', owner: user.source, path: user.project };
  }

  async #findUsedByOthers(): Promise<Map<string, Version>> {
    const users = new Map<string, Version>();
    for (const [name, entry] of this.#record) {
      if (this.#owner.owns(entry)) continue;
      for (const key of await filesNamedIn(this.#folder, name)) users.set(key, entry);
    }
    return users;
  }

  /**
   * What earlier exports of this project and format wrote and this one does not: `spare` files are still as Karst left
   * them, and `gone` ones have been deleted. `found` is what lies under the delivery's own names.
   */
  async earlierFiles(
    { format, files, skippedLevels = [] }: Delivery,
    found: ReadonlyMap<string, Found>,
  ): Promise<{ spare: string[]; gone: string[] }> {
    const live = new Map(files.map(({ name }) => [fileKey(name), name]));
    const skipped = new Set(skippedLevels);
    const earlier = { spare: [] as string[], gone: [] as string[] };
    for (const [name, entry] of this.#record) {
      const namesake = live.get(fileKey(name));
      const mayBeLive = namesake === name || (entry.level === undefined ? skipped.size > 0 : skipped.has(entry.level));
      if (mayBeLive || entry.format !== format || !this.#owner.owns(entry)) continue;
      const bytes = await readRecorded(this.#folder, name);
      if (!bytes) {
        earlier.gone.push(name);
        continue;
      }
      const { hashes, version } = this.identify(name, bytes);
      // Two spellings that give the same bytes may be one file.
      const isLive = namesake !== undefined && found.get(namesake)?.hashes[0] === hashes[0];
      if (!isLive && version?.format === format && this.#owner.owns(version)) earlier.spare.push(name);
    }
    return earlier;
  }
}

/** Those of the `spare` files that no other recorded file needs, even by way of another. */
export async function unusedAmong(folder: ExportFolder, record: FolderRecord, spare: string[]): Promise<string[]> {
  const unused = Map.groupBy(spare, fileKey);
  const kept = [...new Set(record.keys()).difference(new Set(spare))];
  while (unused.size > 0 && kept.length > 0) {
    for (const key of await filesNamedIn(folder, kept.pop()!)) {
      kept.push(...(unused.get(key) ?? []));
      unused.delete(key);
    }
  }
  return [...unused.values()].flat();
}
