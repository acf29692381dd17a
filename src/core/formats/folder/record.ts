import * as z from 'zod';
import type { ExportFolder } from './folder.ts';

export const RECORD_NAME = '.karst-export';

// Loose, so that what a later Karst notes about a file lasts until the file is written again.
const versionSchema = z.looseObject({
  sha256: z.string(),
  /** The id of the format that wrote the file. */
  format: z.string(),
  /** The name of what the file was made from: a project, a city or a tower. */
  source: z.string(),
  /** The way from the folder to the project's file. */
  project: z.string().optional(),
  /** The id of the project's first level at the time, which tells it from other projects of the same name. */
  origin: z.string().optional(),
  level: z.string().optional(),
  /** The ids of the project's levels, for a format with no file for each. */
  levels: z.array(z.string()).optional(),
});

const entrySchema = versionSchema.extend({
  /** An entry is written before its file. Until the export has ended, the file may still be this version. */
  replaces: versionSchema.optional(),
});

/** One content of a file, and where it came from. */
export type Version = z.output<typeof versionSchema>;
/** What Karst wrote into a folder, by file name. */
export type FolderRecord = Map<string, z.output<typeof entrySchema>>;

/** What Karst may have left under a name, the latest first. */
export function versionsOf(record: FolderRecord, name: string): Version[] {
  const entry = record.get(name);
  if (!entry) return [];
  const { replaces, ...latest } = entry;
  return replaces ? [latest, replaces] : [latest];
}

export function allVersions(record: FolderRecord): Version[] {
  return [...record.keys()].flatMap((name) => versionsOf(record, name));
}

/** A damaged one, such as after a merge conflict, vouches for nothing. */
function parseRecord(bytes: Uint8Array | undefined): FolderRecord {
  try {
    const { files } = z
      .object({ files: z.record(z.string(), entrySchema) })
      .parse(JSON.parse(new TextDecoder().decode(bytes)));
    return new Map(Object.entries(files));
  } catch {
    return new Map();
  }
}

/** Sorted, with a blank line between files, so that git merges exports of different levels. */
function recordText(record: FolderRecord): string {
  const lines = [...record.keys()]
    .sort()
    .map((name) => `  ${JSON.stringify(name)}: ${JSON.stringify(record.get(name))}`);
  return `{"files": {\n${lines.join(',\n\n')}\n}}\n`;
}

export async function readRecord(folder: ExportFolder): Promise<FolderRecord> {
  return parseRecord(await folder.read(RECORD_NAME));
}

async function tryUpdate(folder: ExportFolder, change: (record: FolderRecord) => void): Promise<boolean> {
  const stored = await folder.read(RECORD_NAME);
  const record = parseRecord(stored);
  const before = recordText(record);
  change(record);
  const text = recordText(record);
  if (text === before) return true;
  const bytes = new TextEncoder().encode(text);
  if (folder.swap) return folder.swap(RECORD_NAME, stored, bytes);
  await folder.write(RECORD_NAME, [bytes]);
  return true;
}

/** The latest update to each folder, by its label. Those of one process take turns, so they need no `swap`. */
const turns = new Map<string, Promise<unknown>>();

/** Changes the record as it is now, so that what other exports have added meanwhile is kept. */
export function updateRecord(folder: ExportFolder, change: (record: FolderRecord) => void): Promise<void> {
  const update = async (): Promise<void> => {
    while (!(await tryUpdate(folder, change)));
  };
  const turn = Promise.allSettled([turns.get(folder.label)]).then(update);
  turns.set(folder.label, turn);
  return turn.finally(() => turns.get(folder.label) === turn && turns.delete(folder.label));
}
