import { EDGED, HALF, INTRICATE, ROCKY, SURVEY_SIDE, type Survey } from '../canvasser/survey.ts';
import type { TileGrid } from '../cave/cave-map.ts';
import { grown } from '../grown.ts';
import { overlapOf, type Bounds } from '../shapes/bounds.ts';
import { Probe, type Piece } from '../shapes/field-types.ts';
import type { Brush } from './brush.ts';
import { BAND, CHUNK, NUDGE_X, NUDGE_Y, SAMPLES_A_CELL } from './lattice.ts';
import { measureCell } from './measure-cell.ts';
import type { Patch } from './patch.ts';

const SAMPLE = 1 / SAMPLES_A_CELL;
const CENTRE_TO_CORNER_SAMPLE = (1 - SAMPLE) * Math.SQRT1_2;

/** The blocks of samples for plain cells. */
const OPEN = 0;
const ROCK = 1;
const CELLS = SURVEY_SIDE * SURVEY_SIDE;
const LEVELS_A_CELL = HALF / BAND;

/** How deep each cell's centre is in rock, while a chunk is being painted. */
const depths = new Float32Array(CELLS);
const distances = new Float64Array(16);
const stack: number[] = [];
const probe = new Probe();

/** One chunk of the painting. Each cell is classed at its centre, which gives its tile; samples wait until asked for. */
export class ChunkSurvey implements Survey {
  isPlain = true;
  readonly hints = new Uint8Array(CELLS);
  /** The chunk's first cell, or -1 while it holds none. */
  left = -1;
  top = -1;
  /** Each cell's block of sixteen in `samples`. Until that is painted, the complement of its top edge's place in `edges`. */
  private readonly blocks = new Int32Array(CELLS);
  /** Depths in rock, cut off at the band. */
  private readonly samples = new Float64Array(16 * (CELLS + 2)).fill(-BAND, 16 * OPEN, 16).fill(BAND, 16 * ROCK, 32);
  private blocksEnd = 0;
  /** For each edge: what `blocks` held before it, its place in `pieces` and `brushes`, and its distance at the centre. */
  private edges = new Int32Array(4096);
  private edgesEnd = 0;
  private readonly pieces: Piece[] = [];
  private readonly brushes: Brush[] = [];

  paint(left: number, top: number, { onRock, isPlain, brushes, fields }: Patch): void {
    const cells = { minX: left, minY: top, maxX: left + SURVEY_SIDE, maxY: top + SURVEY_SIDE };
    this.left = left;
    this.top = top;
    this.isPlain = isPlain;
    this.hints.fill(onRock ? ROCKY : 0);
    this.blocks.fill(onRock ? ROCK : OPEN);
    this.blocksEnd = ROCK + 1;
    this.edgesEnd = 0;
    this.pieces.length = this.brushes.length = 0;
    brushes.forEach((brush, index) => {
      const area = overlapOf(cells, brush.bounds);
      fields![index]!.forEachPiece(area, brush.lookout, (piece, part) => this.paintPiece(brush, piece, part));
    });
  }

