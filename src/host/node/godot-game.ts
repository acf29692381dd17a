import { stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { FindGame } from '../../core/formats/folder/folder.ts';
import { destinationOf } from './locate.ts';

const ROOT = 'res://';

function isFile(path: string): Promise<boolean> {
  return stat(path).then(
    (found) => found.isFile(),
    () => false,
  );
}

/** The folder of the Godot project that a folder is, or lies in. */
export async function gameAround(folder: string): Promise<string | undefined> {
  for (let place = await destinationOf(resolve(folder)); ; place = dirname(place)) {
    if (await isFile(join(place, 'project.godot'))) return place;
    if (dirname(place) === place) return undefined;
  }
}

export function gameFinder(folder: string): FindGame {
  return async (scenes) => {
    const game = await gameAround(folder);
    if (!game) return undefined;
    const lacking: string[] = [];
    for (const scene of scenes) {
      // Anyone may have written the path, and nothing outside the game is looked at.
      const steps = scene.slice(ROOT.length).split(/[/\\]/);
      const isInside = scene.startsWith(ROOT) && !steps.includes('..');
      if (!isInside || !(await isFile(join(game, ...steps)))) lacking.push(scene);
    }
    return { lacking };
  };
}
