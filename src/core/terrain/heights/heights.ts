import { growBounds, type Bounds } from '../../base/bounds.ts';
import { shapesRock, type Shape } from '../../project/schema/shape.ts';
import type { SampleArea } from '../canvasser/source.ts';
import { chunksAcross, forEachChunk, type Size } from '../grid/chunks.ts';
import { indexShapes, keptBounds } from '../shapes/shape-index.ts';
import type { Surface } from './channels.ts';
import { HEIGHT_REACH, NODE_SPACING, NODES, HeightPainter, PLAIN_HEIGHTS } from './paint-heights.ts';
import type { ChunkHeights, Nodes } from './paint-heights.ts';
import { isRamp } from './ramp.ts';
import { Relief, setsFloor, setsHeights } from './relief.ts';

/** Eight rows of the widest level, and at most 34 MB. */
const CHUNKS_KEPT = 1024;

/**
 * A level's floor and ceiling. A chunk is painted when it is first read.
 * Nodes lie on the even samples, so `>> 1` gives the node at or before a sample.
 */
export class Heights {
  /** Whether every floor is at 0, under the default headroom. Nothing is painted then. */
  isPlain: boolean;
  /** Whether every floor is at 0, whatever the ceilings do. Reading a floor paints nothing then. */
  private isFlat: boolean;
  private relief: Relief;
  private readonly size: Size;
  private readonly chunks = new Map<number, ChunkHeights>();
  private painter: HeightPainter | undefined;

  /** The size is in cells. */
  constructor({ width, height }: Size, shapes: readonly Shape[]) {
    // The last samples blend with a node just past the level's edge.
    this.size = { width: width + 1, height: height + 1 };
    this.relief = new Relief(indexShapes(shapes));
    this.isPlain = !shapes.some(setsHeights);
    this.isFlat = !shapes.some(setsFloor);
  }

  /** Takes a new list and the shapes that came, went or moved. Gives the areas outside which no open ground has changed. */
  repaint(shapes: readonly Shape[], changed: readonly Shape[]): Bounds[] {
    const before = this.relief;
    const after = (this.relief = new Relief(before.index.after(shapes, changed)));
    if (this.isPlain && !changed.some(setsHeights)) return [];
    if (changed.some(setsHeights)) this.isPlain = !shapes.some(setsHeights);
    if (changed.some(setsFloor)) this.isFlat = !shapes.some(setsFloor);

    const touched = new Set(changed.filter(shapesRock));
    const passages = new Set(
      changed.flatMap((shape) => (isRamp(shape) ? [] : after.index.search(keptBounds(shape)).filter(isRamp))),
    );
    for (const passage of passages.difference(touched)) {
      const { floors } = after.rampOf(passage);
      if (before.rampOf(passage).floors.some((floor, station) => floor !== floors[station])) touched.add(passage);
    }
    const areas = [...touched]
      .flatMap((shape) => (isRamp(shape) ? after.rampOf(shape).pieces() : keptBounds(shape)))
      .map((area) => growBounds(area, HEIGHT_REACH + NODE_SPACING));
    for (const area of areas) forEachChunk(this.size, area, (_column, _row, index) => this.chunks.delete(index));
    return areas;
  }

  sample(surface: Surface, column: number, row: number): number {
    if (this.isUntouched(surface)) return PLAIN_HEIGHTS[surface];
    const [left, right] = [column >> 1, (column + 1) >> 1];
    const along = (line: number): number =>
      left === right
        ? this.node(surface, left, line)
        : (this.node(surface, left, line) + this.node(surface, right, line)) / 2;
    return Math.fround(row & 1 ? (along(row >> 1) + along((row >> 1) + 1)) / 2 : along(row >> 1));
  }

  /** As `SampleSource.read`. */
  read(surface: Surface, area: SampleArea, out: Float32Array, stride: number): number | undefined {
    if (this.isUntouched(surface)) return PLAIN_HEIGHTS[surface];
    const [left, top] = [area.column >> 1, area.row >> 1];
    const columns = ((area.column + area.columns) >> 1) - left + 1;
    const rows = ((area.row + area.rows) >> 1) - top + 1;
    const nodes = new Float32Array(columns * rows);
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns;) {
        const inChunk = (left + x) % NODES;
        const count = Math.min(NODES - inChunk, columns - x);
        const source = this.chunkAt(surface, left + x, top + y);
        const [from, to] = [((top + y) % NODES) * NODES + inChunk, y * columns + x];
        for (let at = 0; at < count; at++) nodes[to + at] = typeof source === 'number' ? source : source[from + at]!;
        x += count;
      }
    }
    if (nodes.every((value) => value === nodes[0])) return nodes[0];

    for (let y = 0; y < area.rows; y++) {
      const upper = (((area.row + y) >> 1) - top) * columns - left;
      const lower = upper + ((area.row + y) & 1) * columns;
      for (let x = 0; x < area.columns; x++) {
        const before = (area.column + x) >> 1;
        const next = (area.column + x + 1) >> 1;
        out[y * stride + x] =
          (nodes[upper + before]! + nodes[upper + next]! + (nodes[lower + before]! + nodes[lower + next]!)) / 4;
      }
    }
    return undefined;
  }

  private isUntouched(surface: Surface): boolean {
    return surface === 'floor' ? this.isFlat : this.isPlain;
  }

  private node(surface: Surface, column: number, row: number): number {
    const nodes = this.chunkAt(surface, column, row);
    return typeof nodes === 'number' ? nodes : nodes[(row % NODES) * NODES + (column % NODES)]!;
  }

  private chunkAt(surface: Surface, nodeColumn: number, nodeRow: number): Nodes {
    const [column, row] = [Math.floor(nodeColumn / NODES), Math.floor(nodeRow / NODES)];
    const index = row * chunksAcross(this.size.width) + column;
    let chunk = this.chunks.get(index);
    if (!chunk) {
      if (this.chunks.size === CHUNKS_KEPT) this.chunks.delete(this.chunks.keys().next().value!);
      this.chunks.set(index, (chunk = (this.painter ??= new HeightPainter()).paint(this.relief, column, row)));
    }
    return chunk[surface];
  }
}
