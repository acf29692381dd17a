import type { Bounds } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { lazy } from '../../base/lazy.ts';
import type { ListDiff } from '../../base/list-diff.ts';
import { isSolid, liningOf, materialOf, materialsOf, type MaterialOwner } from '../../project/materials.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { ROCKY, SURVEY_SIDE, type Surveyor } from '../canvasser/survey.ts';
import { ChunkCache, chunkCells, forEachChunk } from '../grid/chunks.ts';
import { Mask, type MaskKit } from '../masks/mask.ts';
import { ChunkSurvey } from '../painting/chunk-survey.ts';
import { coatOf, OPEN, ROCK, type Coat, type Paint } from '../painting/coat.ts';
import { Painting, type Coater } from '../painting/painting.ts';
import type { Stack } from '../painting/patch.ts';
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
    const present = new Set<Paint>();
    for (const painting of this.madePaintings ?? []) {
      forEachChunk(this.ground.kit.size, area, (column, row) => {
        const stack = painting.stackAt(column, row);
        for (const paint of [stack.ground, ...paintsOver(stack)]) present.add(paint);
      });
    }
    return [...present].filter((paint) => paint !== OPEN && paint !== ROCK).sort((a, b) => a - b);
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
    return paintings.flatMap((painting) => painting.repaint(shapes, diff));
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
    const body =
      (ofSolids: boolean): Coater =>
      (shape) => {
        const material = materialOf(project, shape);
        return material && isSolid(material) === ofSolids ? coatOf(shape, this.paintOf(material)) : undefined;
      };
    const lining = (shape: Shape): Coat | undefined => {
      const material = liningOf(project, shape);
      return material && liningCoatOf(shape, this.paintOf(material));
    };
    return (this.madePaintings = [
      new Painting(size, scratch, OPEN, [body(false)], shapes),
      new Painting(size, scratch, ROCK, [body(true), lining], shapes),
    ]);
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
