// A prefab is a small level that is never played. A copy of it is one entry among a layer's shapes, which is how it has
// a place in the paint order.
import type { Level, Project, StoredLevel } from './schema/project.ts';
import type { RectShape, Shape } from './schema/shape.ts';

/** The prefab's `tileOrigin` lands on its `x` and `y`. Its own size, role and finish mean nothing. */
export type Copy = RectShape & { prefab: string };

type Owner = Pick<Project, 'levels' | 'prefabs'>;

export function isCopy(shape: Shape): shape is Copy {
  return shape.kind === 'rect' && shape.prefab !== undefined;
}

const copiesByList = new WeakMap<readonly Shape[], Copy[]>();

export function copiesAmong(shapes: readonly Shape[]): Copy[] {
  return copiesByList.getOrInsertComputed(shapes, () => shapes.filter(isCopy));
}

export function copiesIn({ layers }: Pick<Level, 'layers'>): Copy[] {
  return layers.flatMap(({ shapes }) => copiesAmong(shapes));
}

const indexes = new WeakMap<Level[], Map<string, Level>>();

export function findPrefab({ prefabs }: Pick<Project, 'prefabs'>, id: string): Level | undefined {
  return prefabs && indexes.getOrInsertComputed(prefabs, () => new Map(prefabs.map((each) => [each.id, each]))).get(id);
}

/** These prefabs, and all that they hold copies of, however deep. */
export function prefabsWithin(project: Pick<Project, 'prefabs'>, ids: Iterable<string>): Level[] {
  const reached = new Set(ids);
  for (const id of reached) {
    for (const { prefab } of copiesIn(findPrefab(project, id) ?? { layers: [] })) reached.add(prefab);
  }
  return project.prefabs?.filter(({ id }) => reached.has(id)) ?? [];
}

/** All that holds shapes and markers. Whatever must reach every use of something walks this, and not `levels`. */
export function levelsAndPrefabs({ levels, prefabs }: Owner): Level[] {
  return prefabs ? levels.concat(prefabs) : levels;
}

/** A list in which nothing changes stays the same list. */
export function changeLevelsAndPrefabs<T extends Owner>(project: T, change: (level: Level) => Level): T {
  const [levels, prefabs] = [project.levels, project.prefabs].map((list) => {
    const changed = list?.map((level) => change(level));
    return changed?.every((level, at) => level === list![at]) ? list : changed;
  });
  if (levels === project.levels && prefabs === project.prefabs) return project;
  return { ...project, levels, ...(prefabs && { prefabs }) };
}

/** Changes the level or the prefab with that id. */
export function updateLevel(project: Project, id: string, change: (level: Level) => StoredLevel): Project {
  return changeLevelsAndPrefabs(project, (level) => (level.id === id ? change(level) : level));
}

/** The id that one of a prefab's things has in a copy. */
export function memberId(copyId: string, id: string): string {
  return `${copyId}/${id}`;
}

/** The ids of the copies that an id may lie within. */
export function holderIds(id: string): string[] {
  const ids: string[] = [];
  for (let end = id.indexOf('/'); end > 0; end = id.indexOf('/', end + 1)) ids.push(id.slice(0, end));
  return ids;
}

/** From old ids to new. What lies within a copy follows that copy's id. */
export class NewIds extends Map<string, string> {
  override get(id: unknown): string | undefined {
    if (typeof id !== 'string') return undefined;
    const known = super.has(id) ? id : holderIds(id).find((holder) => super.has(holder));
    return known && super.get(known) + id.slice(known.length);
  }

  override has(id: unknown): boolean {
    return this.get(id) !== undefined;
  }
}
