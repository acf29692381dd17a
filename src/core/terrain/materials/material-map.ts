import { boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { lazy } from '../../base/lazy.ts';
import type { ListDiff } from '../../base/list-diff.ts';
import {
  isLaidOver,
  isSolid,
  liningOf,
  materialNamed,
  materialOf,
  materialsOf,
  type MaterialOwner,
} from '../../project/materials.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { ROCKY, SURVEY_SIDE, type Surveyor } from '../canvasser/survey.ts';
import { ChunkCache, chunkCells, forEachChunk } from '../grid/chunks.ts';
import { Mask, type MaskKit } from '../masks/mask.ts';
import { ChunkSurvey } from '../painting/chunk-survey.ts';
import { coatOf, OPEN, ROCK, type Coat, type Paint } from '../painting/coat.ts';
import { Painting, type Coater } from '../painting/painting.ts';
import type { Stack } from '../painting/patch.ts';
import { keptBounds } from '../shapes/shape-index.ts';
import { liningCoatOf } from './lining.ts';
import { shownSurveyor } from './shown-survey.ts';

/** A cell is one byte. */
const MOST_PAINTS = 256;

/** The cave that the materials lie over. */
export interface Ground {
  kit: MaskKit;
  mask: Mask;
  createSurveyor: () => Surveyor;
}

function namesMaterial(shape: Shape): boolean {
  return shape.material !== undefined || shape.lining !== undefined;
}

/**
 * What a level is made of. Two more paintings lie over its cave: what the rock is made of, and what the open space
 * holds. A cell shows the first where it is rock, and the second where it is open. Their paints are places in `list`.
 */
export class MaterialMap {
  private readonly known: Material[];
  private readonly project: MaterialOwner;
  private readonly ground: Ground;
  private shapes: readonly Shape[];
  /** By the tile that each shows in. They are made when first needed, so a level with no materials pays for none. */
  private madePaintings: [open: Painting, rock: Painting] | undefined;
  /** The open space's painting without what is laid over it. Only pictures ask for it. */
  private underPainting: Painting | undefined;
  private readonly masks = new Map<string, Mask>();
  private readonly cells: () => Uint8Array;
  private readonly written: ChunkCache<true>;

  constructor(ground: Ground, project: MaterialOwner, shapes: readonly Shape[]) {
    const { size, scratch } = ground.kit;
    const survey = lazy(() => new ChunkSurvey(scratch));
    this.known = materialsOf(project);
    this.project = project;
    this.ground = ground;
    this.shapes = shapes;
    this.cells = lazy(() => new Uint8Array(size.width * size.height));
    this.written = new ChunkCache(size, (column, row) => this.writeCells(column, row, survey()));
    if (shapes.some(namesMaterial)) this.paintings();
  }

  /** As `materialsOf` the project, and then a stand-in for each missing name that has been met. Edits only add to it. */
  get list(): readonly Material[] {
    return this.known;
  }

  /** The level's cells, row by row, each a place in `list`. They are right for at least this area, until the next edit. */
  cellsIn(area: Bounds): Uint8Array {
    if (!this.madePaintings) return this.ground.mask.tilesIn(area).tiles;
    this.written.within(area);
    return this.cells();
  }

  /** The materials, plain ones apart, that either painting may have in the chunks of an area. It bakes nothing. */
  presentIn(area: Bounds): Paint[] {
    return this.paintsIn(this.madePaintings ?? [], area);
  }

  /** As `presentIn`, each with where a picture draws it: as `painted`, but running on beneath what is laid over it. */
  drawnIn(area: Bounds): [material: Paint, mask: Mask][] {
    if (!this.madePaintings) return [];
    const { size, scratch } = this.ground.kit;
    const liesUnder = (material: Material): boolean => !isSolid(material) && !isLaidOver(material);
    const under = (this.underPainting ??= new Painting(size, scratch, OPEN, [this.coater(liesUnder)], this.shapes));
    return this.paintsIn([...this.madePaintings, under], area).map((material) => [
      material,
      liesUnder(this.known[material]!)
        ? this.mask(`under ${material}`, () => under.surveyor((paint) => paint === material))
        : this.painted(material),
    ]);
  }

  /** The shapes of one material whose bounds overlap an area, in paint order. */
  shapesIn(area: Bounds, material: Paint): Shape[] {
    const { name } = this.known[material]!;
    return this.shapes.filter((shape) => shape.material === name && boundsOverlap(keptBounds(shape), area));
  }

  /** Whether a material stands in for a name that the project lacks. */
  isMissing(material: Paint): boolean {
    return !materialNamed(this.project, this.known[material]!.name);
  }

  /** Open where a material lies in its painting, whether it shows or not: a river runs on under the rock. */
  painted(material: Paint): Mask {
    const painting = this.paintings()[isSolid(this.known[material]!) ? ROCK : OPEN]!;
    return this.mask(`painted ${material}`, () => painting.surveyor((paint) => paint === material));
  }

  /** Open where any of some materials shows, with no seam between them: a river ends at the cave's walls. */
  shown(materials: Iterable<Paint>): Mask {
    const chosen = new Set([...materials].sort((a, b) => a - b));
    const isChosen = (paint: Paint): boolean => chosen.has(paint);
    const [open, rock] = this.paintings();
    return this.mask(`shown ${[...chosen].join()}`, () =>
      shownSurveyor(this.ground.createSurveyor(), rock.surveyor(isChosen), open.surveyor(isChosen)),
    );
  }

  /** For the cave to call after an edit. Gives the areas in which either painting changed. */
  repaint(shapes: readonly Shape[], diff: ListDiff, changed: readonly Shape[]): Bounds[] {
    // Paintings that are made now start from the shapes before the edit, so that they can tell what it changed.
    const paintings = changed.some(namesMaterial) ? this.paintings() : (this.madePaintings ?? []);
    this.shapes = shapes;
    const areas = paintings.flatMap((painting) => painting.repaint(shapes, diff));
    if (!this.underPainting) return areas;
    // Boards and rungs are counted from a path's start, so moving one point shifts all that follow.
    const counted = changed.filter((shape) => {
      const material = shape.kind === 'path' && materialOf(this.project, shape);
      return material && isLaidOver(material);
    });
    const redrawn = counted.map((shape) => growBounds(keptBounds(shape), 1));
    return [...areas, ...this.underPainting.repaint(shapes, diff), ...redrawn];
  }

  /** For the cave to call with all the areas that an edit changed, its own included. */
  forget(areas: readonly Bounds[]): void {
    for (const area of areas) this.written.forget(area);
    for (const mask of this.masks.values()) mask.forget(areas);
  }

  private mask(key: string, createSurveyor: () => Surveyor): Mask {
    return this.masks.getOrInsertComputed(key, () => new Mask(this.ground.kit, createSurveyor));
  }

  private paintings(): [open: Painting, rock: Painting] {
    if (this.madePaintings) return this.madePaintings;
    const { project, shapes } = this;
    const { size, scratch } = this.ground.kit;
    const lining = (shape: Shape): Coat | undefined => {
      const material = liningOf(project, shape);
      return material && liningCoatOf(shape, this.paintOf(material));
    };
    return (this.madePaintings = [
      new Painting(size, scratch, OPEN, [this.coater((material) => !isSolid(material))], shapes),
      new Painting(size, scratch, ROCK, [this.coater(isSolid), lining], shapes),
    ]);
  }

  private coater(takes: (material: Material) => boolean): Coater {
    return (shape) => {
      const material = materialOf(this.project, shape);
      return material && takes(material) ? coatOf(shape, this.paintOf(material)) : undefined;
    };
  }

  private paintsIn(paintings: readonly Painting[], area: Bounds): Paint[] {
    const present = new Set<Paint>();
    for (const painting of paintings) {
      forEachChunk(this.ground.kit.size, area, (column, row) => {
        const stack = painting.stackAt(column, row);
        for (const paint of [stack.ground, ...paintsOver(stack)]) present.add(paint);
      });
    }
    return [...present].filter((paint) => paint !== OPEN && paint !== ROCK).sort((a, b) => a - b);
  }

  private paintOf(material: Material): Paint {
    const paint = this.known.findIndex(
      ({ name, behaviour }) => name === material.name && behaviour === material.behaviour,
    );
    if (paint >= 0) return paint;
    if (this.known.length < MOST_PAINTS) return this.known.push(material) - 1;
    throw new InputError(`A level has at most ${MOST_PAINTS} materials, and “${material.name}” is one too many.`);
  }

  /** Starts each cell as the ground of the painting that it shows, and then takes one survey for each other paint. */
  private writeCells(column: number, row: number, survey: ChunkSurvey): true {
    const area = chunkCells(this.ground.kit.size, column, row);
    const { minX, minY, maxX, maxY } = area;
    const { tiles, width } = this.ground.mask.tilesIn(area);
    const cells = this.cells();
    const stacks = this.paintings().map((painting) => painting.stackAt(column, row));
    const grounds = Uint8Array.from(stacks, ({ ground }) => ground);
    for (let y = minY; y < maxY; y++) {
      for (let at = y * width + minX, end = y * width + maxX; at < end; at++) cells[at] = grounds[tiles[at]!]!;
    }
    stacks.forEach((stack, tile) => {
      for (const material of paintsOver(stack)) {
        const { hints } = survey.take(column, row, stack, (paint) => paint === material);
        for (let y = minY; y < maxY; y++) {
          for (let x = minX, at = y * width + x, cell = (y - minY) * SURVEY_SIDE; x < maxX; x++, at++, cell++) {
            if (!(hints[cell]! & ROCKY) && tiles[at] === tile) cells[at] = material;
          }
        }
      }
    });
    return true;
  }
}

/** The paints of a stack other than its ground's. */
function paintsOver({ ground, coats }: Stack): Set<Paint> {
  return new Set(coats.map(({ paint }) => paint).filter((paint) => paint !== ground));
}
