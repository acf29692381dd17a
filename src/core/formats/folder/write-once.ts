import { joinBytes } from '../../base/bytes.ts';
import type { DeliveredFile, ExportFolder, FindGame } from './folder.ts';

async function writeIfMissing(folder: ExportFolder, file: DeliveredFile): Promise<boolean> {
  // Whatever a folder will not read, such as a link, is there.
  const isThere = await folder.read(file.name).then(Boolean, () => true);
  if (isThere) return false;
  const bytes = joinBytes(await Array.fromAsync(file.chunks()));
  if (folder.swap) return folder.swap(file.name, undefined, bytes);
  await folder.write(file.name, [bytes]);
  return true;
}

/**
 * Writes the files that become the user's own: each only if it is missing, and none into the record. Then it tells of
 * the scenes which the files need, and which the game around the folder lacks.
 */
export async function settleIntoGame(
  folder: ExportFolder,
  files: readonly DeliveredFile[],
  findGame: FindGame | undefined,
): Promise<{ written: string[]; notes: string[] }> {
  const [written, notes]: [string[], string[]] = [[], []];
  for (const file of files) {
    if (!file.once || (file.once === 'outside a game' && (await findGame?.([])))) continue;
    if (!(await writeIfMissing(folder, file))) continue;
    written.push(file.name);
    if (file.once === 'outside a game' && !findGame)
      notes.push(
        `Karst cannot see what lies around ${folder.label}. If it is inside a game, delete ${file.name} there.`,
      );
  }
  const scenes = [...new Set(files.flatMap(({ gameScenes = [] }) => gameScenes))];
  const game = scenes.length > 0 ? await findGame?.(scenes) : undefined;
  for (const scene of game?.lacking ?? [])
    notes.push(`The game has no ${scene}, so Godot cannot load the levels that use it.`);
  return { written, notes };
}
