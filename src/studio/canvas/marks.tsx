import type { ReactNode } from 'react';
import { Circle, Shape } from 'react-konva';
import type { Outline } from '../../core/editing/objects/object-kind.ts';
import type { Point } from '../../core/project/schema/shape.ts';
import { useZoom } from '../state/camera.ts';

// Each mark is one Konva node, however many things it shows, and keeps its size on screen.

/** Cool, to stand out from warm stone, black rock and white paper alike. */
const MARK_COLOR = '#38b6ff';
/** In CSS pixels: the ring around a thing with no size. */
const POINT_RADIUS = 16;
const HALO = '#04121c80';

export function Outlines({
  outlines,
  faint,
  tinted,
}: {
  outlines: Outline[];
  faint?: boolean;
  tinted?: boolean;
}): ReactNode {
  const pixel = 1 / useZoom();
  return (
    <Shape
      sceneFunc={({ _context: context }) => {
        context.beginPath();
        for (const { points, closed } of outlines) {
          const [firstX, firstY] = points[0]!;
          if (points.every(([x, y]) => x === firstX && y === firstY)) {
            context.moveTo(firstX + POINT_RADIUS * pixel, firstY);
            context.arc(firstX, firstY, POINT_RADIUS * pixel, 0, 2 * Math.PI);
            continue;
          }
          points.forEach(([x, y], index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
          // closePath takes longer the more the path holds.
          if (closed) context.lineTo(firstX, firstY);
        }
        context.fillStyle = `${MARK_COLOR}1f`;
        if (tinted) context.fill();
        if (!faint) {
          Object.assign(context, { strokeStyle: HALO, lineWidth: 3 * pixel, lineJoin: 'round' });
          context.stroke();
        }
        Object.assign(context, { strokeStyle: MARK_COLOR, lineWidth: (faint ? 1 : 1.5) * pixel });
        context.stroke();
      }}
    />
  );
}

export function Dots({
  points,
  size = 8,
  square,
  filled,
}: {
  points: Point[];
  size?: number;
  square?: boolean;
  filled?: boolean;
}): ReactNode {
  const pixel = 1 / useZoom();
  const side = size * pixel;
  return (
    <Shape
      sceneFunc={({ _context: context }) => {
        const [fillStyle, strokeStyle] = filled ? [MARK_COLOR, 'white'] : ['white', MARK_COLOR];
        Object.assign(context, { fillStyle, strokeStyle, lineWidth: 1.5 * pixel });
        for (const [x, y] of points) {
          context.beginPath();
          context.roundRect(x - side / 2, y - side / 2, side, side, square ? pixel : side);
          context.fill();
          context.stroke();
        }
      }}
    />
  );
}

export function Ring({ centre: [x, y], radius }: { centre: Point; radius: number }): ReactNode {
  return <Circle x={x} y={y} radius={radius} stroke={MARK_COLOR} strokeWidth={1} strokeScaleEnabled={false} />;
}
