import type { Level } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { chunksAcross } from '../../terrain/grid/chunks.ts';
import type { ChunkMesh } from './material-parts.ts';
import { meshChunk } from './mesh-chunk.ts';

/** Each chunk of a cave that is not solid rock, row by row, with the roof on. */
export function* meshCave(
  cave: Cave,
  view: Level['view'] = 'top',
): Generator<ChunkMesh & { column: number; row: number }> {
  for (let row = 0; row < chunksAcross(cave.height); row++) {
    for (let column = 0; column < chunksAcross(cave.width); column++) {
      const mesh = meshChunk({ cave, view, column, row }, true);
      if (mesh) yield { ...mesh, column, row };
    }
  }
}
