import type { Bounds } from '../../base/bounds.ts';
import { visibleShapes } from '../../project/layers.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { Canvasser } from '../canvasser/canvasser.ts';
import type { CaveMap, TileGrid } from '../grid/cave-map.ts';
import { chunksAcross, forEachChunk, wholeLevel } from '../grid/chunks.ts';
import { SAMPLES_A_CELL } from '../grid/lattice.ts';
import { linkRegions } from '../outlines/regions.ts';
import { traceChunk, type TracedChunk } from '../outlines/trace-chunk.ts';
import { Painting } from '../painting/painting.ts';

/** A level's cave, kept up to date as its shapes change. A chunk is baked when it is first asked for. */
export class Cave {
  readonly width: number;
  readonly height: number;
  /** The painting as a function of cells. Outlines are traced through it. */
  readonly canvasser: Canvasser;
  private readonly painting: Painting;
  private readonly grid: TileGrid;
  private readonly hasTiles: Uint8Array;
  private readonly traced: (TracedChunk | undefined)[];

  constructor(level: Pick<Level, 'width' | 'height' | 'layers'>) {
    const { width, height } = level;
    this.width = width;
    this.height = height;
    this.painting = new Painting(level, visibleShapes(level));
    this.canvasser = new Canvasser(this.painting, {
      scaleX: SAMPLES_A_CELL,
      centered: true,
      edges: 'clamp',
      blend: 'linear',
    });
    this.grid = { width, height, tiles: new Uint8Array(width * height) };
    this.hasTiles = new Uint8Array(chunksAcross(width) * chunksAcross(height));
    this.traced = Array.from({ length: this.hasTiles.length });
  }

  /** Whether any shape sets a floor or a headroom. */
  get hasHeights(): boolean {
    return !this.painting.heights.isPlain;
  }

  /** Takes the visible shapes after an edit, the unchanged ones being the same objects. Gives the areas that changed. */
  setShapes(shapes: readonly Shape[]): Bounds[] {
    const changed = this.painting.repaint(shapes);
    for (const area of changed) {
      // A chunk's outlines also read the first cells of the next chunk.
      forEachChunk(this, { ...area, minX: area.minX - 1, minY: area.minY - 1 }, (_column, _row, index) => {
        this.hasTiles[index] = 0;
        this.traced[index] = undefined;
      });
    }
    return changed;
  }

  /** The level's grid, right for at least this area. Later edits write to the same array. */
  tilesIn(area: Bounds): TileGrid {
    forEachChunk(this, area, (column, row, index) => this.bakeTiles(column, row, index));
    return this.grid;
  }

  /** The outlines in the chunks that an area overlaps, in row order. */
  chunksIn(area: Bounds): TracedChunk[] {
    const chunks: TracedChunk[] = [];
    forEachChunk(this, area, (column, row, index) => {
      this.bakeTiles(column, row, index);
      chunks.push((this.traced[index] ??= traceChunk(this.canvasser, this, column, row)));
    });
    return chunks;
  }

  toMap(): CaveMap {
    const regions = linkRegions(this.chunksIn(wholeLevel(this)), this);
    return { ...this.grid, tiles: this.grid.tiles.slice(), regions };
  }

  private bakeTiles(column: number, row: number, index: number): void {
    if (this.hasTiles[index]) return;
    this.painting.survey(column, row).writeTiles(this.grid);
    this.hasTiles[index] = 1;
  }
}
