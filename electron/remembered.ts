import { app } from 'electron';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { folderAt } from '../src/host/node/folder.ts';

const FILE_NAME = 'remembered.json';

const rememberedSchema = z.object({
  recentProjects: z.array(z.string()).default([]),
  /** Pairs of real paths that the user agreed to on this computer. */
  exportFolders: z.array(z.object({ project: z.string(), folder: z.string() })).default([]),
  /** The files that the user chose for sheets to follow, by the project's real path and the sheet's id. */
  followedFiles: z.array(z.object({ project: z.string(), sheet: z.string(), path: z.string() })).default([]),
  /** The program that the user chose as Godot. */
  godot: z.string().optional(),
  dialogFolder: z.string().optional(),
});

type Remembered = z.output<typeof rememberedSchema>;

let current: Remembered | undefined;
let writing = Promise.resolve();

function load(): Remembered {
  try {
    return rememberedSchema.parse(JSON.parse(readFileSync(join(app.getPath('userData'), FILE_NAME), 'utf8')));
  } catch {
    return rememberedSchema.parse({});
  }
}

/** What main keeps between runs. The page cannot write to it. */
export function remembered(): Remembered {
  return (current ??= load());
}

/** Never fails: forgetting a convenience must not stop an open or a save. */
export function remember(changes: Partial<Remembered>): Promise<void> {
  current = { ...remembered(), ...changes };
  writing = writing
    .then(() => folderAt(app.getPath('userData')).write(FILE_NAME, [Buffer.from(JSON.stringify(current))]))
    .catch(console.warn);
  return writing;
}
