import { Lightbulb, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { Layer, Shape, Stage } from 'react-konva';
import { clamp } from '../../../../core/base/math.ts';
import { matchesIn, tileSeenAt } from '../../../../core/editing/tiles/rule-traces.ts';
import { partsAt, type RulePath } from '../../../../core/editing/tiles/rules.ts';
import { counted } from '../../../../core/project/names.ts';
import type { Point } from '../../../../core/project/schema/shape.ts';
import { CavePicture } from '../../../canvas/picture/CavePicture.tsx';
import { viewCentre } from '../../../state/camera.ts';
import { committedLevel, useStudio } from '../../../state/store.ts';
import { IconButton } from '../../../widgets/Button.tsx';
import { choosePart, useChosenPart } from './chosen-part.ts';

/** CSS pixels a cell. The least keeps the cells in view few enough to match at every edit. */
const ZOOM = { least: 3, close: 16, most: 64 };
const CLICK_REACH = 4;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function Lights({ cells, zoom, isPlaced }: { cells: Point[]; zoom: number; isPlaced?: boolean }): ReactNode {
  return (
    <Shape
      sceneFunc={({ _context: context }) => {
        const inset = 0.5 / zoom;
        context.beginPath();
        for (const [x, y] of cells) context.rect(x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset);
        Object.assign(context, {
          fillStyle: isPlaced ? '#ffe14a38' : '#38b6ff50',
          strokeStyle: isPlaced ? '#ffe14a' : '#38b6ff',
          lineWidth: 1 / zoom,
        });
        context.fill();
        context.stroke();
      }}
    />
  );
}

/** The open level, lit where a rule matches. It is dragged and zoomed, and a click chooses the rule of a tile. */
export function MatchView({ path }: { path: RulePath }): ReactNode {
  const project = useStudio((state) => state.project);
  const level = useStudio(committedLevel);
  const port = useRef<HTMLDivElement>(null);
  const pressed = useRef<{ at: Point; centre: Point; isDrag: boolean }>(undefined);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [isLit, setLit] = useState(true);
  const [aim, setAim] = useState(() => {
    const { from } = useChosenPart.getState();
    return from && { centre: from, zoom: ZOOM.close };
  });

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry!.contentRect));
    observer.observe(port.current!);
    return () => observer.disconnect();
  }, []);

  const fitting = Math.min(width / level.width, height / level.height, ZOOM.most);
  const { centre: wanted, zoom } =
    aim ??
    (fitting < ZOOM.least
      ? { centre: viewCentre(), zoom: ZOOM.close / 2 }
      : { centre: [level.width / 2, level.height / 2] as Point, zoom: fitting });
  const keptIn = (at: number, side: number, half: number): number =>
    2 * half < side ? clamp(at, half, side - half) : side / 2;
  const centre: Point = [
    keptIn(wanted[0], level.width, width / zoom / 2),
    keptIn(wanted[1], level.height, height / zoom / 2),
  ];
  const [x, y] = [centre[0] - width / zoom / 2, centre[1] - height / zoom / 2];
  const [minX, minY, maxX, maxY] = [
    Math.floor(x),
    Math.floor(y),
    Math.ceil(x + width / zoom),
    Math.ceil(y + height / zoom),
  ];
  const { placed, passedOver } = useMemo(
    () => matchesIn(project, level, path, { minX, minY, maxX, maxY }),
    [project, level, path, minX, minY, maxX, maxY],
  );

  const look = (at: Point, closer = 1): void =>
    setAim({
      centre: at,
      zoom: clamp(zoom * closer, ZOOM.least, ZOOM.most),
    });

  function onPointerMove({ clientX, clientY }: PointerEvent): void {
    const press = pressed.current;
    if (!press) return;
    const [right, down] = [clientX - press.at[0], clientY - press.at[1]];
    press.isDrag ||= Math.abs(right) + Math.abs(down) > CLICK_REACH;
    if (press.isDrag) look([press.centre[0] - right / zoom, press.centre[1] - down / zoom]);
  }

  function onPointerUp({ clientX, clientY, currentTarget }: PointerEvent): void {
    const isClick = pressed.current?.isDrag === false;
    pressed.current = undefined;
    const { left, top } = currentTarget.getBoundingClientRect();
    const seen = isClick && tileSeenAt(project, level, [x + (clientX - left) / zoom, y + (clientY - top) / zoom]);
    const found = seen && { tileset: path.tileset, layer: seen.layer.id, ...seen.tile.by };
    if (found && partsAt(project, found).rule) choosePart(found);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (way) look([centre[0] + (way[0] * 48) / zoom, centre[1] + (way[1] * 48) / zoom]);
  }

  const pointing = {
    role: 'application',
    tabIndex: 0,
    onKeyDown,
    onPointerMove,
    onPointerUp,
    onPointerDown({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
      currentTarget.setPointerCapture(pointerId);
      pressed.current = { at: [clientX, clientY], centre, isDrag: false };
    },
    onPointerCancel: () => (pressed.current = undefined),
    onWheel: ({ deltaY }: { deltaY: number }) => look(centre, Math.exp(-clamp(deltaY, -20, 20) / 100)),
  };
  return (
    <div className="match-view">
      <div ref={port} className="match-port" aria-label="Where it matches" {...pointing}>
        {width > 0 && height > 0 && (
          <Stage width={width} height={height} listening={false}>
            <Layer listening={false}>
              <CavePicture {...{ project, level, width, height }} camera={{ x, y, zoom }} view="tiles" grid={false} />
            </Layer>
            <Layer
              listening={false}
              visible={isLit && path.group !== undefined}
              x={-x * zoom}
              y={-y * zoom}
              scaleX={zoom}
              scaleY={zoom}
            >
              <Lights cells={passedOver} zoom={zoom} />
              <Lights cells={placed} zoom={zoom} isPlaced />
            </Layer>
          </Stage>
        )}
      </div>
      <div className="row">
        <output className="muted grow truncate">
          {counted(placed.length, 'cell')} tiled in view
          {passedOver.length > 0 && `; fits ${passedOver.length.toLocaleString('en')} more, in blue`}
        </output>
        <IconButton icon={Lightbulb} label="Light up matches" aria-pressed={isLit} onClick={() => setLit(!isLit)} />
        <IconButton icon={ZoomOut} label="Zoom the level out" onClick={() => look(centre, 1 / 1.5)} />
        <IconButton icon={ZoomIn} label="Zoom the level in" onClick={() => look(centre, 1.5)} />
        <IconButton icon={Maximize} label="Fit the level" onClick={() => setAim(undefined)} />
      </div>
    </div>
  );
}
