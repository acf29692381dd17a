import type { Box, COLLECTION_AT } from '../../project/collections.ts';
import { roundStored, roundPoint } from '../../project/create.ts';
import { markerBox, withOffsets } from '../../project/marker-geometry.ts';
import type { Prop } from '../../project/schema/dressing.ts';
import type { Label } from '../../project/schema/label.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Placement } from '../../project/schema/placement.ts';
import type { PointShape, Shape } from '../../project/schema/shape.ts';
import type { HandTile } from '../../project/schema/tileset.ts';
import { shapeFrame, type Frame } from '../../terrain/shapes/geometry.ts';
import { normalTurn, type FlipWay, type Pose, fromFrame } from './pose.ts';
// The pose of each kind of thing that a prefab can hold. Its `ObjectKind` spreads the same one.

export function hasPoints(shape: Shape): shape is PointShape {
  return shape.kind === 'path' || shape.kind === 'polygon';
}

function withScaledPoints(shape: PointShape, to: Pick<Frame, 'x' | 'y'>, scaleX: number, scaleY: number): PointShape {
  const from = shapeFrame(shape);
  const points = shape.points.map(([x, y]) => roundPoint([to.x + (x - from.x) * scaleX, to.y + (y - from.y) * scaleY]));
  const { anchor } = shape;
  return { ...shape, points, ...(anchor && { anchor: roundPoint([anchor[0] * scaleX, anchor[1] * scaleY]) }) };
}

function withFrame(shape: Shape, frame: Frame): Shape {
  const rotation = frame.rotation === shape.rotation ? shape.rotation : roundStored(normalTurn(frame.rotation));
  if (!hasPoints(shape)) {
    const [[x, y], [width, height]] = [roundPoint([frame.x, frame.y]), roundPoint([frame.width, frame.height])];
    return { ...shape, x, y, width, height, rotation };
  }
  const { width, height } = shapeFrame(shape);
  return {
    ...withScaledPoints(shape, frame, width ? frame.width / width : 1, height ? frame.height / height : 1),
    rotation,
  };
}

function mirror(shape: Shape, way: FlipWay): Shape {
  const [scaleX, scaleY] = way === 'horizontally' ? [-1, 1] : [1, -1];
  const { flipped, ...mirrored } = hasPoints(shape)
    ? withScaledPoints(shape, shapeFrame(shape), scaleX, scaleY)
    : shape;
  return {
    ...(mirrored as Shape),
    rotation: roundStored(normalTurn(-shape.rotation)),
    mirrored: shape.mirrored !== (way === 'horizontally'),
    ...(Boolean(flipped) !== (way === 'vertically') && { flipped: true }),
  };
}

export const shapePose: Pose<Shape> = { frame: shapeFrame, withFrame, rotates: true, mirror };

export function storedBox({ x, y, width, height }: Box): Box {
  return { x: roundStored(x), y: roundStored(y), width: roundStored(width), height: roundStored(height) };
}

export function uprightFrame({ x, y, width, height }: Box): Frame {
  return { x, y, width, height, rotation: 0 };
}

export const markerPose: Pose<Marker> = {
  frame: (marker) => uprightFrame(markerBox(marker)),
  withFrame(marker, frame) {
    if (!marker.points) return { ...marker, ...storedBox(frame) };
    const from = markerBox(marker);
    const [across, down] = [from.width ? frame.width / from.width : 1, from.height ? frame.height / from.height : 1];
    const [x, y] = roundPoint([frame.x + (marker.x - from.x) * across, frame.y + (marker.y - from.y) * down]);
    return { ...marker, x, y, points: marker.points.map((point) => roundPoint([point[0] * across, point[1] * down])) };
  },
  turned(marker, about, rotation) {
    const [x, y] = roundPoint(fromFrame({ ...about, rotation }, [marker.x - about.x, marker.y - about.y]));
    // A rectangle stays upright, so a quarter turn swaps its sides.
    const sides = Math.round(rotation / 90) % 2 === 0 ? {} : { width: marker.height, height: marker.width };
    return withOffsets({ ...marker, x, y, ...sides }, (offset) => fromFrame({ x: 0, y: 0, rotation }, offset));
  },
  mirror(marker, way) {
    const middle = markerBox(marker);
    return way === 'horizontally'
      ? withOffsets({ ...marker, x: roundStored(2 * middle.x - marker.x) }, ([right, down]) => [-right, down])
      : withOffsets({ ...marker, y: roundStored(2 * middle.y - marker.y) }, ([right, down]) => [right, -down]);
  },
};

