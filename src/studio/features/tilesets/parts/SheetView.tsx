import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../../../core/base/math.ts';
import type { TileAddress } from '../../../../core/project/schema/sheet.ts';
import { gridSize, tileCorner, type SheetGrid } from '../../../../core/scene/layers/art-sheet.ts';
import { BitmapCanvas } from '../../../widgets/BitmapCanvas.tsx';
import { IconButton } from '../../../widgets/Button.tsx';
import './sheet-view.css';

const ZOOMS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 1.5, 2, 3, 4, 5, 6, 8, 12, 16];
/** Screen pixels. Closer lines than this would hide the art. */
const FINEST_GRID = 5;
/** Screen pixels. A sheet that is pointed at starts no smaller, even if it must scroll. */
const SMALLEST_TILE = 27;
export const ARROWS: Record<string, TileAddress> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Spot {
  tile: TileAddress;
  /** From 0 to 1, across and down the tile. */
  within: [number, number];
}

/** Where the pointer has been since it was pressed. From the keys, Shift and the arrows make one, and Space ends it. */
export interface Stroke {
  spots: Spot[];
  /** With the right button, or with Delete. */
  erases: boolean;
}

interface SheetViewProps {
  label?: string;
  grid: SheetGrid;
  /** Null for a picture that cannot be read. */
  bitmap: ImageBitmap | null | undefined;
  /** The arrow keys stop at this many places across a tile. */
  steps?: number;
  /** Without it the sheet is only shown. */
  onStroke?: (stroke: Stroke) => void;
  /** SVG in the sheet's pixels. It is given the stroke under way, or else the spot that is pointed at. */
  children?: (live: { stroke?: Stroke; spot?: Spot }) => ReactNode;
  /** Beside the zoom buttons. */
  bar?: ReactNode;
}

/** The tiles of the rectangle that a stroke spans, row by row. */
export function blockOf({ spots }: Stroke): TileAddress[] {
  const [[x1, y1], [x2, y2]] = [spots[0]!.tile, spots.at(-1)!.tile];
  const from = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, n) => Math.min(a, b) + n);
  return from(y1, y2).flatMap((row) => from(x1, x2).map((column): TileAddress => [column, row]));
}

export function TileBoxes(props: { grid: SheetGrid; tiles: readonly TileAddress[]; className?: string }): ReactNode {
  const { grid, tiles, className = 'chosen' } = props;
  const box = (tile: TileAddress): string =>
    `M${tileCorner(grid, tile).join()}h${grid.tileWidth}v${grid.tileHeight}h${-grid.tileWidth}z`;
  return <path className={className} d={tiles.map(box).join('')} />;
}

function gridLines(grid: SheetGrid, columns: number, rows: number): string {
  const { tileWidth, tileHeight, margin, spacing } = grid;
  const [right, bottom] = tileCorner(grid, [columns, rows]).map((end) => end - spacing);
  const edges = (count: number, size: number): number[] => [
    ...new Set(Array.from({ length: count }, (_, n) => margin + n * (size + spacing)).flatMap((at) => [at, at + size])),
  ];
  return [
    ...edges(columns, tileWidth).map((x) => `M${x},${margin}V${bottom}`),
    ...edges(rows, tileHeight).map((y) => `M${margin},${y}H${right}`),
  ].join('');
}

