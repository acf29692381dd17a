import { growBounds, type Bounds } from '../../../base/bounds.ts';
import { clamp, lerp } from '../../../base/math.ts';
import { UNITS_A_CELL } from '../../../terrain/grid/lattice.ts';
import type { Mask } from '../../../terrain/masks/mask.ts';
import { joinFragments } from '../../../terrain/outlines/chains.ts';

/** Node spacings from an outline within which a node is measured exactly. More than a diagonal, so both sides are. */
const EXACT_REACH = 1.5;
const FAR = 1e4;

/**
 * The signed distance to a mask's outlines over an area, positive in rock, on a grid of nodes. The painting's own
 * distances will not do for shading: they show the hidden edges of shapes that overlap.
 */
export class EdgeField {
  /** Nodes a cell. */
  readonly density: number;
  /** The cell coordinates of the first node. */
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  readonly distances: Float32Array;
  /** From each node to the nearest point of an outline, in node spacings. */
  private readonly toX: Float32Array;
  private readonly toY: Float32Array;
  /** How far the node is to the rock side of its nearest segment's line. */
  private readonly sides: Float32Array;
  private readonly line: Float64Array;

  constructor(mask: Mask, area: Bounds, density: number) {
    this.density = density;
    // Nodes sit at the same places whatever the area, so pictures of neighbouring areas meet without a seam.
    this.left = (Math.floor(area.minX * density) - 0.5) / density;
    this.top = (Math.floor(area.minY * density) - 0.5) / density;
    this.columns = Math.ceil((area.maxX - this.left) * density) + 2;
    this.rows = Math.ceil((area.maxY - this.top) * density) + 2;
    const count = this.columns * this.rows;
    this.distances = new Float32Array(count).fill(FAR * FAR);
    this.toX = new Float32Array(count).fill(FAR);
    this.toY = new Float32Array(count).fill(FAR);
    this.sides = new Float32Array(count);
    this.line = new Float64Array(this.columns);

    let isEmpty = true;
    for (const { fragments } of joinFragments(mask.chunksIn(growBounds(area, 4 / density)))) {
      for (const { points, start, end } of fragments) {
        for (let at = start; at < end - 2; at += 2) if (this.measureNear(points, at)) isEmpty = false;
      }
    }
    if (isEmpty) {
      const column = clamp(Math.floor((area.minX + area.maxX) / 2), 0, mask.width - 1);
      const row = clamp(Math.floor((area.minY + area.maxY) / 2), 0, mask.height - 1);
      const { tiles } = mask.tilesIn({ minX: column, minY: row, maxX: column + 1, maxY: row + 1 });
      this.distances.fill(tiles[row * mask.width + column] ? FAR : -FAR);
      return;
    }
    this.spread(1);
    this.spread(-1);
    const { distances, sides } = this;
    for (let node = 0; node < count; node++)
      distances[node] = (Math.sqrt(distances[node]!) / density) * (sides[node]! < 0 ? -1 : 1);
  }

  /** Whether no outline is near, and the whole area is rock. */
  get isAllRock(): boolean {
    return this.distances[0] === FAR;
  }

  /** The distance at a point in the area, in cells. */
  at(x: number, y: number): number {
    const { distances, columns } = this;
    const nodeX = clamp((x - this.left) * this.density, 0, columns - 1.001);
    const nodeY = clamp((y - this.top) * this.density, 0, this.rows - 1.001);
    const column = nodeX | 0;
    const row = nodeY | 0;
    const node = row * columns + column;
    const upper = distances[node]! + (distances[node + 1]! - distances[node]!) * (nodeX - column);
    const lower =
      distances[node + columns]! + (distances[node + columns + 1]! - distances[node + columns]!) * (nodeX - column);
    return upper + (lower - upper) * (nodeY - row);
  }