  levelAt(column: number, row: number): number {
    const cell = (row >> 2) * SURVEY_SIDE + (column >> 2);
    const block = this.blocks[cell]!;
    const at = ((block < 0 ? this.paintCell(cell) : block) << 4) | ((row & 3) << 2) | (column & 3);
    return (HALF + this.samples[at]! * LEVELS_A_CELL) | 0;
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
    const { hints, blocks, left, top } = this;
    const firstColumn = Math.floor(area.minX - left) | 0;
    const endColumn = Math.ceil(area.maxX - left) | 0;
    const endRow = Math.ceil(area.maxY - top) | 0;
    const reach = CENTRE_TO_CORNER_SAMPLE + brush.fringe;
    const paint = brush.paintsRock ? ROCK : OPEN;
    const place = this.pieces.push(piece) - 1;
    this.brushes.push(brush);
    if (this.edgesEnd + 3 * CELLS > this.edges.length) this.edges = grown(this.edges, 2 * this.edges.length);

    for (let row = Math.floor(area.minY - top) | 0; row < endRow; row++) {
      probe.y = top + row + 0.5 - NUDGE_Y;
      for (let column = firstColumn; column < endColumn; column++) {
        let cell = row * SURVEY_SIDE + column;
        if (blocks[cell] === paint) continue;
        probe.x = left + column + 0.5 - NUDGE_X;
        piece.measure(probe);
        const { distance } = probe;
        if (Math.abs(distance) <= reach) {
          this.addEdge(cell, brush, piece, place);
          continue;
        }
        // The edge is at least this many cells away, so they are all alike.
        const last = cell + (Math.min(Math.abs(distance) - reach, endColumn - column - 1) | 0);
        column += last - cell;
        if (distance < 0) for (; cell <= last; cell++) hints[cell] = blocks[cell] = paint;
      }
    }
  }

  /** The probe is at the cell's centre, and holds the piece's smooth distance. */
  private addEdge(cell: number, brush: Brush, piece: Piece, place: number): void {
    const { hints, blocks, edges, edgesEnd } = this;
    const below = blocks[cell]!;
    const paint = brush.paintsRock ? ROCK : OPEN;
    edges[edgesEnd + 2] = probe.distance * LEVELS_A_CELL;
    if (brush.roughness) {
      brush.roughness.apply(piece, probe);
      if (Math.abs(probe.distance) > BAND + CENTRE_TO_CORNER_SAMPLE * brush.roughness.steepness) {
        if (probe.distance < 0) hints[cell] = blocks[cell] = paint;
        return;
      }
    }
    const { distance } = probe;
    const depthBelow = below < 0 ? depths[cell]! : 2 * below - 1;
    const depth = (depths[cell] = paint === ROCK ? Math.max(depthBelow, -distance) : Math.min(depthBelow, distance));
    const takesTile = distance < 0 || brush.claims?.(brush, piece, probe) === true;
    // Two pieces in a row of one path cannot enclose anything.
    const isJoint =
      below < 0 && edges[~below]! >= 0 && edges[~below + 1] === place - 1 && this.brushes[place - 1] === brush;
    const isIntricate = (piece.isIntricate || (below < 0 && !isJoint)) && Math.abs(depth) < CENTRE_TO_CORNER_SAMPLE;
    hints[cell] = (takesTile ? paint : hints[cell]! & ROCKY) | EDGED | (isIntricate ? INTRICATE : 0);
    edges[edgesEnd] = below;
    edges[edgesEnd + 1] = place;
    blocks[cell] = ~edgesEnd;
    this.edgesEnd = edgesEnd + 3;
  }

  private paintCell(cell: number): number {
    const { edges, samples } = this;
    let under = this.blocks[cell]!;
    let count = 0;
    for (; under < 0; under = edges[~under]!) stack[count++] = ~under;
    const block = (this.blocks[cell] = this.blocksEnd++);
    const row = (cell / SURVEY_SIDE) | 0;
    probe.at(this.left + cell - row * SURVEY_SIDE + SAMPLE / 2 - NUDGE_X, this.top + row + SAMPLE / 2 - NUDGE_Y);

    for (; count > 0; under = block) {
      const edge = stack[--count]!;
      const brush = this.brushes[edges[edge + 1]!]!;
      probe.distance = edges[edge + 2]! / LEVELS_A_CELL;
      measureCell(brush, this.pieces[edges[edge + 1]!]!, probe, distances);
      // A wall is an opening with the depths turned over.
      const sign = brush.paintsRock ? -1 : 1;
      for (let at = 0, from = under << 4, to = block << 4; at < 16; at++) {
        samples[to + at] = sign * Math.min(sign * samples[from + at]!, Math.max(distances[at]!, -BAND));
      }
    }
    return block;
  }
}
