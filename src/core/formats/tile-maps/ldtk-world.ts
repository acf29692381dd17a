// Where levels lie in an LDtk project, which has one world.
import Flatbush from 'flatbush';
import { scaleBounds, uniteBounds, type Bounds } from '../../base/bounds.ts';
import type { Note } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { iidOf } from '../exporter/identity.ts';

const GAP_CELLS = 4;

/** The keys of a level that say where it is. */
export interface LdtkPlace {
  worldX: number;
  worldY: number;
  worldDepth: number;
  __neighbours: { levelIid: string; dir: string }[];
}

interface Laid {
  id: string;
  /** In pixels. */
  box: Bounds;
  depth: number;
}

/** Worlds, and tile sizes within one, go side by side, and then the levels that have no place. The first is not moved. */
function layOut(scenes: readonly ExportedScene[], note: Note): Laid[] {
  const worlds = Map.groupBy(
    scenes.filter(({ world }) => world),
    ({ world, tileSize }) => `${tileSize} ${world!.name ?? ''}`,
  );
  if (worlds.size > 1) note('LDtk has one world, so worlds, and levels of different tile sizes, are set side by side.');
  const groups = [...worlds.values(), ...scenes.filter(({ world }) => !world).map((scene) => [scene])];
  let nextX: number | undefined;
  return groups.flatMap((members) => {
    const boxes = members.map(({ world: { x, y } = { x: 0, y: 0 }, width, height, tileSize }) =>
      scaleBounds({ minX: x, minY: y, maxX: x + width, maxY: y + height }, tileSize),
    );
    const all = boxes.reduce(uniteBounds);
    const shift = nextX === undefined ? 0 : nextX - all.minX;
    nextX = all.maxX + shift + GAP_CELLS * members[0]!.tileSize;
    return boxes.map((box, at) => ({
      id: members[at]!.id,
      box: { ...box, minX: box.minX + shift, maxX: box.maxX + shift },
      depth: members[at]!.world?.depth ?? 0,
    }));
  });
}

/** A side or corner, `o` for an overlap, or `<` and `>` for an overlap one depth lower or greater. */
function directionTo({ box, depth }: Laid, other: Laid): string | undefined {
  const down = other.box.maxY === box.minY ? 'n' : other.box.minY === box.maxY ? 's' : '';
  const across = other.box.maxX === box.minX ? 'w' : other.box.minX === box.maxX ? 'e' : '';
  if (other.depth === depth) return down + across || 'o';
  if (down || across || Math.abs(other.depth - depth) > 1) return undefined;
  return other.depth < depth ? '<' : '>';
}

/** By the scene's id. */
export function ldtkPlaces(scenes: readonly ExportedScene[], note: Note): Map<string, LdtkPlace> {
  const laid = layOut(scenes, note);
  const index = new Flatbush(laid.length);
  for (const { box } of laid) index.add(box.minX, box.minY, box.maxX, box.maxY);
  index.finish();
  return new Map(
    laid.map((level) => {
      const { minX, minY, maxX, maxY } = level.box;
      const touching = index.search(minX, minY, maxX, maxY, (at) => laid[at] !== level).sort((a, b) => a - b);
      const __neighbours = touching.flatMap((at) => {
        const dir = directionTo(level, laid[at]!);
        return dir ? { levelIid: iidOf('level', laid[at]!.id), dir } : [];
      });
      return [level.id, { worldX: minX, worldY: minY, worldDepth: level.depth, __neighbours }];
    }),
  );
}
