import { stampSize, type Stamp } from '../../../core/editing/tiles/hand-tile-stamps.ts';
import { tilePicture, type ArtSheet } from '../../../core/scene/layers/art-sheet.ts';
import { flipsOf } from '../../../core/scene/tiling/hand-tiles.ts';
import { createMemory } from '../../../core/scene/tiling/memory.ts';
import { artSheet } from './tile-brush.ts';

/** Pixels a side. A larger stamp is drawn coarser. */
const LARGEST = 2048;

const pictures = createMemory<OffscreenCanvas>(4);

function draw(stamp: Stamp, sheets: Map<string | undefined, ArtSheet | undefined>): OffscreenCanvas {
  const [width, height] = stampSize(stamp);
  const finest = Math.max(1, ...sheets.values().map((sheet) => sheet?.cellSize ?? 1));
  const size = Math.max(1, Math.min(finest, Math.floor(LARGEST / Math.max(width, height))));
  const canvas = new OffscreenCanvas(width * size, height * size);
  const context = canvas.getContext('2d')!;
  const known = new Map<string, OffscreenCanvas>();
  for (const [row, places] of stamp.rows.entries()) {
    for (const [column, faces] of places.entries()) {
      for (const face of faces) {
        const sheet = sheets.get(face.sheet);
        if (!sheet || !face.tile) continue;
        const tile = known.getOrInsertComputed(JSON.stringify(face), () => {
          const { data, width, height } = tilePicture({ sheet, tile: face.tile!, flips: flipsOf(face) }, size);
          const made = new OffscreenCanvas(width, height);
          made.getContext('2d')!.putImageData(new ImageData(data, width), 0, 0);
          return made;
        });
        context.drawImage(tile, column * stamp.step[0] * size, (row + 1) * stamp.step[1] * size - tile.height);
      }
    }
  }
  return canvas;
}

/** A stamp as it will look, for previews. */
export function stampPicture(stamp: Stamp): OffscreenCanvas {
  const ids = new Set(stamp.rows.flat(2).map(({ sheet }) => sheet));
  const sheets = new Map(ids.values().map((id) => [id, artSheet(id)]));
  return pictures([stamp, ...sheets.values()], () => draw(stamp, sheets));
}
