// Moving, turning and flipping. The studio does these to a selection, and a copy to its prefab's things, by this one code.
import { direction } from '../../base/math.ts';
import type { Identified } from '../../project/collections.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Frame } from '../../terrain/shapes/geometry.ts';

export type FlipWay = 'horizontally' | 'vertically';

/** How one kind of thing takes a new place. */
export interface Pose<T extends Identified = Identified> {
  /** The box that transforms act on. One with no size is a point, which is picked within a fixed reach on screen and has no handles. */
  frame(this: void, object: T): Frame;
  /** The object fitted to a new frame, with what it stores rounded. */
  withFrame(this: void, object: T, frame: Frame): T;
  rotates?: boolean;
  /** For a kind that stores no angle, and yet has parts that a turn swings round. */
  turned?(this: void, object: T, about: Pick<Frame, 'x' | 'y'>, degrees: number): T;
  /** About the centre of its frame. */
  mirror?(this: void, object: T, way: FlipWay): T;
}

type Reposing = (object: Identified, pose: Pose) => Identified;

/** From offsets along the frame's own axes to the level. */
export function fromFrame(frame: Pick<Frame, 'x' | 'y' | 'rotation'>, [along, across]: Point): Point {
  const [cos, sin] = direction(frame.rotation);
  return [frame.x + along * cos - across * sin, frame.y + along * sin + across * cos];
}

/** The same turn, from just over -180 to 180 degrees. */
export function normalTurn(degrees: number): number {
  return 180 - ((((180 - degrees) % 360) + 360) % 360);
}

export function reframing(change: (frame: Frame, pose: Pose) => Partial<Frame>): Reposing {
  return (object, pose) => {
    const frame = pose.frame(object);
    return pose.withFrame(object, { ...frame, ...change(frame, pose) });
  };
}

export function moving([right, down]: Point): Reposing {
  return right === 0 && down === 0 ? (object) => object : reframing(({ x, y }) => ({ x: x + right, y: y + down }));
}

export function turning(about: Pick<Frame, 'x' | 'y'>, degrees: number): Reposing {
  const reframe = reframing((frame, pose) => {
    const [x, y] = fromFrame({ ...about, rotation: degrees }, [frame.x - about.x, frame.y - about.y]);
    return pose.rotates ? { x, y, rotation: frame.rotation + degrees } : { x, y };
  });
  return (object, pose) => pose.turned?.(object, about, degrees) ?? reframe(object, pose);
}

export function flipping(about: Pick<Frame, 'x' | 'y'>, way: FlipWay): Reposing {
  const place = reframing(({ x, y }) => (way === 'horizontally' ? { x: 2 * about.x - x } : { y: 2 * about.y - y }));
  return (object, pose) => place(pose.mirror?.(object, way) ?? object, pose);
}
