import { boundsOfPoints, type Bounds } from '../../../core/base/bounds.ts';
import { copiesOf, copyable, insertBeside } from '../../../core/editing/objects/copying.ts';
import { frameAround, frameCorners, fromFrame, toFrame } from '../../../core/editing/objects/frame.ts';
import { enteredGroups } from '../../../core/editing/objects/groups.ts';
import type { Batches } from '../../../core/editing/objects/object-kind.ts';
import { offset, shifted } from '../../../core/editing/objects/points.ts';
import { LEAST_SIDE, resizer, SIDES, type Resize } from '../../../core/editing/objects/resizing.ts';
import {
  boundsOfAll,
  changeObjects,
  idsOf,
  moving,
  transformed,
  turning,
} from '../../../core/editing/objects/transform.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { Outlines } from '../../canvas/marks.tsx';
import { bearing, dragOffset, snapPoint, steppedAngle } from '../../canvas/snapping.ts';
import { dragging } from '../../commands/pointer.ts';
import { commitGesture, previewGesture } from '../../state/history.ts';
import { selectable } from '../../state/selection.ts';
import { studio } from '../../state/store.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import { selectionFrame } from './handles.ts';
import { mentionUpright } from './upright.ts';

/** With Alt it moves copies. */
export function dragToMove(batches: Batches, start: Pointer, click: () => void): Interaction {
  const [bounds, selection, originals] = [boundsOfAll(batches), new Set(idsOf(batches)), copyable(batches)];
  const keepsToCells = batches.some(({ kind }) => kind.wholeCells);
  const within = enteredGroups(selectable(), batches);
  let copies: Batches | undefined;
  let copying = false;
  return dragging(start, {
    move(pointer) {
      copying = pointer.alternate && originals.length > 0;
      const way = dragOffset(bounds, start, pointer, copying ? {} : { ignoring: selection });
      const move = moving(keepsToCells ? (way.map(Math.round) as Point) : way);
      if (!copying) return previewGesture((level) => changeObjects(level, batches, move), { selection });
      const moved = transformed((copies ??= copiesOf(originals, studio().project, within)), move);
      return previewGesture((level) => insertBeside(level, originals, moved), { selection: idsOf(moved) });
    },
    drop: () => commitGesture(copying ? 'Duplicate' : 'Move'),
    click,
  });
}

/** Shift keeps the proportions; Alt keeps the centre. */
export function dragToResize(batches: Batches, pulls: Point, start: Pointer): Interaction {
  const [frame, resizing] = [selectionFrame(batches), resizer(batches)];
  const held = fromFrame(frame, [(pulls[0] * frame.width) / 2, (pulls[1] * frame.height) / 2]);
  return dragging(start, {
    move(pointer) {
      const pulledTo = shifted(held, offset(start.point, pointer.point));
      const reach = toFrame(frame, snapPoint(pointer, { ignoring: studio().selection }, pulledTo));
      const resize: Resize = { fixed: pointer.alternate ? [0, 0] : [-pulls[0], -pulls[1]], evenly: pointer.constrain };
      for (const axis of [0, 1] as const) {
        const [side, pulled] = [SIDES[axis], pulls[axis] * reach[axis]];
        if (pulls[axis] !== 0)
          resize[side] = Math.max(pulled + (pointer.alternate ? pulled : frame[side] / 2), LEAST_SIDE);
      }
      previewGesture((level) => changeObjects(level, batches, resizing(resize)));
    },
    drop: () => commitGesture('Resize'),
  });
}

export function dragToTurn(batches: Batches, start: Pointer): Interaction {
  const frame = selectionFrame(batches);
  const centre: Point = [frame.x, frame.y];
  return dragging(start, {
    move(pointer) {
      const rotation = frame.rotation + bearing(centre, pointer.point) - bearing(centre, start.point);
      const turn = (pointer.constrain ? steppedAngle(rotation) : Math.round(rotation * 10) / 10) - frame.rotation;
      previewGesture((level) => changeObjects(level, batches, turning(frame, turn)));
    },
    drop() {
      if (commitGesture('Rotate')) mentionUpright(batches);
    },
  });
}

export function dragMarquee(start: Pointer, choose: (box: Bounds) => void, click: () => void): Interaction {
  let box: Bounds | undefined;
  return {
    ...dragging(start, {
      move: ({ point }) => choose((box = boundsOfPoints([start.point, point]))),
      drop: () => commitGesture('Select'),
      click,
    }),
    Overlay: () => box && <Outlines outlines={[{ points: frameCorners(frameAround(box)), closed: true }]} tinted />,
  };
}