  /** `at` for each of some points on one line. */
  along(xs: Float64Array, y: number, out: Float32Array): void {
    const { distances, columns, left, density, line } = this;
    const nodeY = clamp((y - this.top) * density, 0, this.rows - 1.001);
    for (let column = 0, node = (nodeY | 0) * columns; column < columns; column++, node++) {
      line[column] = lerp(distances[node]!, distances[node + columns]!, nodeY - (nodeY | 0));
    }
    for (let at = 0; at < xs.length; at++) {
      const nodeX = clamp((xs[at]! - left) * density, 0, columns - 1.001);
      out[at] = lerp(line[nodeX | 0]!, line[(nodeX | 0) + 1]!, nodeX - (nodeX | 0));
    }
  }

  /** Measures the nodes around one segment, as squared node spacings. Tells whether there were any. */
  private measureNear(points: Int32Array, at: number): boolean {
    const { distances, sides, density, columns } = this;
    const x = (points[at]! / UNITS_A_CELL - this.left) * density;
    const y = (points[at + 1]! / UNITS_A_CELL - this.top) * density;
    const dx = ((points[at + 2]! - points[at]!) / UNITS_A_CELL) * density;
    const dy = ((points[at + 3]! - points[at + 1]!) / UNITS_A_CELL) * density;
    const inverseLength = 1 / Math.sqrt(dx * dx + dy * dy);
    const firstColumn = Math.max(0, Math.ceil(x + Math.min(dx, 0) - EXACT_REACH));
    const lastColumn = Math.min(columns - 1, Math.floor(x + Math.max(dx, 0) + EXACT_REACH));
    const lastRow = Math.min(this.rows - 1, Math.floor(y + Math.max(dy, 0) + EXACT_REACH));
    let measured = false;
    for (let row = Math.max(0, Math.ceil(y + Math.min(dy, 0) - EXACT_REACH)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const share = clamp(((column - x) * dx + (row - y) * dy) * inverseLength * inverseLength, 0, 1);
        const toX = x + dx * share - column;
        const toY = y + dy * share - row;
        const squared = toX * toX + toY * toY;
        const node = row * columns + column;
        if (squared > EXACT_REACH * EXACT_REACH || squared > distances[node]! + 1e-6) continue;
        const side = (toY * dx - toX * dy) * inverseLength;
        // Two segments are equally near at a corner. The one that the node faces more squarely knows the side.
        if (squared > distances[node]! - 1e-6 && Math.abs(side) <= Math.abs(sides[node]!)) continue;
        distances[node] = squared;
        sides[node] = side;
        this.toX[node] = toX;
        this.toY[node] = toY;
        measured = true;
      }
    }
    return measured;
  }

  /** One sweep, down and right or up and left, in which each node tries the nearest points of the neighbours before it. */
  private spread(direction: 1 | -1): void {
    const { distances, columns, rows } = this;
    for (let row = direction > 0 ? 0 : rows - 1, first = row; row >= 0 && row < rows; row += direction) {
      const start = direction > 0 ? 0 : columns - 1;
      for (let column = start; column >= 0 && column < columns; column += direction) {
        const node = row * columns + column;
        if (distances[node]! <= EXACT_REACH * EXACT_REACH) continue;
        if (column !== start) this.borrow(node, -direction, 0);
        if (row !== first) this.borrow(node, 0, -direction);
      }
      for (let column = columns - 1 - start - direction; column >= 0 && column < columns; column -= direction) {
        const node = row * columns + column;
        if (distances[node]! > EXACT_REACH * EXACT_REACH) this.borrow(node, direction, 0);
      }
    }
  }

  private borrow(node: number, dx: number, dy: number): void {
    const from = node + dy * this.columns + dx;
    const toX = this.toX[from]! + dx;
    const toY = this.toY[from]! + dy;
    const squared = toX * toX + toY * toY;
    if (squared >= this.distances[node]!) return;
    this.distances[node] = squared;
    this.sides[node] = this.sides[from]!;
    this.toX[node] = toX;
    this.toY[node] = toY;
  }
}
