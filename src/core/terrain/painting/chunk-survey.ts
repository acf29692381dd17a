import { overlapOf, squareAt, type Bounds } from '../../base/bounds.ts';
import { grown } from '../../base/grown.ts';
import {
  EDGED,
  LEVEL_COUNT,
  levelIndex,
  ROCKY,
  STRIDE,
  SURVEY_CELLS,
  SURVEY_SIDE,
  type Survey,
} from '../canvasser/survey.ts';
import type { TileGrid } from '../grid/cave-map.ts';
import { BAND, CELL_REACH, CENTRE_TO_CORNER_SAMPLE, CHUNK, NUDGE_X, NUDGE_Y, SAMPLES_A_CELL } from '../grid/lattice.ts';
import type { Piece } from '../shapes/field-types.ts';
import { Probe } from '../shapes/probe.ts';
import type { Brush } from './brush.ts';
import { centreDistances, edgeCells, paintEdges } from './edge-samples.ts';
import type { Patch } from './patch.ts';

/** The centres of the cells that a piece may change, and which cells they are. */
const centres = new Probe(SURVEY_CELLS);
const cells = new Int32Array(SURVEY_CELLS);

/** A piece that has edges in the chunk. They end at `end` in the survey's list. */
interface Stroke {
  brush: Brush;
  piece: Piece;
  end: number;
}

/** One chunk of the painting. Each cell is classed at its centre, which gives its tile; samples wait until asked for. */
export class ChunkSurvey implements Survey {
  isPlain = true;
  readonly hints = new Uint8Array(SURVEY_CELLS);
  /** The chunk's first cell. */
  left = 0;
  top = 0;
  /** `samples`, two at a time. */
  private readonly pairs = new Int32Array(LEVEL_COUNT / 2);
  readonly samples = new Uint16Array(this.pairs.buffer);
  private hasSamples = false;
  private strokes: Stroke[] = [];
  /** An edge is a piece passing near a cell: these are the cell, and the piece's smooth distance at its centre. */
  private edges = new Int32Array(4096);
  private edgeDistances = new Float32Array(4096);
  private edgeCount = 0;
  /** For an edged cell: twice its first edge that was not painted over, plus `ROCKY` if that lies on rock. */
  private readonly grounds = new Int32Array(SURVEY_CELLS);

  paint(left: number, top: number, { onRock, isPlain, brushes, fields }: Patch): void {
    const whole = squareAt(left, top, SURVEY_SIDE);
    this.left = left;
    this.top = top;
    this.isPlain = isPlain;
    this.hints.fill(onRock ? ROCKY : 0);
    this.hasSamples = false;
    this.strokes = [];
    this.edgeCount = 0;
    brushes.forEach((brush, index) => {
      const area = overlapOf(whole, brush.bounds);
      fields![index]!.forEachPiece(area, brush.lookout, (piece, part) => this.paintPiece(brush, piece, part));
    });
  }

  levels(): Uint16Array {
    if (!this.hasSamples) this.paintSamples();
    return this.samples;
  }

  writeTiles({ tiles, width, height }: TileGrid): void {
    const { hints, left, top } = this;
    const columns = Math.min(CHUNK, width - left);
    for (let row = 0; row < Math.min(CHUNK, height - top); row++) {
      const first = (top + row) * width + left;
      if (this.isPlain) tiles.fill(hints[0]!, first, first + columns);
      else for (let at = 0; at < columns; at++) tiles[first + at] = hints[row * SURVEY_SIDE + at]! & ROCKY;
    }
  }

  private paintPiece(brush: Brush, piece: Piece, area: Bounds): void {
    const paint = brush.paintsRock ? ROCKY : 0;
    this.gatherCentres(area, paint);
    if (centres.count === 0) return;
    const { roughness, claims } = brush;
    piece.measure(centres);
    piece.cede?.(centres, brush.lookout, CELL_REACH);
    roughness?.bays.push(centres);
    const before = this.edgeCount;
    this.classCells(brush, paint);
    if (this.edgeCount > before) this.strokes.push({ brush, piece, end: this.edgeCount });
    if (centres.count === 0) return;

    roughness?.applyOverBays(piece, centres);
    for (let at = 0; at < centres.count; at++) {
      if (centres.distances[at]! < 0 || claims?.(piece, centres, at, roughness)) this.hints[cells[at]!] = paint | EDGED;
    }
  }

