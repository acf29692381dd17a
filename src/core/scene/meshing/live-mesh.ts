import { growBounds, type Bounds } from '../../base/bounds.ts';
import { hypot } from '../../base/math.ts';
import { sameValue } from '../../base/same-value.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { forEachChunk } from '../../terrain/grid/chunks.ts';
import { CHUNK } from '../../terrain/grid/lattice.ts';
import type { ChunkMesh } from './material-parts.ts';
import { HEIGHT_MARGIN, meshChunk } from './mesh-chunk.ts';
import { chunkBox, wallsNear, type Wall } from './wall-lines.ts';

export interface ChunkChange {
  index: number;
  /** Undefined for a chunk that is now solid rock, or too far away. */
  mesh: ChunkMesh | undefined;
}

/** A cave's mesh around a point, kept up to date. It remembers what it has handed out, and not the meshes themselves. */
export class LiveMesh {
  readonly cave: Cave;
  readonly roof: boolean;
  readonly view: Level['view'];
  /** The walls that each chunk was meshed from. */
  private readonly meshed = new Map<number, Wall[]>();
  /** Chunks that an edit touched, and their neighbours: an outline is simplified as a whole, so its far end may move too. */
  private readonly stale = new Set<number>();
  private readonly doubtful = new Set<number>();

  constructor(cave: Cave, roof: boolean, view: Level['view'] = 'top') {
    this.cave = cave;
    this.roof = roof;
    this.view = view;
  }

  /** Takes the areas that `Cave.setShapes` gave. */
  markChanged(areas: readonly Bounds[]): void {
    for (const area of areas) {
      forEachChunk(this.cave, growBounds(area, HEIGHT_MARGIN), (_column, _row, index) => this.stale.add(index));
      forEachChunk(this.cave, growBounds(area, CHUNK + 1), (_column, _row, index) => this.doubtful.add(index));
    }
  }

  /** What has to change for the mesh to be right within `reach` of a point: edits first, then the nearest. Stop at any time. */
  *changes(x: number, y: number, reach: number): Generator<ChunkChange> {
    const { cave, view, meshed, stale, doubtful } = this;
    const wanted: { column: number; row: number; index: number; order: number }[] = [];
    const kept = new Set<number>();
    forEachChunk(cave, growBounds({ minX: x, minY: y, maxX: x, maxY: y }, reach + CHUNK), (column, row, index) => {
      kept.add(index);
      const distance = hypot((column + 0.5) * CHUNK - x, (row + 0.5) * CHUNK - y);
      if (meshed.has(index) ? doubtful.has(index) : distance < reach + CHUNK * Math.SQRT1_2) {
        wanted.push({ column, row, index, order: meshed.has(index) ? -1 : distance });
      }
    });
    for (const index of meshed.keys()) {
      if (kept.has(index)) continue;
      meshed.delete(index);
      yield { index, mesh: undefined };
    }
    for (const { column, row, index } of wanted.sort((a, b) => a.order - b.order)) {
      const walls = wallsNear(cave, chunkBox(cave, column, row));
      doubtful.delete(index);
      if (!stale.delete(index) && sameValue(walls, meshed.get(index))) continue;
      meshed.set(index, walls);
      yield { index, mesh: meshChunk({ cave, view, column, row }, this.roof) };
    }
  }
}
