import type { Bounds } from '../../core/base/bounds.ts';
import { visibleShapes } from '../../core/project/layers.ts';
import type { MaterialOwner } from '../../core/project/materials.ts';
import type { BuiltLevel, GroundLevel } from '../../core/project/schema/project.ts';
import { Cave } from '../../core/terrain/cave/cave.ts';
import { wholeLevel } from '../../core/terrain/grid/chunks.ts';
import { Mirror, type Parcel } from './mirror.ts';

export type LevelUpdate = Parcel[];

/** The worker's end of a `LevelWorker`: a level and its cave. */
export class LevelCopy<Sent extends BuiltLevel | GroundLevel = BuiltLevel> {
  cave!: Cave;
  readonly #mirror = new Mirror<Sent>();

  get level(): Sent {
    return this.#mirror.value;
  }

  /**
   * Gives the areas, in cells, that changed. Another level or another size makes a new `cave`. Without a project, the
   * cave keeps the materials that it has.
   */
  apply(update: LevelUpdate, project?: MaterialOwner): Bounds[] {
    const before = this.level;
    for (const parcel of update) this.#mirror.take(parcel);
    const { level } = this;
    if (before.id === level.id && before.width === level.width && before.height === level.height) {
      const changed = this.cave.setShapes(visibleShapes(level));
      return project ? [...changed, ...this.cave.setMaterials(project)] : changed;
    }
    this.cave = new Cave(level, project);
    return [wholeLevel(level)];
  }
}
