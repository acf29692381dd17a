import { InputError } from '../../base/errors.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import type { CaveMap, TileGrid } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { linkRegions } from '../../terrain/outlines/regions.ts';
import type { TracedChunk } from '../../terrain/outlines/tracer.ts';
import { builtLevel } from './built-level.ts';

export function bakeLevel(level: Level): CaveMap {
  const { grid, chunks } = traceLevel(level);
  return { ...grid, regions: linkRegions(chunks, level) };
}

/** The cave ends with this call, so that the rings of the largest level can take its memory. */
function traceLevel(level: Level): { grid: TileGrid; chunks: TracedChunk[] } {
  const cave = new Cave(level);
  return { chunks: cave.chunksIn(wholeLevel(level)), grid: cave.tilesIn(wholeLevel(level)) };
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
