import { RadioGroup } from 'radix-ui';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../../core/base/math.ts';
import { sameValue } from '../../../core/base/same-value.ts';
import { collisionPresets, type Polygon } from '../../../core/editing/tiles/collision-presets.ts';
import type { Sheet, TileAddress } from '../../../core/project/schema/sheet.ts';
import { Tooltip } from '../../widgets/Tooltip.tsx';
import { ARROWS } from './parts/SheetView.tsx';
import { TileThumb } from './parts/TilePicker.tsx';

interface CollisionEditorProps {
  sheet: Sheet;
  bitmap: ImageBitmap | null | undefined;
  tile: TileAddress;
  polygons: Polygon[];
  onChange: (polygons: Polygon[]) => void;
}

/** A tile's own shape: presets, and points that are dragged in whole pixels. */
export function CollisionEditor({ sheet, bitmap, tile, polygons, onChange }: CollisionEditorProps): ReactNode {
  const { tileWidth: width, tileHeight: height } = sheet;
  const [drag, setDrag] = useState<{ polygons: Polygon[]; shape: number; point: number }>();
  const shown = drag?.polygons ?? polygons;
  const presets = [
    { name: 'No shape of its own', shapes: [] },
    ...collisionPresets(sheet).map(({ name, polygon }) => ({ name, shapes: [polygon] })),
  ];
  const inTile = (x: number, y: number): Polygon[number] => [
    clamp(Math.round(x), 0, width),
    clamp(Math.round(y), 0, height),
  ];
  const midway = (points: Polygon, index: number): Polygon[number] => {
    const [from, to] = [points[index]!, points[(index + 1) % points.length]!];
    return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  };
  const split = (shape: number, point: number): Polygon[] =>
    polygons.with(shape, polygons[shape]!.toSpliced(point + 1, 0, midway(polygons[shape]!, point)));

  function remove(shape: number, point: number): void {
    if (polygons[shape]!.length > 3) onChange(polygons.with(shape, polygons[shape]!.toSpliced(point, 1)));
  }

  function grab(event: PointerEvent, held: NonNullable<typeof drag>): void {
    if (event.button !== 0) return;
    event.currentTarget.parentElement!.setPointerCapture(event.pointerId);
    setDrag(held);
  }

  function move({ currentTarget, clientX, clientY }: PointerEvent): void {
    if (!drag) return;
    const box = currentTarget.getBoundingClientRect();
    const to = inTile(((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height);
    setDrag({ ...drag, polygons: drag.polygons.with(drag.shape, drag.polygons[drag.shape]!.with(drag.point, to)) });
  }

  function drop(): void {
    if (drag) onChange(drag.polygons);
    setDrag(undefined);
  }

  function onKey(event: KeyboardEvent, shape: number, point: number): void {
    const [x, y] = polygons[shape]![point]!;
    const step = ARROWS[event.key];
    if (step) onChange(polygons.with(shape, polygons[shape]!.with(point, inTile(x + step[0], y + step[1]))));
    else if (['Delete', 'Backspace'].includes(event.key)) remove(shape, point);
    else if (event.key === 'Enter') onChange(split(shape, point));
    else return;
    event.preventDefault();
  }

  const placed = ([x, y]: Polygon[number]): object => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
  });
  const outline = (shapes: Polygon[]): ReactNode => (
    <svg className="diagram" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <path className="marks" d={shapes.map((points) => `M${points.join(' ')}z`).join('')} />
    </svg>
  );
  const scale = 128 / Math.max(width, height);
  return (
    <>
      <RadioGroup.Root
        className="diagrams"
        aria-label="Collision shape"
        value={presets.find(({ shapes }) => sameValue(shapes, polygons))?.name ?? ''}
        onValueChange={(chosen) => onChange(presets.find(({ name }) => name === chosen)!.shapes)}
      >
        {presets.map(({ name, shapes }) => (
          <Tooltip key={name} text={name}>
            <RadioGroup.Item value={name} aria-label={name}>
              {outline(shapes)}
            </RadioGroup.Item>
          </Tooltip>
        ))}
      </RadioGroup.Root>
      <div
        className="collision-board"
        style={{ width: width * scale, height: height * scale }}
        onPointerMove={move}
        onPointerUp={drop}
        onPointerCancel={() => setDrag(undefined)}
      >
        <TileThumb grid={sheet} bitmap={bitmap} tile={tile} />
        {outline(shown)}
        {shown.flatMap((points, shape) =>
          points.flatMap((at, point) => [
            <span
              key={`${shape} ${point} +`}
              className="midway"
              style={placed(midway(points, point))}
              onPointerDown={(event) => grab(event, { polygons: split(shape, point), shape, point: point + 1 })}
            />,
            <button
              key={`${shape} ${point}`}
              type="button"
              aria-label={`Point at ${at.join(', ')}`}
              title="Arrows move it, Enter adds one after it, and Delete removes it."
              style={placed(at)}
              onPointerDown={(event) => grab(event, { polygons, shape, point })}
              onKeyDown={(event) => onKey(event, shape, point)}
              onContextMenu={(event) => {
                event.preventDefault();
                remove(shape, point);
              }}
            />,
          ]),
        )}
      </div>
    </>
  );
}
