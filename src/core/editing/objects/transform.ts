import { uniteBounds, type Bounds } from '../../base/bounds.ts';
import { flipping, moving, reframing, turning } from '../../generators/placing/pose.ts';
import type { Identified } from '../../project/collections.ts';
import type { Level } from '../../project/schema/project.ts';
import { frameAround, fromFrame, toFrame, type Frame } from './frame.ts';
import { membersOfGroup, outerGroup } from './groups.ts';
import { boundsOf, drawnFrameOf, type Batches, type ObjectKind } from './object-kind.ts';

export { flipping, moving, turning };

export type Transform = (object: Identified, kind: ObjectKind) => Identified;

export function transformed(batches: Batches, transform: Transform): Batches {
  return batches.map(({ kind, objects }) => ({ kind, objects: objects.map((object) => transform(object, kind)) }));
}

/** The level with each of these objects changed, or removed where `change` gives null. */
export function changeObjects(
  level: Level,
  batches: Batches,
  change: (object: Identified, kind: ObjectKind) => Identified | null,
): Level {
  return batches.reduce(
    (result, { kind, objects }) => kind.replace(result, new Map(objects.map((each) => [each.id, change(each, kind)]))),
    level,
  );
}

export function idsOf(batches: Batches): string[] {
  return batches.flatMap(({ objects }) => objects.map(({ id }) => id));
}

export function boundsOfAll(batches: Batches): Bounds {
  return batches.flatMap(({ kind, objects }) => objects.map((object) => boundsOf(kind, object))).reduce(uniteBounds);
}

export function onlyObject(batches: Batches): { kind: ObjectKind; object: Identified } | undefined {
  const [first, second] = batches;
  return first?.objects.length === 1 && !second ? { kind: first.kind, object: first.objects[0]! } : undefined;
}

/** As drawn: one object's own frame, or the upright box around several. */
export function frameOfAll(batches: Batches): Frame {
  const only = onlyObject(batches);
  return only ? drawnFrameOf(only.kind, only.object) : frameAround(boundsOfAll(batches));
}

/** Takes what lay in one frame to another of the same rotation. */
export function fitting(from: Frame, to: Frame): Transform {
  const [scaleX, scaleY] = [from.width ? to.width / from.width : 1, from.height ? to.height / from.height : 1];
  return reframing((frame) => {
    const [along, across] = toFrame(from, [frame.x, frame.y]);
    const [x, y] = fromFrame(to, [along * scaleX, across * scaleY]);
    const sideways = Math.abs((frame.rotation - from.rotation) % 180) === 90;
    return {
      x,
      y,
      width: frame.width * (sideways ? scaleY : scaleX),
      height: frame.height * (sideways ? scaleX : scaleY),
    };
  });
}

/** `share` is 0 for the left or top edges, 0.5 for the centres, and 1 for the right or bottom edges. A group moves as one. */
export function aligning(selected: Batches, axis: 'x' | 'y', share: number, entered: ReadonlySet<string>): Transform {
  const [within, ofGroups] = [boundsOfAll(selected), new Map<string, Bounds>()];
  const groupBounds = (group: string): Bounds =>
    ofGroups.getOrInsertComputed(group, () => boundsOfAll(membersOfGroup(selected, group)));
  const line = ({ minX, minY, maxX, maxY }: Bounds): number =>
    axis === 'x' ? minX + (maxX - minX) * share : minY + (maxY - minY) * share;
  return (object, kind) => {
    const group = outerGroup(object, entered);
    const shift = line(within) - line(group === undefined ? boundsOf(kind, object) : groupBounds(group));
    return moving(axis === 'x' ? [shift, 0] : [0, shift])(object, kind);
  };
}
