import { createRaster } from '../../../base/raster.ts';
import { drawTile } from '../../../scene/layers/draw-stacks.ts';
import { frameAt, periodOf, type Frame } from '../../../scene/layers/frames.ts';
import { NO_KIND, tileOrigin, type SheetTile, type TileSheet } from '../../../scene/layers/tile-sheet.ts';
import type { Note } from '../../exporter/file.ts';
import type { ExportedScene } from '../../exporter/format.ts';
import { sheetId } from './own-sheets.ts';
import { drawPieces, type Piece } from './pieces.ts';

/** Every graphics card takes a texture of this side. */
const SHEET_PIXELS = 4096;
/** For animations of different lengths in one tile to come round together. */
const MOST_FRAMES = 64;

export interface TileOnSheet {
  sheet: TileSheet;
  tile: number;
}

/** The moments from 0 at which any of the animations changes, up to the end of the loop. */
function changesOf(animations: readonly Frame[][], onCut: () => void): number[] {
  const periods = animations.map(periodOf);
  const fullest = animations.reduce((most, frames) => (frames.length > most.length ? frames : most));
  const times = [0];
  for (let time = 0; time === 0 || periods.some((period) => time % period !== 0); times.push(time)) {
    if (times.length > Math.max(MOST_FRAMES, fullest.length)) {
      onCut();
      return changesOf([fullest], onCut);
    }
    time = Math.min(...animations.map((frames) => frameAt(frames, time).until));
  }
  return times;
}

/**
 * Draws each list of pieces as one tile, on as many new sheets as it takes. An animated tile's frames follow it in its
 * row, as Godot needs them.
 */
export function composeTiles(scene: ExportedScene, lists: readonly Piece[][], note: Note): TileOnSheet[] {
  const { tileSize } = scene;
  const onCut = (): void =>
    note(
      `In “${scene.name}”, animations of different lengths had to share a tile. There all keep the time of the one with most frames.`,
    );
  const changes = lists.map((pieces) => {
    const animations = pieces.map(({ frames }) => frames).filter((frames) => frames !== undefined);
    return animations.length > 0 ? changesOf(animations, onCut) : [0, Infinity];
  });
  const most = Math.floor(SHEET_PIXELS / tileSize);
  const total = changes.reduce((sum, times) => sum + times.length - 1, 0);
  const columns = changes.reduce(
    (widest, times) => Math.max(widest, times.length - 1),
    Math.min(most, Math.ceil(Math.sqrt(total))),
  );
  let next = 0;
  const starts = changes.map(({ length }) => {
    if ((next % columns) + length - 1 > columns) next += columns - (next % columns);
    return (next += length - 1) - (length - 1);
  });

  const rows = Math.ceil(next / columns);
  const sheets = Array.from({ length: rows && Math.ceil(rows / most) }, (_, page) => {
    const height = Math.min(most, rows - page * most);
    return {
      id: sheetId(`Composed ${scene.stem}`, 'composed', scene.id, String(page)),
      name: 'Composed',
      ofOneScene: true as const,
      tileSize,
      columns,
      image: createRaster(columns * tileSize, height * tileSize),
      kinds: [],
      tiles: Array.from({ length: columns * height }, (): SheetTile => ({ kind: NO_KIND })),
    };
  });
  return lists.map((pieces, index) => {
    const [times, start] = [changes[index]!, starts[index]!];
    const [sheet, tile] = [sheets[Math.floor(start / (columns * most))]!, start % (columns * most)];
    const frames = times.slice(0, -1).map((time, frame) => {
      drawTile(sheet.image, drawPieces(pieces, tileSize, time), ...tileOrigin(sheet, tile + frame), 1);
      return { tile: tile + frame, duration: times[frame + 1]! - time };
    });
    const shape = pieces.flatMap((piece) => piece.shape ?? []);
    sheet.tiles[tile] = { kind: NO_KIND, shape, frames: frames.length > 1 ? frames : undefined };
    return { sheet, tile };
  });
}
