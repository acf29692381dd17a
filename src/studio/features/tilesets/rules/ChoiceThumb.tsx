import type { ReactNode } from 'react';
import { boundsOfPoints } from '../../../../core/base/bounds.ts';
import type { Sheet, TileAddress } from '../../../../core/project/schema/sheet.ts';
import { tileCorner } from '../../../../core/scene/layers/art-sheet.ts';
import { useSheetBitmap } from '../parts/sheet-picture.ts';

/** One of a rule's choices: a tile, or a stamp of several. */
export function ChoiceThumb({ sheet, tiles }: { sheet: Sheet; tiles: TileAddress[] }): ReactNode {
  const bitmap = useSheetBitmap(sheet);
  const { tileWidth: width, tileHeight: height } = sheet;
  const { minX, minY, maxX, maxY } = boundsOfPoints(tiles);
  const draw = (canvas: HTMLCanvasElement | null): void => {
    const context = canvas?.getContext('2d');
    context?.reset();
    for (const tile of bitmap ? tiles : []) {
      const [left, top] = [(tile[0] - minX) * width, (tile[1] - minY) * height];
      context?.drawImage(bitmap!, ...tileCorner(sheet, tile), width, height, left, top, width, height);
    }
  };
  const size = { width: (maxX - minX + 1) * width, height: (maxY - minY + 1) * height };
  return <canvas ref={draw} className="tile-thumb" {...size} aria-hidden />;
}
