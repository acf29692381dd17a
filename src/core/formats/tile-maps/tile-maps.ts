import type { TileMap } from '../../generators/kit/tile-map.ts';
import { tileAt, type Tileset } from '../../scene/tiling/tileset.ts';
import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import type { ExportFile } from '../exporter/file.ts';
import type { ExportJob, TileMapWriter } from '../exporter/format.ts';
import { markerMapper } from '../exporter/map-markers.ts';
import { noteTiledPlacements } from '../exporter/notes.ts';
import { sceneryOf } from '../smooth/scenery.ts';

function autoTile(grid: TileGrid, tileset: Tileset): Uint16Array {
  const cells = new Uint16Array(grid.tiles.length);
  for (let row = 0, at = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) cells[at++] = tileAt(tileset, grid, column, row) + 1;
  }
  return cells;
}

/** Exports cave levels through any tile format's writer. */
export function exportTileMaps(job: ExportJob, write: TileMapWriter): ExportFile[] {
  const { project, settings, levels, note } = job;
  const markersOf = markerMapper(job);
  const maps = levels.map((exported): TileMap => {
    const { level, stem, cave } = exported;
    const { id, name, width, height } = level;
    const sheet = exported.tileset();
    const map = { id, name, stem, width, height, sheet, markers: markersOf(level) };
    if (project.style === 'smooth') return { ...map, layers: [], scenery: sceneryOf(job, exported) };
    noteTiledPlacements(job, exported);
    return { ...map, layers: [{ name: 'Cave', cells: () => autoTile(cave().tilesIn(wholeLevel(level)), sheet) }] };
  });
  return write(maps, { title: settings.level === undefined ? project.name : maps[0]!.stem, note });
}
