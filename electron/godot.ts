import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../src/core/base/errors.ts';
import { STARTER_SCENE } from '../src/core/formats/folder/folder.ts';
import { gameAround } from '../src/host/node/godot-game.ts';
import { destinationOf, wayTo } from '../src/host/node/locate.ts';
import { askForFile, askForProgram } from './dialogs.ts';
import { remember, remembered } from './remembered.ts';

const SCENE_TYPE = { description: 'Godot scenes', extensions: ['tscn', 'scn'] };
const LAST_WORDS = 600;
/** Milliseconds. */
const LONGEST_IMPORT = 600_000;

let running: ChildProcess | undefined;

/** Only this dialog can name the program: neither the page nor a project has a say. */
export async function chooseGodot(): Promise<boolean> {
  const chosen = await askForProgram('Choose the Godot 4 program');
  if (chosen) await remember({ godot: chosen.endsWith('.app') ? join(chosen, 'Contents/MacOS/Godot') : chosen });
  return chosen !== undefined;
}

export function hasGodot(): boolean {
  const { godot } = remembered();
  return godot !== undefined && existsSync(godot);
}

/** Where a file is, as the game that it lies in calls it. */
async function placeInGame(file: string): Promise<{ game: string; path: string }> {
  const game = await gameAround(dirname(file));
  if (!game) throw new InputError(`${file} is not in a Godot game: no folder above it has a project.godot.`);
  return { game, path: `res://${wayTo(game, join(await destinationOf(dirname(file)), basename(file)))}` };
}

export async function pickGodotScene(): Promise<string | undefined> {
  const file = await askForFile(SCENE_TYPE);
  return file && (await placeInGame(file)).path;
}

async function started(child: ChildProcess): Promise<ChildProcess> {
  try {
    await once(child, 'spawn');
    return child;
  } catch (error) {
    throw new InputError(`Cannot start ${child.spawnfile}: ${(error as Error).message}. Use File > Choose Godot.`);
  }
}

/** A game loads only the pictures that Godot has imported. */
async function importPictures(godot: string, game: string): Promise<void> {
  const child = spawn(godot, ['--headless', '--path', game, '--import'], {
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: LONGEST_IMPORT,
  });
  let said = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (said = (said + text).slice(-LAST_WORDS)));
  const [status] = await once(await started(child), 'close');
  if (status !== 0) throw new InputError(`${godot} could not import the game in ${game}. ${said}`.trim());
}

/** Starts the starter that has been exported to a folder, in place of the last one. `level` is a scene beside it. */
export async function runInGodot(folder: string, level: string): Promise<void> {
  const { godot } = remembered();
  if (!godot) throw new InputError('No Godot has been chosen. Use File > Choose Godot.');
  const { game, path } = await placeInGame(join(folder, STARTER_SCENE));
  await importPictures(godot, game);
  running?.kill();
  running = await started(spawn(godot, ['--path', game, path, '--', `--level=${level}`], { stdio: 'ignore' }));
  running.unref();
}