  private gatherCentres(area: Bounds, paint: number): void {
    const { hints, left, top } = this;
    const { xs, ys } = centres;
    const firstColumn = Math.floor(area.minX - left) | 0;
    const endColumn = Math.ceil(area.maxX - left) | 0;
    const endRow = Math.ceil(area.maxY - top) | 0;
    let count = 0;
    for (let row = Math.floor(area.minY - top) | 0; row < endRow; row++) {
      const y = top + row + 0.5 - NUDGE_Y;
      for (let column = firstColumn, cell = row * SURVEY_SIDE + column; column < endColumn; column++, cell++) {
        xs[count] = left + column + 0.5 - NUDGE_X;
        ys[count] = y;
        cells[count] = cell;
        count += +(hints[cell] !== paint);
      }
    }
    centres.count = count;
  }

  /** Fills the cells well inside the piece and lists its edges. Leaves in `centres` those whose tile is still in doubt. */
  private classCells({ roughness, claims }: Brush, paint: number): void {
    if (this.edgeCount + SURVEY_CELLS > this.edges.length) {
      this.edges = grown(this.edges, 2 * this.edges.length);
      this.edgeDistances = grown(this.edgeDistances, this.edges.length);
    }
    const { hints, grounds, edges, edgeDistances } = this;
    const { distances, pushes, count } = centres;
    const spread = roughness?.spread ?? 0;
    // The spread is seldom all used, so a rough edge needs less.
    const margin = roughness ? CENTRE_TO_CORNER_SAMPLE + BAND / 2 : CELL_REACH;
    const claimReach = claims ? BAND : 0;
    const isCertain = !roughness && !claims;
    let { edgeCount } = this;
    let doubtful = 0;
    for (let at = 0; at < count; at++) {
      const distance = distances[at]!;
      const bay = roughness ? pushes[at]! : 0;
      // A push into the shape may be held back.
      const least = distance + Math.min(0, bay - spread);
      if (least > margin) continue;
      const most = distance + bay + spread;
      const cell = cells[at]!;
      if (most < -margin) {
        hints[cell] = paint;
        continue;
      }
      const hint = hints[cell]!;
      if (!(hint & EDGED)) grounds[cell] = 2 * edgeCount + hint;
      hints[cell] = (most < 0 ? paint : hint) | EDGED;
      edges[edgeCount] = cell;
      edgeDistances[edgeCount++] = distance;
      if (isCertain) continue;
      centres.move(at, doubtful);
      cells[doubtful] = cell;
      doubtful += +(most >= 0) & +(least <= claimReach);
    }
    this.edgeCount = edgeCount;
    centres.count = doubtful;
  }

  private paintSamples(): void {
    const { hints, grounds, edges, edgeDistances } = this;
    this.hasSamples = true;
    this.paintGround();
    let edge = 0;
    for (const { brush, piece, end } of this.strokes) {
      let count = 0;
      for (; edge < end; edge++) {
        const cell = edges[edge]!;
        edgeCells[count] = cell;
        centreDistances[count] = edgeDistances[edge]!;
        // Kept unless it was painted over. Here and above, counting stands for a branch that could not be predicted.
        count += +((hints[cell]! & EDGED) !== 0) & +(edge >= grounds[cell]! >> 1);
      }
      if (count > 0) paintEdges(brush, piece, count, this);
    }
  }

  /** What lies under the edges. */
  private paintGround(): void {
    const { hints, grounds, pairs } = this;
    const down = STRIDE / 2;
    for (let row = 0, cell = 0; row < SURVEY_SIDE; row++) {
      for (
        let column = 0, at = levelIndex(0, row * SAMPLES_A_CELL) / 2;
        column < SURVEY_SIDE;
        column++, cell++, at += 2
      ) {
        const hint = hints[cell]!;
        const pair = 0 - ((hint & EDGED ? grounds[cell]! : hint) & ROCKY);
        pairs[at] = pairs[at + 1] = pairs[at + down] = pairs[at + down + 1] = pair;
        pairs[at + 2 * down] = pairs[at + 2 * down + 1] = pairs[at + 3 * down] = pairs[at + 3 * down + 1] = pair;
      }
    }
  }
}
