import type { ReactNode } from 'react';
import type { Sheet, TileAddress } from '../../../../core/project/schema/sheet.ts';
import { tileCorner, type SheetGrid } from '../../../../core/scene/layers/art-sheet.ts';
import { useSheetBitmap } from './sheet-picture.ts';
import { blockOf, SheetView, TileBoxes } from './SheetView.tsx';

interface TilePickerProps {
  sheet: Sheet;
  chosen: readonly TileAddress[];
  /** Gets one tile, or a dragged block row by row. */
  onPick: (tiles: TileAddress[], erases: boolean) => void;
  /** Tiles that get a fainter box. */
  marked?: readonly TileAddress[];
  bar?: ReactNode;
}

export function TilePicker(props: TilePickerProps): ReactNode {
  return <BitmapTilePicker {...props} bitmap={useSheetBitmap(props.sheet)} />;
}

function reveal(node: Element | null): void {
  node?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** For art that is not one of the project's sheets. It scrolls to the first chosen tile. */
export function BitmapTilePicker(
  props: Omit<TilePickerProps, 'sheet'> & { sheet: SheetGrid; bitmap: ImageBitmap | null | undefined },
): ReactNode {
  const { sheet, bitmap, chosen, marked = [], onPick, bar } = props;
  const [x, y] = chosen[0] ? tileCorner(sheet, chosen[0]) : [];
  return (
    <SheetView grid={sheet} bitmap={bitmap} bar={bar} onStroke={(stroke) => onPick(blockOf(stroke), stroke.erases)}>
      {({ stroke, spot }) => (
        <>
          {chosen[0] && (
            <rect key={`${x},${y}`} ref={reveal} x={x} y={y} width={sheet.tileWidth} height={sheet.tileHeight} />
          )}
          <TileBoxes grid={sheet} tiles={marked} className="marked" />
          <TileBoxes grid={sheet} tiles={chosen} />
          <TileBoxes grid={sheet} tiles={stroke ? blockOf(stroke) : spot ? [spot.tile] : []} className="pointed" />
        </>
      )}
    </SheetView>
  );
}

interface TileThumbProps {
  grid: SheetGrid;
  bitmap: ImageBitmap | null | undefined;
  tile: TileAddress;
}

/** One tile, in a square of the CSS size `--thumb`. */
export function TileThumb({ grid, bitmap, tile }: TileThumbProps): ReactNode {
  const draw = (canvas: HTMLCanvasElement | null): void => {
    const context = canvas?.getContext('2d');
    context?.reset();
    const [left, top] = tileCorner(grid, tile);
    if (bitmap) context?.drawImage(bitmap, -left, -top);
  };
  return <canvas ref={draw} className="tile-thumb" width={grid.tileWidth} height={grid.tileHeight} aria-hidden />;
}
