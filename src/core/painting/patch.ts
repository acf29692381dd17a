import { boundsOverlap, type Bounds } from '../shapes/bounds.ts';
import { Probe, type Field } from '../shapes/field-types.ts';
import type { Brush } from './brush.ts';
import { CHUNK, NUDGE_X, NUDGE_Y } from './lattice.ts';

/** A patch splits into this many along each side. The root may take twice as many, to save a level. */
const PARTS_ACROSS = 4;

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
  }

  /** A whole level. After changing `brushes` in place, `forget` where. */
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

  forget(area: Bounds): void {
    for (const [key, part] of this.parts) if (boundsOverlap(part.bounds, area)) this.parts.delete(key);
  }

  private createPart(minX: number, minY: number): Patch {
    const side = this.partSize + 1;
    const bounds = { minX, minY, maxX: minX + side, maxY: minY + side };
    const x = minX + side / 2 - NUDGE_X;
    const y = minY + side / 2 - NUDGE_Y;
    const toCorner = side * Math.SQRT1_2;
    const brushes: Brush[] = [];
    const fields: Field[] = [];
    let { onRock } = this;
    for (let index = this.brushes.length - 1; index >= 0; index--) {
      const brush = this.brushes[index]!;
      if (!boundsOverlap(brush.bounds, bounds)) continue;
      let field = this.fields?.[index] ?? brush.field;
      // A shape smaller than the part is placed by its bounds alone.
      if (brush.bounds.maxX - brush.bounds.minX > side || brush.bounds.maxY - brush.bounds.minY > side) {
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
    return new Patch(bounds, this.partSize / PARTS_ACROSS, onRock, brushes.reverse(), fields.reverse());
  }
}
