import { squareAt } from '../../base/bounds.ts';
import { freshItems } from '../../base/list-diff.ts';
import { builtLevel } from '../../generators/placing/built-level.ts';
import { visibleShapes } from '../../project/layers.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { HandTile } from '../../project/schema/tileset.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { isInside, NO_HAND_TILES } from './hand-tiles.ts';

let latest: { cave: Cave; level: Level } | undefined;

/** A level's cave, good until the next call. It bakes only what is asked of it, and keeps that from edit to edit. */
export function caveAtHand(project: Project, source: Level): Cave {
  const level = builtLevel(project, source);
  if (latest?.cave.width !== level.width || latest.cave.height !== level.height || latest.level.id !== level.id) {
    latest = { cave: new Cave(level, project), level };
  }
  if (latest.level.layers !== level.layers) latest.cave.setShapes(visibleShapes(level));
  latest.cave.setMaterials(project);
  latest.level = level;
  return latest.cave;
}

/** Names the material of a cell, until the next `caveAtHand`. */
export function materialReader(project: Project, level: Level): (x: number, y: number) => string | undefined {
  const { materials } = caveAtHand(project, level);
  return (x, y) =>
    isInside(level, x, y)
      ? materials.list[materials.cellsIn(squareAt(x, y, 1))[y * level.width + x]!]!.name
      : undefined;
}

function anchoredLevel(before: Project, was: Level, after: Project, now: Level): Level {
  const [old, tiles] = [was.handTiles ?? NO_HAND_TILES, now.handTiles ?? NO_HAND_TILES];
  const loose = new Set(freshItems(old, tiles).filter(({ material }) => material === undefined));
  if (loose.size === 0) return now;
  const formers = new Map(freshItems(tiles, old).map((tile) => [tile.id, tile]));

  // A move changes neither a tile that shows on any material nor one that had given way.
  const materialBefore = materialReader(before, was);
  const carried = new Map<HandTile, string | undefined>();
  for (const tile of loose) {
    const former = formers.get(tile.id);
    if (!former || (former.x === tile.x && former.y === tile.y)) continue;
    const { material, x, y } = former;
    if (material === undefined || material !== (materialBefore(x, y) ?? material)) carried.set(tile, material);
  }

  const materialNow = materialReader(after, now);
  const anchored = (tile: HandTile): HandTile => ({
    ...tile,
    material: carried.has(tile) ? carried.get(tile) : (materialNow(tile.x, tile.y) ?? formers.get(tile.id)?.material),
  });
  return { ...now, handTiles: tiles.map((tile) => (loose.has(tile) ? anchored(tile) : tile)) };
}

/** Gives the hand tiles that an edit painted, pasted or moved the material of their cells, as the edit leaves those. */
export function anchorHandTiles(before: Project, after: Project): Project {
  const oldLevels = new Map(before.levels.map((level) => [level.id, level]));
  const levels = after.levels.map((level) => {
    const was = oldLevels.get(level.id);
    return was && was.handTiles !== level.handTiles ? anchoredLevel(before, was, after, level) : level;
  });
  return levels.every((level, at) => level === after.levels[at]) ? after : { ...after, levels };
}
