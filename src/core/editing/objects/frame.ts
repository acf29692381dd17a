import { boundsOfPoints, type Bounds } from '../../base/bounds.ts';
import { fromFrame, normalTurn } from '../../generators/placing/pose.ts';
import type { Point } from '../../project/schema/shape.ts';
import { frameAround, type Frame } from '../../terrain/shapes/geometry.ts';

export { frameAround, fromFrame, normalTurn, type Frame };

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
