import type { Bounds } from '../../core/base/bounds.ts';
import { visibleShapes } from '../../core/project/layers.ts';
import type { Marker } from '../../core/project/schema/marker.ts';
import type { Level } from '../../core/project/schema/project.ts';
import type { Shape } from '../../core/project/schema/shape.ts';
import { Cave } from '../../core/terrain/cave/cave.ts';
import { wholeLevel } from '../../core/terrain/grid/chunks.ts';
import { listUpdate, updatedList, type ListUpdate } from './list-update.ts';

export interface LevelUpdate {
  /** The level without its layers and markers. */
  bare: Level;
  shapes: ListUpdate;
  markers: ListUpdate;
}

/** The page's end: tells a worker's `LevelCopy` what has changed since the last time. */
export class LevelSender {
  private shapes: readonly Shape[] = [];
  private markers: readonly Marker[] = [];

  updateTo(level: Level): LevelUpdate {
    const { shapes, markers } = this;
    this.shapes = visibleShapes(level);
    this.markers = level.markers;
    return {
      bare: { ...level, layers: [], markers: [] },
      shapes: listUpdate(shapes, this.shapes),
      markers: listUpdate(markers, this.markers),
    };
  }
}

/** The worker's end: a level, with its visible shapes in one layer, and its cave. */
export class LevelCopy {
  level!: Level;
  cave!: Cave;

  /** Gives the areas, in cells, that changed. Another level or another size makes a new `cave`. */
  apply({ bare, ...lists }: LevelUpdate): Bounds[] {
    const before = this.level as Level | undefined;
    const shapes = updatedList(before?.layers[0]!.shapes ?? [], lists.shapes);
    const markers = updatedList(before?.markers ?? [], lists.markers);
    this.level = { ...bare, markers, layers: [{ id: bare.id, name: bare.name, hidden: false, locked: false, shapes }] };
    if (before?.id === bare.id && before.width === bare.width && before.height === bare.height) {
      return this.cave.setShapes(shapes);
    }
    this.cave = new Cave(this.level);
    return [wholeLevel(bare)];
  }
}
