import { boundsOverlap, squareAt, type Bounds } from '../../base/bounds.ts';
import { grown } from '../../base/bytes.ts';
import { CHUNK, NUDGE_X, NUDGE_Y } from '../grid/lattice.ts';
import type { Field } from '../shapes/field-types.ts';
import type { Probe } from '../shapes/probe.ts';
import type { Coat, Paint } from './coat.ts';

/** A patch splits into this many along each side. The root may take twice as many, to make the tree less deep. */
const PARTS_ACROSS = 4;

/** The box of a shape that lays no coat, which no part overlaps. */
const NOWHERE = squareAt(-2, -2, 0);

/** What shows in a square: one ground paint, and over it only the coats whose edges may cross the square. */
export interface Stack<Entry = Coat> {
  ground: Paint;
  /** From the bottom up. */
  coats: readonly Entry[];
  /** The part of each coat's field that matters here. */
  fields: readonly Field[];
}

/**
 * A square of a painting, with its stack. It splits on demand, down to chunks, so cost follows the length of the edges
 * looked at.
 *
 * A `PlaceIndex` would find the coats whose bounds overlap a chunk, and no more. A patch also drops those that a later
 * coat covers, and cuts each field down to the edges nearby, once for all of its parts. That is what keeps a thousand
 * level-sized shapes, or a stroke of a million points, from being measured in every chunk.
 */
export class Patch {
  /** The square, and the cell more to its right and below that a survey takes in. */
  private readonly bounds: Bounds;
  private readonly ground: Paint;
  /** The root's are its painting's own list, which has gaps. */
  private readonly coats: readonly (Coat | undefined)[];
  /** The root has none: it takes each coat's field whole. */
  private readonly fields: readonly Field[];
  private readonly partSize: number;
  /** minX, minY, maxX, maxY of each coat in whole cells. Making a part scans them all, which is quickest in one array. */
  private boxes = new Int32Array();
  private readonly parts = new Map<number, Patch>();

  private constructor(bounds: Bounds, partSize: number, { ground, coats, fields }: Stack<Coat | undefined>) {
    this.bounds = bounds;
    this.partSize = partSize;
    this.ground = ground;
    this.coats = coats;
    this.fields = fields;
    this.reread(0, coats.length);
  }

  /** A whole level. After changing `coats` in place, say which with `reread`, and `forget` where. */
  static root(side: number, ground: Paint, coats: readonly (Coat | undefined)[]): Patch {
    let partSize = CHUNK;
    while (partSize * 2 * PARTS_ACROSS < side) partSize *= PARTS_ACROSS;
    return new Patch(squareAt(0, 0, side), partSize, { ground, coats, fields: [] });
  }

  /** What shows in the chunk that starts at this cell. The larger parts on the way there are kept. */
  stackAt(x: number, y: number, probe: Probe): Stack {
    const { partSize, ground } = this;
    if (this.coats.length === 0) return { ground, coats: [], fields: [] };
    const left = x - (x % partSize);
    const top = y - (y % partSize);
    if (partSize === CHUNK) return this.stackOfPart(left, top, probe);
    const create = (): Patch =>
      new Patch(squareAt(left, top, partSize + 1), partSize / PARTS_ACROSS, this.stackOfPart(left, top, probe));
    return this.parts.getOrInsertComputed(top * this.bounds.maxX + left, create).stackAt(x, y, probe);
  }

  reread(start: number, end: number): void {
    const { coats } = this;
    if (this.boxes.length < 4 * end) this.boxes = grown(this.boxes, 4 * Math.max(end, this.boxes.length / 2));
    const { boxes } = this;
    for (let index = start; index < end; index++) {
      const { minX, minY, maxX, maxY } = coats[index]?.bounds ?? NOWHERE;
      boxes[4 * index] = Math.floor(minX);
      boxes[4 * index + 1] = Math.floor(minY);
      boxes[4 * index + 2] = Math.ceil(maxX);
      boxes[4 * index + 3] = Math.ceil(maxY);
    }
  }

  forget(area: Bounds): void {
    for (const [key, part] of this.parts) if (boundsOverlap(part.bounds, area)) this.parts.delete(key);
  }

  /** Goes through the coats from the top down, and stops at the first that covers the whole part. */
  private stackOfPart(minX: number, minY: number, probe: Probe): Stack {
    const side = this.partSize + 1;
    const { boxes } = this;
    const maxX = minX + side;
    const maxY = minY + side;
    const x = minX + side / 2 - NUDGE_X;
    const y = minY + side / 2 - NUDGE_Y;
    const toCorner = side * Math.SQRT1_2;
    const coats: Coat[] = [];
    const fields: Field[] = [];
    let { ground } = this;
    for (let index = this.coats.length - 1; index >= 0; index--) {
      const at = 4 * index;
      // The box misses the part if any of four differences is negative. `|` joins their sign bits, which leaves one
      // branch that nearly always goes the same way, in place of four that cannot be predicted.
      if (((maxX - boxes[at]!) | (maxY - boxes[at + 1]!) | (boxes[at + 2]! - minX) | (boxes[at + 3]! - minY)) < 0)
        continue;
      const coat = this.coats[index]!;
      let field = this.fields[index] ?? coat.field;
      // A coat smaller than the part cannot cover it, and is not worth measuring.
      if (boxes[at + 2]! - boxes[at]! > side || boxes[at + 3]! - boxes[at + 1]! > side) {
        field = field.near(x, y, toCorner + coat.lookout);
        field.measure(probe.at(x, y));
        if (probe.distance > toCorner + coat.fringe) continue;
        if (probe.distance < -toCorner - coat.fringe) {
          ground = coat.paint;
          break;
        }
      }
      coats.push(coat);
      fields.push(field);
    }
    // A coat straight on a ground of its own paint does not show.
    while (coats.at(-1)?.paint === ground) fields.length = --coats.length;
    return { ground, coats: coats.reverse(), fields: fields.reverse() };
  }
}