/** Moved a little, so that its left and bottom edges are on whole cells. */
export function onWholeCells(placement: Placement): Placement {
  const { x, y, width, height } = placement;
  return {
    ...placement,
    x: roundStored(Math.round(x - width / 2) + width / 2),
    y: roundStored(Math.round(y + height / 2) - height / 2),
  };
}

export const placementPose: Pose<Placement> = {
  frame: uprightFrame,
  withFrame(placement, frame) {
    const box = storedBox({ ...frame, width: Math.max(1, frame.width), height: Math.max(1, frame.height) });
    return onWholeCells({ ...placement, ...box });
  },
};

export function reorientFace<T extends Pick<HandTile, 'tile' | 'flipX' | 'flipY' | 'flipDiagonal'>>(
  face: T,
  way: FlipWay | 'left' | 'right',
): T {
  const { tile, flipX, flipY, flipDiagonal } = face;
  if (!tile) return face;
  if (way === 'horizontally') return { ...face, flipX: !flipX };
  if (way === 'vertically') return { ...face, flipY: !flipY };
  const isRight = way === 'right';
  return { ...face, flipX: flipY !== isRight, flipY: flipX === isRight, flipDiagonal: !flipDiagonal };
}

export function cellFrame({ x, y }: HandTile): Frame {
  return { x: x + 0.5, y: y + 0.5, width: 1, height: 1, rotation: 0 };
}

export const handTilePose: Pose<HandTile> = {
  // It cannot be resized, so transforms act on its centre.
  frame: (tile) => ({ ...cellFrame(tile), width: 0, height: 0 }),
  withFrame(tile, { x, y, rotation }) {
    let moved = { ...tile, x: Math.floor(roundStored(x)), y: Math.floor(roundStored(y)) };
    for (let turns = Math.round(rotation / 90) & 3; turns > 0; turns--) moved = reorientFace(moved, 'right');
    return moved;
  },
  rotates: true,
  mirror: reorientFace,
};

function storedTurn(degrees: number): number | undefined {
  return roundStored(normalTurn(degrees)) || undefined;
}

/** For what has a centre and a turn, and a size that only its art knows. */
function turningPoint<T extends Label | Prop>(): Pose<T> {
  return {
    frame: ({ x, y, rotation = 0 }) => ({ x, y, width: 0, height: 0, rotation }),
    withFrame: (object, { x, y, rotation }) => ({
      ...object,
      x: roundStored(x),
      y: roundStored(y),
      rotation: storedTurn(rotation),
    }),
    rotates: true,
  };
}

export const propPose: Pose<Prop> = {
  ...turningPoint(),
  mirror(prop, way) {
    const key = way === 'horizontally' ? 'flipX' : 'flipY';
    return { ...prop, rotation: storedTurn(-(prop.rotation ?? 0)), [key]: !prop[key] || undefined };
  },
};

/** Its letters are never mirrored. */
export const labelPose: Pose<Label> = {
  ...turningPoint(),
  mirror: (label) => ({ ...label, rotation: storedTurn(-(label.rotation ?? 0)) }),
};

/** A collection that is not here belongs to a whole level, as backdrops do, and no copy brings it along. */
export const POSES = {
  layers: shapePose,
  markers: markerPose,
  placements: placementPose,
  handTiles: handTilePose,
  props: propPose,
  labels: labelPose,
} satisfies Partial<Record<keyof typeof COLLECTION_AT, Pose>>;
