// How much a project holds once its copies are expanded. It is added up without expanding any, so a file of a few
// lines that stands for billions of shapes is refused at once.
import { InputError } from '../base/errors.ts';
import { COLLECTIONS } from './collections.ts';
import { copiesIn, findPrefab } from './prefabs.ts';
import { COUNTED, LIMITS } from './schema/limits.ts';
import type { Layer, Level, Project } from './schema/project.ts';

const MEASURES = [...COUNTED, ['copied', 'things in copies']] as const;

type Counts = Record<(typeof MEASURES)[number][0], number>;

const pointCounts = new WeakMap<Layer, number>();

function countPoints(layer: Layer): number {
  return pointCounts.getOrInsertComputed(layer, ({ shapes }) =>
    shapes.reduce(
      (count, shape) => count + (shape.kind === 'path' || shape.kind === 'polygon' ? shape.points.length : 0),
      0,
    ),
  );
}

/** What is stored in these levels or prefabs. A copy is one shape. */
export function storedCounts(levels: Level[]): Counts {
  const counts = { shapes: 0, points: 0, handTiles: 0, props: 0, copied: 0 };
  for (const level of levels) {
    counts.props += level.props?.length ?? 0;
    counts.handTiles += level.handTiles?.length ?? 0;
    for (const layer of level.layers) {
      counts.shapes += layer.shapes.length;
      counts.points += countPoints(layer);
    }
  }
  return counts;
}

export function selfContained({ name }: Level): InputError {
  return new InputError(`The prefab “${name}” would contain itself.`);
}

/** Throws if a prefab contains itself, or if the copies come to more than a project may hold. */
export function checkCopies(project: Project): void {
  if (!project.prefabs) return;
  const known = new Map<Level, { counts: Counts; depth: number }>();
  const tooDeep = (): InputError => new InputError(`Prefabs lie at most ${LIMITS.prefabDepth} deep in each other.`);

  function expanded(levels: Level[], within: Level[]): { counts: Counts; depth: number } {
    const counts = storedCounts(levels);
    let depth = 0;
    for (const copy of levels.flatMap(copiesIn)) {
      const prefab = findPrefab(project, copy.prefab);
      if (!prefab) continue;
      const inner = ofPrefab(prefab, within);
      for (const [measure] of MEASURES) counts[measure] += inner.counts[measure];
      depth = Math.max(depth, inner.depth);
    }
    for (const [measure, noun] of MEASURES) {
      if (counts[measure] <= LIMITS[measure]) continue;
      const limit = LIMITS[measure].toLocaleString('en');
      throw new InputError(`With what its copies of prefabs hold, a project has at most ${limit} ${noun}.`);
    }
    return { counts, depth };
  }

  function ofPrefab(prefab: Level, within: Level[]): { counts: Counts; depth: number } {
    if (within.includes(prefab)) throw selfContained(prefab);
    if (within.length >= LIMITS.prefabDepth) throw tooDeep();
    return known.getOrInsertComputed(prefab, () => {
      const { counts, depth } = expanded([prefab], [...within, prefab]);
      if (depth >= LIMITS.prefabDepth) throw tooDeep();
      for (const items of COLLECTIONS.flatMap((each) => each.lists(prefab))) counts.copied += items.length;
      return { counts, depth: depth + 1 };
    });
  }

  for (const prefab of project.prefabs) ofPrefab(prefab, []);
  expanded(project.levels, []);
}
