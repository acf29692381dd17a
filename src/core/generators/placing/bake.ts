import { InputError } from '../../base/errors.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import type { BakedCave, CaveMap, MaterialGrid, TileGrid } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { linkRegions } from '../../terrain/outlines/regions.ts';
import type { TracedChunk } from '../../terrain/outlines/tracer.ts';
import { builtLevel } from './built-level.ts';

export function bakeLevel(level: Level): CaveMap {
  return linked(traceCave(new Cave(level)));
}

/** A cave before its outlines are linked. It does not hold on to the cave, so that the largest level's rings can take its memory. */
interface Traced extends TileGrid {
  chunks: TracedChunk[];
}

function traceCave(cave: Cave): Traced {
  return { chunks: cave.chunksIn(wholeLevel(cave)), ...cave.tilesIn(wholeLevel(cave)) };
}

function linked<Rest extends Traced>({ chunks, ...rest }: Rest): Omit<Rest, 'chunks'> & Pick<CaveMap, 'regions'> {
  return { ...rest, regions: linkRegions(chunks, rest) };
}

function traceWithMaterials(cave: Cave): Traced & MaterialGrid {
  const traced = traceCave(cave);
  const { materials } = cave;
  return {
    ...traced,
    materials: materials.list.map(({ name }) => name),
    cells: materials.cellsIn(wholeLevel(cave)).slice(),
  };
}

/** Quicker than `bakeLevel`, as it traces no outlines. */
export function bakeTiles(level: Level): TileGrid {
  return new Cave(level).tilesIn(wholeLevel(level));
}

/** The tiles, outlines and materials of one level of a parsed project. */
export function bakeCave(project: Project, levelId: string): BakedCave {
  const level = project.levels.find(({ id }) => id === levelId);
  if (level) return linked(traceWithMaterials(new Cave(builtLevel(project, level), project)));
  const known = project.levels.map(({ id, name }) => `"${id}" (${name})`).join(', ');
  throw new InputError(`The project has no level with the id "${levelId}". Its levels are ${known}.`);
}
