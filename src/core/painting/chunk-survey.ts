import { EDGED, HALF, INTRICATE, ROCKY, SURVEY_SIDE, type Survey } from '../canvasser/survey.ts';
import type { TileGrid } from '../cave/cave-map.ts';
import { grown } from '../grown.ts';
import { overlapOf, type Bounds } from '../shapes/bounds.ts';
import { Probe, type Piece } from '../shapes/field-types.ts';
import type { Brush } from './brush.ts';
import { BAND, CHUNK, NUDGE_X, NUDGE_Y, SAMPLES_A_CELL } from './lattice.ts';
import type { Patch } from './patch.ts';

const SAMPLE = 1 / SAMPLES_A_CELL;
const CENTRE_TO_CORNER_SAMPLE = (1 - SAMPLE) * Math.SQRT1_2;

/** Each cell has a stack of the edges that pass through it, which ends in one of these. */
const OPEN = 0;
const ROCK = 1;

/** How deep each cell's centre is in rock, while a chunk is being painted. */
const depths = new Float32Array(SURVEY_SIDE * SURVEY_SIDE);
const probe = new Probe();

/** One chunk of the painting. Each cell is classed at its centre, which gives its tile; samples wait until asked for. */
export class ChunkSurvey implements Survey {
  isPlain = true;
  readonly hints = new Uint8Array(SURVEY_SIDE * SURVEY_SIDE);
  /** The chunk's first cell, or -1 while it holds none. */
  left = -1;
  top = -1;
  private readonly topEdges = new Int32Array(SURVEY_SIDE * SURVEY_SIDE);
  /** For each edge in a stack, the one below it and its place in `pieces` and `brushes`. */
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
    this.topEdges.fill(onRock ? ROCK : OPEN);
    this.edgesEnd = ROCK + 1;
    this.pieces.length = this.brushes.length = 0;
    brushes.forEach((brush, index) => {
      const area = overlapOf(cells, brush.bounds);
      fields![index]!.forEachPiece(area, brush.lookout, (piece, part) => this.paintPiece(brush, piece, part));
    });
  }

  levelAt(column: number, row: number): number {
    const { edges } = this;
    let edge = this.topEdges[(row >> 2) * SURVEY_SIDE + (column >> 2)]!;
    probe.x = this.left + (column + 0.5) * SAMPLE - NUDGE_X;
    probe.y = this.top + (row + 0.5) * SAMPLE - NUDGE_Y;
    // From the top down, a wall sets a least depth into the rock and an opening sets a most.
    let least = -BAND;
    let most = BAND;
    for (; edge > ROCK && least < most; edge = edges[edge]!) {
      const brush = this.brushes[edges[edge + 1]!]!;
      brush.measure(this.pieces[edges[edge + 1]!]!, probe);
      if (brush.paintsRock) least = Math.min(Math.max(least, -probe.distance), most);
      else most = Math.max(Math.min(most, probe.distance), least);
    }
    return (HALF + (edge === ROCK ? most : least) * (HALF / BAND)) | 0;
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
    const { hints, topEdges, left, top } = this;
    const firstColumn = Math.floor(area.minX - left) | 0;
    const endColumn = Math.ceil(area.maxX - left) | 0;
    const endRow = Math.ceil(area.maxY - top) | 0;
    const reach = CENTRE_TO_CORNER_SAMPLE + brush.fringe;
    const paint = brush.paintsRock ? ROCK : OPEN;
    const place = this.pieces.push(piece) - 1;
    this.brushes.push(brush);
    if (this.edgesEnd + 2 * topEdges.length > this.edges.length) this.edges = grown(this.edges, 2 * this.edges.length);

    for (let row = Math.floor(area.minY - top) | 0; row < endRow; row++) {
      probe.y = top + row + 0.5 - NUDGE_Y;
      for (let column = firstColumn; column < endColumn; column++) {
        let cell = row * SURVEY_SIDE + column;
        if (topEdges[cell] === paint) continue;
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
        if (distance < 0) for (; cell <= last; cell++) hints[cell] = topEdges[cell] = paint;
      }
    }
  }

  /** The probe is at the cell's centre, and holds the piece's smooth distance. */
  private addEdge(cell: number, brush: Brush, piece: Piece, place: number): void {
    const { hints, topEdges, edges, edgesEnd } = this;
    const below = topEdges[cell]!;
    const paint = brush.paintsRock ? ROCK : OPEN;
    if (brush.roughness) {
      brush.roughness.apply(piece, probe);
      if (Math.abs(probe.distance) > BAND + CENTRE_TO_CORNER_SAMPLE * brush.roughness.steepness) {
        if (probe.distance < 0) hints[cell] = topEdges[cell] = paint;
        return;
      }
    }
    const { distance } = probe;
    const depthBelow = below > ROCK ? depths[cell]! : 2 * below - 1;
    const depth = (depths[cell] = paint === ROCK ? Math.max(depthBelow, -distance) : Math.min(depthBelow, distance));
    const takesTile = distance < 0 || brush.claims?.(brush, piece, probe) === true;
    // Two pieces in a row of one path cannot enclose anything.
    const isJoint =
      below > ROCK && edges[below]! <= ROCK && edges[below + 1] === place - 1 && this.brushes[place - 1] === brush;
    const isIntricate = (piece.isIntricate || (below > ROCK && !isJoint)) && Math.abs(depth) < CENTRE_TO_CORNER_SAMPLE;
    hints[cell] = (takesTile ? paint : hints[cell]! & ROCKY) | EDGED | (isIntricate ? INTRICATE : 0);
    edges[edgesEnd] = below;
    edges[edgesEnd + 1] = place;
    topEdges[cell] = edgesEnd;
    this.edgesEnd = edgesEnd + 2;
  }
}
