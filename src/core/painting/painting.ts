import { RED, type Channel, type SampleArea, type SampleSource } from '../canvasser/source.ts';
import { Heights } from '../heights/heights.ts';
import type { Level } from '../project/schema.ts';
import type { Shape } from '../project/shape-schema.ts';
import type { Bounds } from '../shapes/bounds.ts';
import { GRID_POINTS } from '../shapes/field-types.ts';
import { Brush } from './brush.ts';
import { changedItems } from './changed-items.ts';
import { CHUNK, SAMPLES_A_CELL } from './lattice.ts';
import { BLOCK, Patch } from './patch.ts';

/** Two rows of the widest level: tracing a chunk looks into the chunks to its right and below it. */
const CHUNKS_KEPT_SPLIT = 520;
const cellSamples = new Float32Array(GRID_POINTS);

export function visibleShapes(level: Pick<Level, 'layers'>): readonly Shape[] {
  const lists = level.layers.filter((layer) => !layer.hidden).map((layer) => layer.shapes);
  return lists.length === 1 ? lists[0]! : ([] as Shape[]).concat(...lists);
}

/** A level's shapes as a source of samples. Nothing is worked out until it is read. */
export class Painting implements SampleSource {
  readonly width: number;
  readonly height: number;
  readonly heights: Heights;
  private shapes: readonly Shape[];
  private readonly brushes = new WeakMap<Shape, Brush>();
  private readonly splitChunks = new Set<Patch>();
  private root: Patch;

  /** The size is in cells. Shapes must not be changed in place afterwards. */
  constructor(size: { width: number; height: number }, shapes: readonly Shape[]) {
    this.width = size.width * SAMPLES_A_CELL;
    this.height = size.height * SAMPLES_A_CELL;
    this.heights = new Heights(size, shapes);
    this.shapes = shapes;
    this.root = this.patchOf(shapes, true);
  }

  /** Takes a new list of shapes, and gives the areas, in cells, outside which nothing has changed. */
  repaint(shapes: readonly Shape[]): Bounds[] {
    const changed = changedItems(this.shapes, shapes);
    this.shapes = shapes;
    if (changed.length === 0) return [];
    this.root = this.patchOf(shapes, true);
    this.splitChunks.clear();
    return changed.flatMap((shape) => this.footprint(shape)).concat(this.heights.repaint(shapes, changed));
  }

  sample(channel: Channel, column: number, row: number): number {
    if (channel !== RED) return this.heights.sample(channel, column, row);
    const out = new Float32Array(1);
    return this.read(channel, { column, row, columns: 1, rows: 1 }, out, 1) ?? out[0]!;
  }

  read(channel: Channel, area: SampleArea, out: Float32Array, stride: number): number | undefined {
    if (channel !== RED) return this.heights.read(channel, area, out, stride);
    const { column, row, columns, rows } = area;
    const cells = {
      minX: Math.floor(column / SAMPLES_A_CELL),
      minY: Math.floor(row / SAMPLES_A_CELL),
      maxX: Math.ceil((column + columns) / SAMPLES_A_CELL),
      maxY: Math.ceil((row + rows) / SAMPLES_A_CELL),
    };
    const patches = this.patchesIn(this.root, cells, BLOCK, []);
    const { onRock } = patches[0]!;
    if (patches.every((patch) => patch.isPlain && patch.onRock === onRock)) return Number(onRock);

    for (const patch of patches) {
      const left = patch.x * SAMPLES_A_CELL - column;
      const top = patch.y * SAMPLES_A_CELL - row;
      if (patch.isPlain) {
        fillSquare(out, stride, area, left, top, patch.size * SAMPLES_A_CELL, Number(patch.onRock));
        continue;
      }
      for (let cell = 0; cell < GRID_POINTS; cell++) {
        const x = left + (cell & 3) * SAMPLES_A_CELL;
        const y = top + (cell >> 2) * SAMPLES_A_CELL;
        if (x >= 0 && y >= 0 && x + SAMPLES_A_CELL <= columns && y + SAMPLES_A_CELL <= rows) {
          patch.paintCell(cell, out, y * stride + x, stride);
        } else if (x > -SAMPLES_A_CELL && y > -SAMPLES_A_CELL && x < columns && y < rows) {
          patch.paintCell(cell, cellSamples, 0, SAMPLES_A_CELL);
          for (let point = 0; point < GRID_POINTS; point++) {
            fillSquare(out, stride, area, x + (point & 3), y + (point >> 2), 1, cellSamples[point]!);
          }
        }
      }
    }
    return undefined;
  }

