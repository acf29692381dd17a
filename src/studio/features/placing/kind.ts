import type { ObjectKind } from '../../../core/editing/objects/object-kind.ts';
import { placementKind } from '../../../core/editing/placements/placement-kind.ts';
import { placedOf } from '../../../core/generators/placing/placed.ts';
import type { Placement } from '../../../core/project/schema/placement.ts';
import { currentLevel, studio } from '../../state/store.ts';

/** A click takes it by its walls and floors, and passes through its sky to whatever is drawn there. */
export const placedKind: ObjectKind<Placement> = {
  ...placementKind,
  distance(placement, [x, y]) {
    const placed = placedOf(studio().project, currentLevel(studio()).view, placement);
    if (!placed) return 0;
    const [across, down] = [x - placed.left, y - placed.top];
    const { walls, floors, markers } = placed.layout;
    const distances = [...walls, ...floors, ...markers].map((box) =>
      Math.max(box.x - across, across - box.x - box.width, box.y - down, down - box.y - box.height),
    );
    return Math.min(...distances);
  },
};
