import { GRID_POINTS, type Field } from '../shapes/field-types.ts';
import type { Brush } from './brush.ts';
import { BAND, CHUNK, NUDGE_X, NUDGE_Y, ROCK_LEVEL, SAMPLES_A_CELL } from './lattice.ts';

/** Cells along the side of the smallest patch, whose sixteen parts are single cells. */
export const BLOCK = 4;

const ALL_PARTS = 0xffff;
const SAMPLE = 1 / SAMPLES_A_CELL;
const distances = new Float64Array(GRID_POINTS);
const blended = new Float64Array(GRID_POINTS);

/**
 * A square of the level, with only the brushes whose edges pass through it, over plain rock or plain open ground.
 * It splits into 4x4 smaller patches on demand, down to blocks, so cost follows the length of the edges looked at.
 */
export class Patch {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly onRock: boolean;
  /** The topmost comes first. */
  private readonly brushes: readonly Brush[];
  private readonly fields: readonly Field[];
  /** For each brush, the parts that its edge passes through: one bit a part, row by row. */
  private edges: number[] | undefined;
  /** The parts that are rock under those edges. */
  private rockParts = 0;
  private parts: (Patch | undefined)[] | undefined;

  constructor(
    x: number,
    y: number,
    size: number,
    onRock: boolean,
    brushes: readonly Brush[],
    fields: readonly Field[],
  ) {
    this.x = x;
    this.y = y;
    this.size = size;
    this.onRock = onRock;
    this.brushes = brushes;
    this.fields = fields;
  }

  get isPlain(): boolean {
    return this.brushes.length === 0;
  }

  part(index: number): Patch {
    return ((this.parts ??= [])[index] ??= this.createPart(index));
  }

  /** Frees the smaller patches. They are made again when asked for. */
  forgetParts(): void {
    this.parts = undefined;
  }

  /** In a block: which tiles are rock, one bit each. */
  rockTiles(): number {
    const x = this.x + 0.5 - NUDGE_X;
    const y = this.y + 0.5 - NUDGE_Y;
    let rock = this.onRock ? ALL_PARTS : 0;
    for (let index = this.brushes.length - 1; index >= 0; index--) {
      const brush = this.brushes[index]!;
      let taken = brush.claims?.(brush, this.fields[index]!, x, y) ?? 0;
      brush.measure(this.fields[index]!, x, y, 1, distances);
      for (let tile = 0; tile < GRID_POINTS; tile++) taken |= Number(distances[tile]! < 0) << tile;
      rock = brush.paintsRock ? rock | taken : rock & ~taken;
    }
    return rock;
  }

  /** In a block: writes the rock channel for the 4x4 samples of one cell, from `out[at]` on. */
  paintCell(cell: number, out: Float32Array, at: number, stride: number): void {
    const edges = (this.edges ??= this.findEdges());
    const x = this.x + (cell & 3) + SAMPLE / 2 - NUDGE_X;
    const y = this.y + (cell >> 2) + SAMPLE / 2 - NUDGE_Y;
    const ground = (this.rockParts >> cell) & 1 ? BAND : -BAND;
    for (let point = 0; point < GRID_POINTS; point++) blended[point] = ground;
    for (let index = this.deepestEdge(edges, cell); index >= 0; index--) {
      if (!((edges[index]! >> cell) & 1)) continue;
      const brush = this.brushes[index]!;
      brush.measure(this.fields[index]!, x, y, SAMPLE, distances);
      if (brush.paintsRock) {
        for (let point = 0; point < GRID_POINTS; point++)
          blended[point] = Math.max(blended[point]!, Math.min(-distances[point]!, BAND));
      } else {
        for (let point = 0; point < GRID_POINTS; point++)
          blended[point] = Math.min(blended[point]!, Math.max(distances[point]!, -BAND));
      }
    }
    for (let point = 0; point < GRID_POINTS; point++) {
      out[at + (point >> 2) * stride + (point & 3)] = ROCK_LEVEL + blended[point]! * (ROCK_LEVEL / BAND);
    }
  }

  /** The lowest brush that shows in a part, or -1. Below it, edges paint rock on rock or open on open. */
  private deepestEdge(edges: number[], part: number): number {
    const onRock = ((this.rockParts >> part) & 1) === 1;
    let index = edges.length - 1;
    while (index >= 0 && (!((edges[index]! >> part) & 1) || this.brushes[index]!.paintsRock === onRock)) index--;
    return index;
  }

  private createPart(part: number): Patch {
    const edges = (this.edges ??= this.findEdges());
    const size = this.size / 4;
    const x = this.x + (part & 3) * size;
    const y = this.y + (part >> 2) * size;
    const brushes: Brush[] = [];
    const fields: Field[] = [];
    for (let index = 0, deepest = this.deepestEdge(edges, part); index <= deepest; index++) {
      if (!((edges[index]! >> part) & 1)) continue;
      const brush = this.brushes[index]!;
      const field = this.fields[index]!;
      brushes.push(brush);
      fields.push(
        this.isSmall(brush)
          ? field
          : field.near(x + size / 2 - NUDGE_X, y + size / 2 - NUDGE_Y, size * Math.SQRT1_2 + brush.lookout),
      );
    }
    return new Patch(x, y, size, ((this.rockParts >> part) & 1) === 1, brushes, fields);
  }

  /** High in the tree, a shape smaller than a part is placed by its bounds alone. */
  private isSmall({ bounds }: Brush): boolean {
    return this.size > CHUNK && 4 * Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY) < this.size;
  }

  private findEdges(): number[] {
    const step = this.size / 4;
    const farthestSample = (step - SAMPLE) * Math.SQRT1_2;
    const edges: number[] = [];
    let showing = ALL_PARTS;
    for (let index = 0; index < this.brushes.length && showing !== 0; index++) {
      const brush = this.brushes[index]!;
      let touched = this.partsInBounds(brush) & showing;
      if (touched !== 0 && !this.isSmall(brush)) {
        this.fields[index]!.measure(this.x + step / 2 - NUDGE_X, this.y + step / 2 - NUDGE_Y, step, distances);
        const reach = farthestSample + brush.fringe;
        let covered = 0;
        let missed = 0;
        for (let part = 0; part < GRID_POINTS; part++) {
          covered |= Number(distances[part]! < -reach) << part;
          missed |= Number(distances[part]! > reach) << part;
        }
        if (brush.paintsRock) this.rockParts |= covered & showing;
        showing &= ~covered;
        touched &= ~(covered | missed);
      }
      edges.push(touched);
    }
    if (this.onRock) this.rockParts |= showing;
    return edges;
  }

  private partsInBounds({ bounds }: Brush): number {
    const step = this.size / 4;
    let columns = 0;
    let rows = 0;
    for (let line = 0; line < 4; line++) {
      const left = this.x + line * step;
      const top = this.y + line * step;
      if (bounds.maxX > left && bounds.minX < left + step) columns |= 0x1111 << line;
      if (bounds.maxY > top && bounds.minY < top + step) rows |= 0xf << (4 * line);
    }
    return columns & rows;
  }
}
