import type { Bounds } from '../../base/bounds.ts';
import { Canvasser } from '../canvasser/canvasser.ts';
import { ROCKY, SURVEY_SIDE, type Surveyor } from '../canvasser/survey.ts';
import type { CaveMap, TileGrid } from '../grid/cave-map.ts';
import { ChunkCache, wholeLevel, type Size } from '../grid/chunks.ts';
import { CHUNK, SAMPLES_A_CELL } from '../grid/lattice.ts';
import type { Heights } from '../heights/heights.ts';
import { linkRegions } from '../outlines/regions.ts';
import type { TracedChunk, Tracer } from '../outlines/tracer.ts';
import type { SurveyScratch } from '../painting/chunk-survey.ts';
import { MaskSource } from './mask-source.ts';

/** What the masks of one level share. */
export interface MaskKit {
  size: Size;
  heights: Heights;
  scratch: SurveyScratch;
  tracer: Tracer;
}

/**
 * A level parted into open ground and rock, as tiles, as outlines and as a function. A chunk is baked when it is first
 * asked for. The cave is one mask. A material's is read as if it were a cave too: open where the material lies.
 */
export class Mask {
  readonly width: number;
  readonly height: number;
  /** The mask as a function of cells: `RED` is under 0.5 where it is open. Outlines are traced through it. */
  readonly canvasser: Canvasser;
  private readonly source: MaskSource;
  private readonly grid: TileGrid;
  private readonly tiled: ChunkCache<true>;
  private readonly traced: ChunkCache<TracedChunk>;

  constructor({ size, heights, tracer }: MaskKit, createSurveyor: () => Surveyor) {
    const { width, height } = size;
    this.width = width;
    this.height = height;
    this.source = new MaskSource(size, heights, createSurveyor);
    this.canvasser = new Canvasser(this.source, {
      scaleX: SAMPLES_A_CELL,
      centered: true,
      edges: 'clamp',
      blend: 'linear',
    });
    this.grid = { width, height, tiles: new Uint8Array(width * height) };
    this.tiled = new ChunkCache(size, (column, row) => this.writeTiles(column, row));
    this.traced = new ChunkCache(size, (column, row) => {
      // The tiles cost next to nothing while the chunk's survey is at hand.
      this.tiled.at(column, row);
      return tracer.trace(this.canvasser, size, column, row);
    });
  }

  /** The level's grid, right for at least this area. Later edits write to the same array. */
  tilesIn(area: Bounds): TileGrid {
    this.tiled.within(area);
    return this.grid;
  }

  /** The outlines in the chunks that an area overlaps, in row order. A chunk is the same object until an edit touches it. */
  chunksIn(area: Bounds): TracedChunk[] {
    return this.traced.within(area);
  }

  toMap(): CaveMap {
    const regions = linkRegions(this.chunksIn(wholeLevel(this)), this);
    return { ...this.grid, tiles: this.grid.tiles.slice(), regions };
  }

  /** For the mask's owner to call with the areas that an edit changed. */
  forget(areas: readonly Bounds[]): void {
    this.source.forget();
    for (const area of areas) {
      this.tiled.forget(area);
      // A chunk's outlines also read the first cells of the next chunk.
      this.traced.forget({ ...area, minX: area.minX - 1, minY: area.minY - 1 });
    }
  }

  private writeTiles(chunkColumn: number, chunkRow: number): true {
    const { tiles, width, height } = this.grid;
    const { hints, isPlain } = this.source.survey(chunkColumn, chunkRow);
    const [left, top] = [chunkColumn * CHUNK, chunkRow * CHUNK];
    const columns = Math.min(CHUNK, width - left);
    for (let row = 0; row < Math.min(CHUNK, height - top); row++) {
      const first = (top + row) * width + left;
      if (isPlain) tiles.fill(hints[0]!, first, first + columns);
      else for (let at = 0; at < columns; at++) tiles[first + at] = hints[row * SURVEY_SIDE + at]! & ROCKY;
    }
    return true;
  }
}
