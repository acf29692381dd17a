import { InputError } from '../errors.ts';
import { builtLevel } from '../placing/built-level.ts';
import type { Level, Project } from '../project/schema.ts';
import type { CaveMap, TileGrid } from './cave-map.ts';
import { Cave } from './cave.ts';
import { wholeLevel } from './chunks.ts';

export function bakeLevel(level: Level): CaveMap {
  return new Cave(level).toMap();
}

/** Quicker than `bakeLevel`, as it traces no outlines. */
export function bakeTiles(level: Level): TileGrid {
  return new Cave(level).tilesIn(wholeLevel(level));
}

/** The tiles and outlines of one level of a parsed project. */
export function bakeCave(project: Project, levelId: string): CaveMap {
  const level = project.levels.find(({ id }) => id === levelId);
  if (level) return bakeLevel(builtLevel(project, level));
  const known = project.levels.map(({ id, name }) => `"${id}" (${name})`).join(', ');
  throw new InputError(`The project has no level with the id "${levelId}". Its levels are ${known}.`);
}
