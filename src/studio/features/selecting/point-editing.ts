import { boundsOfPoints, boundsOverlap } from '../../../core/base/bounds.ts';
import {
  deletePoints,
  insertPoint,
  lengthOf,
  movePoints,
  nearestSide,
  pointAlong,
} from '../../../core/editing/objects/points.ts';
import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { Point, PointShape } from '../../../core/project/schema/shape.ts';
import { shapeSides, worldPoints } from '../../../core/terrain/shapes/geometry.ts';
import { dragOffset, gridOffsetFor } from '../../canvas/snapping.ts';
import { chooseTool, dragging } from '../../commands/pointer.ts';
import { commitGesture, editLevel, previewGesture } from '../../state/history.ts';
import { selectedBatches } from '../../state/selection.ts';
import { studio, useStudio, type StudioState } from '../../state/store.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import { dragMarquee } from './drags.tsx';
import { GRAB_REACH, grabbed } from './handles.ts';

/** In CSS pixels: a shorter side has no room for a handle at its middle. */
const LEAST_SIDE_TO_SPLIT = 36;

/** The selection, if it is one path or polygon. */
export function shapeWithPoints(state: StudioState): PointShape | undefined {
  const [batch] = state.selection.size === 1 ? selectedBatches(state) : [];
  return batch?.kind.line?.of(batch.objects[0]!);
}

export function editedShape(state: StudioState = studio()): PointShape | undefined {
  const shape = state.toolId === 'select' ? shapeWithPoints(state) : undefined;
  return shape && shape.id === state.pointEditing?.shapeId ? shape : undefined;
}

/** Undo may have taken away points that were chosen. */
export function chosenPoints(state: StudioState = studio()): Set<number> {
  const count = editedShape(state)?.points.length ?? 0;
  return new Set(state.pointEditing?.chosen.filter((index) => index < count));
}

export function choosePoints(chosen: Iterable<number>): void {
  const shape = shapeWithPoints(studio());
  useStudio.setState({ pointEditing: shape && { shapeId: shape.id, chosen: [...chosen] } });
}

export function startEditingPoints(): void {
  chooseTool('select');
  choosePoints([]);
}

export function stopEditingPoints(): void {
  useStudio.setState({ pointEditing: undefined });
}

/** Gives the selected object these points. */
function withShape(level: Level, shape: PointShape): Level {
  const { kind, objects } = selectedBatches(studio().gestureStart ?? studio())[0]!;
  return kind.replace(level, new Map([[shape.id, kind.line!.into(objects[0]!, shape)]]));
}

export function nudgePoints(by: Point): void {
  editLevel('Move points', (level) => withShape(level, movePoints(editedShape()!, chosenPoints(), by)));
}

export function deleteChosenPoints(): void {
  if (editLevel('Delete points', (level) => withShape(level, deletePoints(editedShape()!, chosenPoints()))))
    choosePoints([]);
}

function splitSide(shape: PointShape, side: number, share: number): void {
  if (editLevel('Insert point', (level) => withShape(level, insertPoint(shape, side, share)))) choosePoints([side + 1]);
}

/** Halfway along the side after the chosen point, or before it at the end of a path. */
export function insertAfterChosenPoint(): void {
  const shape = editedShape()!;
  const lastSide = shape.points.length - (shape.kind === 'path' ? 2 : 1);
  splitSide(shape, Math.max(0, Math.min([...chosenPoints()].at(-1) ?? 0, lastSide)), 0.5);
}

export function insertPointAt(shape: PointShape, pointer: Pointer): void {
  const { side, share, distance } = nearestSide(shape, pointer.point);
  const [reach, margin] = [GRAB_REACH * pointer.pixel, shapeKind.margin!(shape)];
  // A rounded corner is drawn away from both of its sides.
  const fromCurve = Math.abs(shapeKind.distance!(shape, pointer.point) + margin);
  const isOnLine = Math.min(distance, fromCurve) <= Math.max(reach, margin);
  if (isOnLine && grabbed(worldPoints(shape), pointer) < 0) splitSide(shape, side, share);
}

export function splitHandles(shape: PointShape, pixel: number): { side: number; point: Point }[] {
  return shapeSides(shape).flatMap((line, side) =>
    lengthOf(line) >= LEAST_SIDE_TO_SPLIT * pixel ? [{ side, point: pointAlong(line, 0.5) }] : [],
  );
}

function dragPoints(label: string, shape: PointShape, held: number, start: Pointer, click: () => void): Interaction {
  const bounds = boundsOfPoints([worldPoints(shape)[held]!]);
  const options = { ignoring: studio().selection, gridOffset: shape.kind === 'path' ? gridOffsetFor(shape.width) : 0 };
  const chosen = chosenPoints().has(held) && label === 'Move points' ? chosenPoints() : new Set([held]);
  return dragging(start, {
    move(pointer) {
      previewGesture((level) =>
        withShape(level, movePoints(shape, chosen, dragOffset(bounds, start, pointer, options))),
      );
      if (!chosenPoints().has(held) || chosenPoints().size !== chosen.size) choosePoints(chosen);
    },
    drop: () => commitGesture(label),
    click,
  });
}

/** `clickAway` is called for a click that is not on the shape's handles. */
export function pressOnPoints(shape: PointShape, pointer: Pointer, clickAway: () => void): Interaction {
  const [points, chosen] = [worldPoints(shape), chosenPoints()];
  const held = grabbed(points, pointer);
  if (held >= 0) {
    return dragPoints('Move points', shape, held, pointer, () =>
      choosePoints(pointer.constrain ? chosen.symmetricDifference(new Set([held])) : [held]),
    );
  }
  const splits = splitHandles(shape, pointer.pixel);
  const side =
    splits[
      grabbed(
        splits.map(({ point }) => point),
        pointer,
      )
    ]?.side;
  if (side !== undefined) {
    return dragPoints('Insert point', insertPoint(shape, side, 0.5), side + 1, pointer, () =>
      splitSide(shape, side, 0.5),
    );
  }
  const wasChosen = (index: number): boolean => pointer.constrain && chosen.has(index);
  return dragMarquee(
    pointer,
    (box) =>
      choosePoints(points.keys().filter((i) => wasChosen(i) || boundsOverlap(box, boundsOfPoints([points[i]!])))),
    clickAway,
  );
}
