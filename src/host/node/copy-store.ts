import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Copy } from '../host.ts';
import type { CopyStore } from '../saving.ts';
import { explained, unlessMissing } from './failure.ts';
import { readInputFile } from './input-file.ts';
import { writeAtomically } from './write-atomically.ts';

/** Each copy is an ordinary project file, `<id>.karst`, described by `<id>.json`. */
export function copyStoreAt(folder: string): CopyStore {
  const projectPath = (id: string): string => join(folder, `${id}.karst`);
  const notePath = (id: string): string => join(folder, `${id}.json`);

  async function readNote(name: string): Promise<Copy[]> {
    try {
      return [JSON.parse(await readFile(join(folder, name), 'utf8')) as Copy];
    } catch {
      // One note that is damaged, or was just removed, must not hide the other copies.
      return [];
    }
  }

  return {
    async list() {
      const names = (await explained('read', folder, () => unlessMissing(readdir(folder)))) ?? [];
      const copies: Copy[] = [];
      for (const name of names) if (name.endsWith('.json')) copies.push(...(await readNote(name)));
      return copies.sort((a, b) => b.time - a.time);
    },
    read: (id) => readInputFile(projectPath(id)),
    async write(copy, chunks) {
      await explained('create', folder, () => mkdir(folder, { recursive: true, mode: 0o700 }));
      await writeAtomically(projectPath(copy.id), chunks);
      await writeAtomically(notePath(copy.id), [Buffer.from(JSON.stringify(copy))]);
    },
    remove: (id) =>
      explained('remove', projectPath(id), async () => {
        await rm(notePath(id), { force: true });
        await rm(projectPath(id), { force: true });
      }),
  };
}