/** A sheet with its grid over it, to zoom into and point at. It fills the box that it is put in. */
export function SheetView({
  label = 'Sheet',
  grid,
  bitmap,
  steps = 1,
  onStroke,
  children,
  bar,
}: SheetViewProps): ReactNode {
  const port = useRef<HTMLDivElement>(null);
  const cursor = useRef<SVGRectElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [chosenZoom, setZoom] = useState<number | 'fit'>();
  const [spot, setSpot] = useState<Spot>();
  const [stroke, setStroke] = useState<Stroke>();
  const [byKeys, setByKeys] = useState(false);
  const { width, height } = bitmap ?? { width: 1, height: 1 };
  const { columns, rows } = gridSize(grid, { width, height });
  const fitting = Math.max(ZOOMS[0]!, Math.min(room.width / width, room.height / height, ZOOMS.at(-1)!));
  const pointable = onStroke ? SMALLEST_TILE / Math.min(grid.tileWidth, grid.tileHeight) : 0;
  const zoom = chosenZoom === 'fit' ? fitting : (chosenZoom ?? Math.max(fitting, Math.min(pointable, ZOOMS.at(-1)!)));
  const zoomBy = (by: number): void =>
    setZoom((by > 0 ? ZOOMS.find((each) => each > zoom) : ZOOMS.findLast((each) => each < zoom)) ?? zoom);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry!.contentRect));
    // By its border box, which stays the same when scroll bars come.
    observer.observe(port.current!, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const mounted = new AbortController();
    const wheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(-Math.sign(event.deltaY));
    };
    // React's own listener is passive, and could not keep the page from zooming.
    port.current!.addEventListener('wheel', wheel, { passive: false, signal: mounted.signal });
    return () => mounted.abort();
  });
  useEffect(() => {
    if (spot) cursor.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [spot]);

  /** `across` and `down` are in tiles. */
  function spotAt(across: number, down: number): Spot {
    const tile: TileAddress = [clamp(Math.floor(across), 0, columns - 1), clamp(Math.floor(down), 0, rows - 1)];
    return { tile, within: [clamp(across - tile[0], 0, 0.999), clamp(down - tile[1], 0, 0.999)] };
  }

  function pointed({ currentTarget, clientX, clientY }: PointerEvent): Spot {
    const { left, top } = currentTarget.getBoundingClientRect();
    const inTiles = (pixels: number, size: number): number => (pixels / zoom - grid.margin) / (size + grid.spacing);
    return spotAt(inTiles(clientX - left, grid.tileWidth), inTiles(clientY - top, grid.tileHeight));
  }

  function moveTo(next: Spot, from: Stroke | undefined, keyed: boolean): void {
    setSpot(next);
    setByKeys(keyed);
    setStroke(from && { ...from, spots: [...from.spots, next] });
  }

  function finish(done: Stroke | undefined): void {
    setStroke(undefined);
    if (done) onStroke?.(done);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const here = spot ?? spotAt(0.5, 0.5);
    const started = stroke ?? { spots: [here], erases: false };
    const along = (axis: 0 | 1): number =>
      (Math.floor((here.tile[axis] + here.within[axis]) * steps) + ARROWS[key]![axis] + 0.5) / steps;
    if (ctrlKey || metaKey) return;
    if (['+', '=', '-'].includes(key)) zoomBy(key === '-' ? -1 : 1);
    else if (key in ARROWS) moveTo(spotAt(along(0), along(1)), shiftKey ? started : undefined, true);
    else if ([' ', 'Enter'].includes(key)) finish(started);
    else if (['Delete', 'Backspace'].includes(key)) finish({ ...started, erases: true });
    else if (key === 'Escape' && stroke) finish(undefined);
    else return;
    event.preventDefault();
  }

  const pointing = onStroke &&
    columns * rows > 0 && {
      role: 'application',
      tabIndex: 0,
      'aria-description': 'Arrows move, Shift and arrows drag, Space chooses, and Delete erases.',
      // Escape ends the stroke, and leaves the dialog open.
      'data-typing': stroke && '',
      onKeyDown,
      onFocus: ({ currentTarget }: { currentTarget: Element }) =>
        currentTarget.matches(':focus-visible') && moveTo(spot ?? spotAt(0.5, 0.5), stroke, true),
      onPointerDown(event: PointerEvent) {
        if (event.button === 1) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        moveTo(pointed(event), { spots: [], erases: event.button === 2 }, false);
      },
      onPointerMove: (event: PointerEvent) => moveTo(pointed(event), byKeys ? undefined : stroke, false),
      onPointerUp: () => finish(stroke),
      onPointerCancel: () => finish(undefined),
      onPointerLeave: () => byKeys || setSpot(undefined),
      onContextMenu: (event: { preventDefault(): void }) => event.preventDefault(),
    };
  const [x = 0, y = 0] =
    spot?.within.map(
      (share, axis) =>
        tileCorner(grid, spot.tile)[axis]! +
        (Math.floor(share * steps) / steps) * (axis ? grid.tileHeight : grid.tileWidth),
    ) ?? [];

  return (
    <div className="sheet-view">
      <div className="sheet-port" ref={port}>
        {bitmap === null && <p className="problem">The sheet’s picture is missing or damaged.</p>}
        {bitmap && (
          <div
            className="sheet-paper"
            aria-label={label}
            style={{ width: width * zoom, height: height * zoom }}
            {...pointing}
          >
            <BitmapCanvas bitmap={bitmap} />
            <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
              {Math.min(grid.tileWidth, grid.tileHeight) * zoom >= FINEST_GRID && (
                <path className="grid" d={gridLines(grid, columns, rows)} />
              )}
              {children?.({ stroke, spot })}
              {spot && byKeys && (
                <rect
                  ref={cursor}
                  className="cursor"
                  x={x}
                  y={y}
                  width={grid.tileWidth / steps}
                  height={grid.tileHeight / steps}
                />
              )}
            </svg>
          </div>
        )}
      </div>
      <div className="row">
        <div className="row grow">{bar}</div>
        <output className="muted" aria-live={byKeys ? 'polite' : 'off'}>
          {spot?.tile.join(', ')}
        </output>
        <IconButton icon={ZoomOut} label="Zoom the sheet out" onClick={() => zoomBy(-1)} />
        <IconButton icon={ZoomIn} label="Zoom the sheet in" onClick={() => zoomBy(1)} />
        <IconButton icon={Maximize} label="Fit the sheet" onClick={() => setZoom('fit')} />
      </div>
    </div>
  );
}
