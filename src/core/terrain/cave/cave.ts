import type { Bounds } from '../../base/bounds.ts';
import { changedItems, diffLists } from '../../base/list-diff.ts';
import { visibleShapes } from '../../project/layers.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { Heights } from '../heights/heights.ts';
import { Mask, type MaskKit } from '../masks/mask.ts';
import { Tracer } from '../outlines/tracer.ts';
import { SurveyScratch } from '../painting/chunk-survey.ts';
import { coatOf, OPEN, ROCK, type Coat } from '../painting/coat.ts';
import { Painting } from '../painting/painting.ts';

function rockCoat(shape: Shape): Coat | undefined {
  return coatOf(shape, shape.role === 'wall' ? ROCK : OPEN);
}

/** A level's terrain, kept up to date as its shapes change: the mask of its open ground, with its heights. */
export class Cave extends Mask {
  private readonly kit: MaskKit;
  private readonly painting: Painting;
  private shapes: readonly Shape[];

  constructor(level: Pick<Level, 'width' | 'height' | 'layers'>) {
    const size = { width: level.width, height: level.height };
    const shapes = visibleShapes(level);
    const kit = { size, heights: new Heights(size, shapes), scratch: new SurveyScratch(), tracer: new Tracer() };
    const painting = new Painting(size, kit.scratch, ROCK, [rockCoat], shapes);
    super(kit, () => painting.surveyor(OPEN));
    this.kit = kit;
    this.painting = painting;
    this.shapes = shapes;
  }

  /** Whether any shape sets a floor or a headroom. */
  get hasHeights(): boolean {
    return !this.kit.heights.isPlain;
  }

  /** Takes the visible shapes after an edit, the unchanged ones being the same objects. Gives the areas that changed. */
  setShapes(shapes: readonly Shape[]): Bounds[] {
    const diff = diffLists(this.shapes, shapes);
    const changed = changedItems(this.shapes, shapes, diff);
    this.shapes = shapes;
    if (changed.length === 0) return [];
    const areas = this.painting.repaint(shapes, diff).concat(this.kit.heights.repaint(shapes, changed));
    this.forget(areas);
    return areas;
  }
}
