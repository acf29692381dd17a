import { direction } from '../math.ts';
import type { Point } from '../project/shape-schema.ts';
import { boundsOfPoints, type Bounds } from '../shapes/bounds.ts';

/** A box in cells: its centre, its size, and its turn in degrees clockwise. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: number;
}

/** From offsets along the frame's own axes to the level. */
export function fromFrame(frame: Pick<Frame, 'x' | 'y' | 'rotation'>, [along, across]: Point): Point {
  const [cos, sin] = direction(frame.rotation);
  return [frame.x + along * cos - across * sin, frame.y + along * sin + across * cos];
}

export function toFrame(frame: Pick<Frame, 'x' | 'y' | 'rotation'>, [x, y]: Point): Point {
  return fromFrame({ x: 0, y: 0, rotation: -frame.rotation }, [x - frame.x, y - frame.y]);
}

export function frameCorners(frame: Frame): Point[] {
  const [x, y] = [frame.width / 2, frame.height / 2];
  return [fromFrame(frame, [-x, -y]), fromFrame(frame, [x, -y]), fromFrame(frame, [x, y]), fromFrame(frame, [-x, y])];
}

export function frameBounds(frame: Frame): Bounds {
  return boundsOfPoints(frameCorners(frame));
}

export function frameAround({ minX, minY, maxX, maxY }: Bounds): Frame {
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2, width: maxX - minX, height: maxY - minY, rotation: 0 };
}

export function frameContains(frame: Frame, point: Point, margin = 0): boolean {
  const [along, across] = toFrame(frame, point);
  return Math.abs(along) <= frame.width / 2 + margin && Math.abs(across) <= frame.height / 2 + margin;
}