  /** Writes the tiles of these cells into the level's row-major grid: 1 for rock, 0 for open. */
  readTiles(cells: Bounds, tiles: Uint8Array): void {
    const stride = this.width / SAMPLES_A_CELL;
    for (const patch of this.patchesIn(this.root, cells, BLOCK, [])) {
      const rock = patch.isPlain ? 0 : patch.rockTiles();
      const left = Math.max(patch.x, cells.minX);
      const right = Math.min(patch.x + patch.size, cells.maxX);
      const bottom = Math.min(patch.y + patch.size, cells.maxY);
      for (let y = Math.max(patch.y, cells.minY); y < bottom; y++) {
        if (patch.size > BLOCK) {
          tiles.fill(Number(patch.onRock), y * stride + left, y * stride + right);
          continue;
        }
        const bits = patch.isPlain ? 0 - Number(patch.onRock) : rock >> ((y - patch.y) * BLOCK);
        for (let x = left; x < right; x++) tiles[y * stride + x] = (bits >> (x - patch.x)) & 1;
      }
    }
  }

  private brushOf(shape: Shape): Brush {
    let brush = this.brushes.get(shape);
    if (!brush) this.brushes.set(shape, (brush = new Brush(shape)));
    return brush;
  }

  private patchOf(shapes: readonly Shape[], onRock: boolean): Patch {
    let size = CHUNK;
    while (size * SAMPLES_A_CELL < Math.max(this.width, this.height)) size *= 4;
    const brushes = shapes.map((shape) => this.brushOf(shape)).reverse();
    return new Patch(
      0,
      0,
      size,
      onRock,
      brushes,
      brushes.map((brush) => brush.field),
    );
  }

  /** The parts of chunks that a shape reaches. */
  private footprint(shape: Shape): Bounds[] {
    const { bounds, paintsRock } = this.brushOf(shape);
    return this.patchesIn(this.patchOf([shape], !paintsRock), bounds, CHUNK, [])
      .filter((patch) => !patch.isPlain || patch.onRock === paintsRock)
      .map(({ x, y, size }) => ({
        minX: Math.max(x, bounds.minX),
        minY: Math.max(y, bounds.minY),
        maxX: Math.min(x + size, bounds.maxX),
        maxY: Math.min(y + size, bounds.maxY),
      }));
  }

  /** Adds the patches that cover an area to `found`: plain ones of any size, and the rest at `size`. */
  private patchesIn(patch: Patch, area: Bounds, size: number, found: Patch[]): Patch[] {
    const step = patch.size / 4;
    const firstColumn = Math.max(0, Math.floor((area.minX - patch.x) / step));
    const firstRow = Math.max(0, Math.floor((area.minY - patch.y) / step));
    const endColumn = Math.min(4, Math.ceil((area.maxX - patch.x) / step));
    const endRow = Math.min(4, Math.ceil((area.maxY - patch.y) / step));
    if (firstColumn >= endColumn || firstRow >= endRow) return found;
    if (patch.isPlain || patch.size === size) {
      found.push(patch);
      return found;
    }
    if (patch.size === CHUNK) this.keepSplit(patch);
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        this.patchesIn(patch.part(row * 4 + column), area, size, found);
      }
    }
    return found;
  }

  private keepSplit(chunk: Patch): void {
    this.splitChunks.add(chunk);
    if (this.splitChunks.size < 2 * CHUNKS_KEPT_SPLIT) return;
    for (const oldest of this.splitChunks.values().take(CHUNKS_KEPT_SPLIT)) {
      oldest.forgetParts();
      this.splitChunks.delete(oldest);
    }
  }
}

function fillSquare(
  out: Float32Array,
  stride: number,
  area: SampleArea,
  left: number,
  top: number,
  size: number,
  value: number,
): void {
  const right = Math.min(left + size, area.columns);
  const bottom = Math.min(top + size, area.rows);
  for (let y = Math.max(top, 0); y < bottom; y++) {
    for (let x = Math.max(left, 0); x < right; x++) out[y * stride + x] = value;
  }
}
