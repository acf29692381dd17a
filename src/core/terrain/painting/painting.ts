import { growBounds, overlapOf, squareAt, uniteBounds, type Bounds } from '../../base/bounds.ts';
import { changedItems, FRESH, type ListDiff } from '../../base/list-diff.ts';
import type { Shape } from '../../project/schema/shape.ts';
import type { Surveyor } from '../canvasser/survey.ts';
import { forEachChunk, type Size } from '../grid/chunks.ts';
import { CHUNK } from '../grid/lattice.ts';
import { changedStretch } from './changed-stretch.ts';
import { ChunkSurvey, type SurveyScratch } from './chunk-survey.ts';
import type { Coat, Paint } from './coat.ts';
import { Patch, type Stack } from './patch.ts';

/** Gives the coat that a shape lays on a painting, if it lays one. */
export type Coater = (shape: Shape) => Coat | undefined;

/** The ground under a coat that is looked at alone. */
const NO_PAINT: Paint = -1;

/** Shapes laid one over another on a ground, each in its paint. Nothing is worked out until a chunk is asked for. */
export class Painting {
  private readonly size: Size;
  private readonly scratch: SurveyScratch;
  private readonly coaters: readonly Coater[];
  /** An entry for each shape and coater, gaps included, so that a diff of the shapes is a diff of these too. */
  private readonly coats: (Coat | undefined)[] = [];
  private readonly root: Patch;

  /** Shapes must not be changed in place afterwards. */
  constructor(size: Size, scratch: SurveyScratch, ground: Paint, coaters: readonly Coater[], shapes: readonly Shape[]) {
    this.size = size;
    this.scratch = scratch;
    this.coaters = coaters;
    for (const shape of shapes) for (const coater of coaters) this.coats.push(coater(shape));
    this.root = Patch.root(Math.max(size.width, size.height), ground, this.coats);
  }

  /** Takes the shapes after an edit, and how they differ from the last. Gives the areas outside which nothing has changed. */
  repaint(shapes: readonly Shape[], { start, removed, origins }: ListDiff): Bounds[] {
    const { coats, coaters } = this;
    const first = start * coaters.length;
    const old = coats.slice(first, first + removed * coaters.length);
    const current: (Coat | undefined)[] = [];
    origins.forEach((origin, at) => {
      coaters.forEach((coater, turn) => {
        current.push(origin === FRESH ? coater(shapes[start + at]!) : coats[origin * coaters.length + turn]);
      });
    });
    const shifted = old.length === current.length ? [] : coats.splice(first).slice(old.length);
    current.concat(shifted).forEach((coat, at) => (coats[first + at] = coat));
    this.root.reread(first, first + current.length + shifted.length);

    const [was, now] = [old.filter((coat) => !!coat), current.filter((coat) => !!coat)];
    const isOneForOne = removed === 1 && origins.length === 1;
    const stretch = isOneForOne && was[0] && now[0] ? changedStretch(was[0], now[0]) : undefined;
    return changedItems(was, now).flatMap((coat) => {
      this.root.forget(coat.bounds);
      return this.footprint(coat, stretch ? overlapOf(coat.bounds, growBounds(stretch, coat.fringe)) : coat.bounds);
    });
  }

  stackAt(chunkColumn: number, chunkRow: number): Stack {
    return this.root.stackAt(chunkColumn * CHUNK, chunkRow * CHUNK, this.scratch.point);
  }

  /** Surveys the mask that is open where some paints show. Each surveyor has buffers of its own. */
  surveyor(isOpen: (paint: Paint) => boolean): Surveyor {
    const survey = new ChunkSurvey(this.scratch);
    return (column, row) => survey.take(column, row, this.stackAt(column, row), isOpen);
  }

  /** The parts of chunks that a coat reaches within an area. For a long diagonal stroke, that is far less than its bounds. */
  private footprint(coat: Coat, area: Bounds): Bounds[] {
    const alone = Patch.root(Math.max(this.size.width, this.size.height), NO_PAINT, [coat]);
    const parts: Bounds[] = [];
    forEachChunk(this.size, area, (column, row) => {
      const [minX, minY] = [column * CHUNK, row * CHUNK];
      const cells = overlapOf(area, squareAt(minX, minY, CHUNK));
      const { fields, ground } = alone.stackAt(minX, minY, this.scratch.point);
      let reached = ground === coat.paint ? cells : undefined;
      fields[0]?.forEachPiece(cells, coat.lookout, (_piece, part) => {
        if (part.minX < part.maxX && part.minY < part.maxY) reached = uniteBounds(reached ?? part, part);
      });
      if (reached) parts.push(reached);
    });
    return parts;
  }
}
