import { overlapOf, scaleBounds, squareAt, uniteBounds, type Bounds } from '../../base/bounds.ts';
import { changedItems, diffLists } from '../../base/list-diff.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { RED, type Channel, type SampleArea, type SampleSource } from '../canvasser/source.ts';
import { FULL, levelIndex } from '../canvasser/survey.ts';
import { forEachChunk, type Size } from '../grid/chunks.ts';
import { CHUNK, SAMPLES_A_CELL } from '../grid/lattice.ts';
import { Heights } from '../heights/heights.ts';
import { Brush } from './brush.ts';
import { changedStretch } from './changed-stretch.ts';
import { ChunkSurvey } from './chunk-survey.ts';
import { Patch } from './patch.ts';

const CHUNK_SAMPLES = CHUNK * SAMPLES_A_CELL;

/** The last chunk read in each place of a 2x2 pattern, so that reading around a corner repaints none. Paintings share them. */
const surveys: { survey: ChunkSurvey; version?: symbol }[] = [];

/** A level's shapes as a source of samples. Nothing is worked out until it is read. */
export class Painting implements SampleSource {
  readonly width: number;
  readonly height: number;
  readonly heights: Heights;
  private readonly cells: Size;
  private shapes: readonly Shape[];
  /** One for each shape. */
  private readonly brushes: Brush[];
  private readonly root: Patch;
  /** Stands for the shapes as they are now. */
  private version = Symbol();

  /** The size is in cells. Shapes must not be changed in place afterwards. */
  constructor({ width, height }: Size, shapes: readonly Shape[]) {
    this.width = width * SAMPLES_A_CELL;
    this.height = height * SAMPLES_A_CELL;
    this.cells = { width, height };
    this.heights = new Heights(this.cells, shapes);
    this.shapes = shapes;
    this.brushes = shapes.map((shape) => new Brush(shape));
    this.root = Patch.root(Math.max(width, height), true, this.brushes);
  }

  /** Takes a new list of shapes, and gives the areas, in cells, outside which nothing has changed. */
  repaint(shapes: readonly Shape[]): Bounds[] {
    const { brushes, shapes: before } = this;
    const diff = diffLists(before, shapes);
    const { start, removed, origins } = diff;
    const [old, current] = [before.slice(start, start + removed), shapes.slice(start, start + origins.length)];
    const brushOf = new Map(old.map((shape, index) => [shape, brushes[start + index]!]));
    const currentBrushes = current.map((shape) => brushOf.getOrInsertComputed(shape, () => new Brush(shape)));
    const moved = old.length === current.length ? [] : brushes.splice(start).slice(old.length);
    currentBrushes.concat(moved).forEach((brush, index) => (brushes[start + index] = brush));
    this.root.reread(start, start + current.length + moved.length);
    this.shapes = shapes;

    const changed = changedItems(before, shapes, diff);
    if (changed.length === 0) return [];
    this.version = Symbol();
    const stretch =
      old.length === 1 && current.length === 1
        ? changedStretch(old[0]!, current[0]!, [brushOf.get(old[0]!)!, currentBrushes[0]!])
        : undefined;
    const areas = changed.flatMap((shape) => {
      const brush = brushOf.get(shape)!;
      this.root.forget(brush.bounds);
      return this.footprint(brush, overlapOf(brush.bounds, stretch ?? brush.bounds));
    });
    return areas.concat(this.heights.repaint(shapes, changed));
  }

  sample(channel: Channel, column: number, row: number): number {
    if (channel !== RED) return this.heights.sample(channel, column, row);
    const survey = this.survey(Math.floor(column / CHUNK_SAMPLES), Math.floor(row / CHUNK_SAMPLES));
    return survey.levels()[levelIndex(column % CHUNK_SAMPLES, row % CHUNK_SAMPLES)]! / FULL;
  }

  read(channel: Channel, area: SampleArea, out: Float32Array, stride: number): number | undefined {
    if (channel !== RED) return this.heights.read(channel, area, out, stride);
    const [endColumn, endRow] = [area.column + area.columns, area.row + area.rows];
    const samples = { minX: area.column, minY: area.row, maxX: endColumn, maxY: endRow };
    forEachChunk(this.cells, scaleBounds(samples, 1 / SAMPLES_A_CELL), (chunkColumn, chunkRow) => {
      const levels = this.survey(chunkColumn, chunkRow).levels();
      const [left, top] = [chunkColumn * CHUNK_SAMPLES, chunkRow * CHUNK_SAMPLES];
      const { minX, minY, maxX, maxY } = overlapOf(samples, squareAt(left, top, CHUNK_SAMPLES));
      for (let y = minY; y < maxY; y++) {
        const first = (y - area.row) * stride - area.column;
        for (let x = minX; x < maxX; x++) out[first + x] = levels[levelIndex(x - left, y - top)]! / FULL;
      }
    });
    return undefined;
  }

  survey(chunkColumn: number, chunkRow: number): ChunkSurvey {
    const [left, top] = [chunkColumn * CHUNK, chunkRow * CHUNK];
    const slot = (surveys[(chunkRow % 2) * 2 + (chunkColumn % 2)] ??= { survey: new ChunkSurvey() });
    const { survey } = slot;
    if (slot.version !== this.version || survey.left !== left || survey.top !== top) {
      survey.paint(left, top, this.root.chunkAt(left, top));
      slot.version = this.version;
    }
    return survey;
  }

  /** The parts of chunks that a brush reaches within an area. */
  private footprint(brush: Brush, area: Bounds): Bounds[] {
    const alone = Patch.root(Math.max(this.cells.width, this.cells.height), !brush.paintsRock, [brush]);
    const parts: Bounds[] = [];
    forEachChunk(this.cells, area, (column, row) => {
      const [minX, minY] = [column * CHUNK, row * CHUNK];
      const cells = overlapOf(area, squareAt(minX, minY, CHUNK));
      const { fields, onRock } = alone.chunkAt(minX, minY);
      let reached = onRock === brush.paintsRock ? cells : undefined;
      fields![0]?.forEachPiece(cells, brush.lookout, (_piece, part) => {
        if (part.minX < part.maxX && part.minY < part.maxY) reached = uniteBounds(reached ?? part, part);
      });
      if (reached) parts.push(reached);
    });
    return parts;
  }
}
