import { boundsOverlap, type Bounds } from '../../base/bounds.ts';
import { grown } from '../../base/grown.ts';
import { CHUNK, NUDGE_X, NUDGE_Y } from '../grid/lattice.ts';
import type { Field } from '../shapes/field-types.ts';
import { Probe } from '../shapes/probe.ts';
import type { Brush } from './brush.ts';

/** A patch splits into this many along each side. The root may take twice as many, to save a level. */
const PARTS_ACROSS = 4;

const NO_BOXES = new Int32Array();
const probe = new Probe();

/**
 * A square of the level, with only the brushes whose edges may show in it, over plain rock or plain open ground.
 * It splits on demand, down to chunks, so cost follows the length of the edges looked at.
 */
export class Patch {
  /** The square, and the cell more to its right and below that a survey takes in. */
  readonly bounds: Bounds;
  readonly onRock: boolean;
  /** From the bottom up. */
  readonly brushes: readonly Brush[];
  /** The part of each brush's field that matters here. The root has none: it takes them whole. */
  readonly fields: readonly Field[] | undefined;
  private readonly partSize: number;
  /** Each brush's bounds in whole cells, packed, as splitting the root looks at them all. */
  private boxes = NO_BOXES;
  private readonly parts = new Map<number, Patch>();

  private constructor(
    bounds: Bounds,
    partSize: number,
    onRock: boolean,
    brushes: readonly Brush[],
    fields?: readonly Field[],
  ) {
    this.bounds = bounds;
    this.partSize = partSize;
    this.onRock = onRock;
    this.brushes = brushes;
    this.fields = fields;
    if (partSize >= CHUNK) this.reread(0, brushes.length);
  }

  /** A whole level. After changing `brushes` in place, say which with `reread`, and `forget` where. */
  static root(side: number, onRock: boolean, brushes: readonly Brush[]): Patch {
    let partSize = CHUNK;
    while (partSize * 2 * PARTS_ACROSS < side) partSize *= PARTS_ACROSS;
    return new Patch({ minX: 0, minY: 0, maxX: side, maxY: side }, partSize, onRock, brushes);
  }

  get isPlain(): boolean {
    return this.brushes.length === 0;
  }

  /** The patch of the chunk that starts at this cell, or a larger one that is plain. */
  chunkAt(x: number, y: number): Patch {
    const { partSize, isPlain } = this;
    if (isPlain) return this;
    const left = x - (x % partSize);
    const top = y - (y % partSize);
    if (partSize === CHUNK) return this.createPart(left, top);
    return this.parts.getOrInsertComputed(top * 0x10000 + left, () => this.createPart(left, top)).chunkAt(x, y);
  }

  reread(start: number, end: number): void {
    const { brushes } = this;
    if (this.boxes.length < 4 * end) this.boxes = grown(this.boxes, 4 * Math.max(end, this.boxes.length >> 1));
    const { boxes } = this;
    for (let index = start; index < end; index++) {
      const { minX, minY, maxX, maxY } = brushes[index]!.bounds;
      boxes[4 * index] = Math.floor(minX);
      boxes[4 * index + 1] = Math.floor(minY);
      boxes[4 * index + 2] = Math.ceil(maxX);
      boxes[4 * index + 3] = Math.ceil(maxY);
    }
  }

  forget(area: Bounds): void {
    for (const [key, part] of this.parts) if (boundsOverlap(part.bounds, area)) this.parts.delete(key);
  }

  private createPart(minX: number, minY: number): Patch {
    const side = this.partSize + 1;
    const { boxes } = this;
    const maxX = minX + side;
    const maxY = minY + side;
    const x = minX + side / 2 - NUDGE_X;
    const y = minY + side / 2 - NUDGE_Y;
    const toCorner = side * Math.SQRT1_2;
    const brushes: Brush[] = [];
    const fields: Field[] = [];
    let { onRock } = this;
    for (let index = this.brushes.length - 1; index >= 0; index--) {
      const at = 4 * index;
      // Negative if any of them is.
      if (((maxX - boxes[at]!) | (maxY - boxes[at + 1]!) | (boxes[at + 2]! - minX) | (boxes[at + 3]! - minY)) < 0)
        continue;
      const brush = this.brushes[index]!;
      let field = this.fields?.[index] ?? brush.field;
      // A shape smaller than the part is placed by its bounds alone.
      if (boxes[at + 2]! - boxes[at]! > side || boxes[at + 3]! - boxes[at + 1]! > side) {
        field = field.near(x, y, toCorner + brush.lookout);
        field.measure(probe.at(x, y));
        if (probe.distance > toCorner + brush.fringe) continue;
        if (probe.distance < -toCorner - brush.fringe) {
          onRock = brush.paintsRock;
          break;
        }
      }
      brushes.push(brush);
      fields.push(field);
    }
    // Rock on rock, or open on open, does not show.
    while (brushes.at(-1)?.paintsRock === onRock) fields.length = --brushes.length;
    return new Patch(
      { minX, minY, maxX, maxY },
      this.partSize / PARTS_ACROSS,
      onRock,
      brushes.reverse(),
      fields.reverse(),
    );
  }
}
