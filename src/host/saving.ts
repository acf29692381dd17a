import { checkFileSize } from '../core/project/schema/limits.ts';
import type { Chunks, Copy, ProjectFile } from './host.ts';

export interface CopyStore {
  /** Newest first. */
  list(): Promise<Copy[]>;
  read(id: string): Promise<Uint8Array>;
  write(copy: Copy, chunks: Chunks): Promise<void>;
  remove(id: string): Promise<void>;
}

export interface FileOnDisk {
  read(): Promise<Uint8Array | undefined>;
  /** All or nothing. `beforeSwap` runs at the last moment, and calls the write off by throwing. */
  write(chunks: Chunks, beforeSwap: () => Promise<void>): Promise<void>;
}

const LATEST_BACKUPS = 10;
const DAILY_BACKUPS = 10;
export const DISCARDED_DAYS = 30;

class ChangedOnDisk extends Error {}

export async function stampOf(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

export async function blobOf(chunks: Chunks): Promise<Blob> {
  // Copying each chunk as it comes keeps the window responsive.
  return new Blob(await Array.fromAsync(chunks, (chunk) => new Blob([chunk as Uint8Array<ArrayBuffer>])));
}

/** `Host.saveProject`, for both hosts. */
export async function saveWithBackup(
  { file, disk, copies }: { file: ProjectFile; disk: FileOnDisk; copies: CopyStore },
  chunks: Chunks,
  expectedStamp: string | undefined,
): Promise<string | undefined> {
  const bytes = await (await blobOf(chunks)).bytes();
  checkFileSize(file.label, bytes.length);
  const stamp = await stampOf(bytes);
  const old = await disk.read();
  const oldStamp = old && (await stampOf(old));
  if (oldStamp === stamp) return stamp;
  if (oldStamp && expectedStamp && oldStamp !== expectedStamp) return undefined;
  // A backup that cannot be kept is no reason to refuse the save.
  if (old?.length) await keepBackup(copies, file, old).catch(console.warn);
  try {
    await disk.write([bytes], async () => {
      const now = await disk.read();
      if (now && (await stampOf(now)) !== oldStamp) throw new ChangedOnDisk();
    });
  } catch (error) {
    if (error instanceof ChangedOnDisk) return undefined;
    throw error;
  }
  return stamp;
}

async function keepBackup(copies: CopyStore, file: ProjectFile, bytes: Uint8Array): Promise<void> {
  const backups = (await copies.list()).filter((copy) => copy.kind === 'backup' && copy.file?.id === file.id);
  const stamp = await stampOf(bytes);
  // Trying a failing save again and again must not push out the older backups.
  if (backups[0]?.stamp === stamp) return;
  // Rotation goes by time, and a clock can be set back.
  const time = Math.max(Date.now(), (backups[0]?.time ?? 0) + 1);
  const backup: Copy = { id: crypto.randomUUID(), kind: 'backup', name: file.name, time, file, stamp };
  await copies.write(backup, [bytes]);
  for (const { id } of expiredBackups([backup, ...backups])) await copies.remove(id);
}

/** `Host.discardCopy`, for both hosts. */
export async function discardCopy(copies: CopyStore, id: string): Promise<void> {
  const copy = (await copies.list()).find((each) => each.id === id);
  const keptUntil = Date.now() + DISCARDED_DAYS * 24 * 60 * 60 * 1000;
  if (copy) await copies.write({ ...copy, kind: 'discarded', keptUntil }, [await copies.read(id)]);
}

/** Newest first. Discarded copies whose time is up are removed. */
export async function keptCopies(copies: CopyStore): Promise<Copy[]> {
  const all = await copies.list();
  const expired = all.filter(({ keptUntil = Infinity }) => keptUntil < Date.now());
  // One that cannot be removed must not hide the rest.
  for (const { id } of expired) await copies.remove(id).catch(console.warn);
  return all.filter((copy) => !expired.includes(copy));
}

/** A burst of saves cannot push out yesterday's work: beyond the latest backups, each day keeps its first. */
export function expiredBackups(newestFirst: Copy[]): Copy[] {
  const older = newestFirst.slice(LATEST_BACKUPS);
  const firstOfDay = new Map(older.map((copy) => [new Date(copy.time).toDateString(), copy]));
  const kept = [...firstOfDay.values()].slice(0, DAILY_BACKUPS);
  return older.filter((copy) => !kept.includes(copy));
}
