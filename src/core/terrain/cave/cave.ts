import type { Bounds } from '../../base/bounds.ts';
import { changedItems, diffLists } from '../../base/list-diff.ts';
import { sameValue } from '../../base/same-value.ts';
import { visibleShapes } from '../../project/layers.ts';
import type { MaterialOwner } from '../../project/materials.ts';
import type { Level } from '../../project/schema/project.ts';
import { opensRock, shapesRock, type Shape } from '../../project/schema/shape.ts';
import type { Surveyor } from '../canvasser/survey.ts';
import { wholeLevel } from '../grid/chunks.ts';
import { Heights } from '../heights/heights.ts';
import { Mask } from '../masks/mask.ts';
import { MaterialMap, type Ground } from '../materials/material-map.ts';
import { Tracer } from '../outlines/tracer.ts';
import { SurveyScratch } from '../painting/chunk-survey.ts';
import { coatOf, OPEN, ROCK, type Coat } from '../painting/coat.ts';
import { Painting } from '../painting/painting.ts';

function rockCoat(shape: Shape): Coat | undefined {
  return shapesRock(shape) ? coatOf(shape, opensRock(shape) ? OPEN : ROCK) : undefined;
}

/** A level's terrain, kept up to date as its shapes change: the mask of its open ground, with its heights and materials. */
export class Cave extends Mask {
  private readonly ground: Ground;
  private readonly painting: Painting;
  private shapes: readonly Shape[];
  private ownMaterials: MaterialOwner['materials'];
  private materialMap: MaterialMap;

  /** Without its project, a cave knows only the built-in materials. Rock and heights do not depend on them. */
  constructor(level: Pick<Level, 'width' | 'height' | 'layers'>, { materials }: MaterialOwner = {}) {
    const size = { width: level.width, height: level.height };
    const shapes = visibleShapes(level);
    const kit = { size, heights: new Heights(size, shapes), scratch: new SurveyScratch(), tracer: new Tracer() };
    const painting = new Painting(size, kit.scratch, ROCK, [rockCoat], shapes);
    const createSurveyor = (): Surveyor => painting.surveyor((paint) => paint === OPEN);
    super(kit, createSurveyor);
    this.ground = { kit, mask: this, createSurveyor };
    this.painting = painting;
    this.shapes = shapes;
    this.ownMaterials = materials;
    this.materialMap = new MaterialMap(this.ground, { materials }, shapes);
  }

  /** It is the same object, and so are its masks, until `setMaterials` changes something. */
  get materials(): MaterialMap {
    return this.materialMap;
  }

  /** Whether any shape sets a floor or a headroom. */
  get hasHeights(): boolean {
    return !this.ground.kit.heights.isPlain;
  }

  /** Takes the visible shapes after an edit, the unchanged ones being the same objects. Gives the areas that changed. */
  setShapes(shapes: readonly Shape[]): Bounds[] {
    const diff = diffLists(this.shapes, shapes);
    const changed = changedItems(this.shapes, shapes, diff);
    this.shapes = shapes;
    if (changed.length === 0) return [];
    const areas = [
      ...this.painting.repaint(shapes, diff),
      ...this.ground.kit.heights.repaint(shapes, changed),
      ...this.materialMap.repaint(shapes, diff, changed),
    ];
    this.forget(areas);
    this.materialMap.forget(areas);
    return areas;
  }

  /** Takes the project's materials after an edit. Gives the areas that changed. */
  setMaterials({ materials }: MaterialOwner): Bounds[] {
    if (sameValue(materials, this.ownMaterials)) return [];
    this.ownMaterials = materials;
    this.materialMap = new MaterialMap(this.ground, { materials }, this.shapes);
    return [wholeLevel(this)];
  }
}
