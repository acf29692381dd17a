import { boundsOfPoints, type Bounds } from '../../base/bounds.ts';
import { direction } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import { frameAround, type Frame } from '../../terrain/shapes/geometry.ts';

export { frameAround, type Frame };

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

/** The same turn, from just over -180 to 180 degrees. */
export function normalTurn(degrees: number): number {
  return 180 - ((((180 - degrees) % 360) + 360) % 360);
}
