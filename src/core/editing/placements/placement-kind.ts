import { placementSchema, type Placement } from '../../project/schema/placement.ts';
import { replaceById } from '../objects/lists.ts';
import { storedBox, uprightFrame } from '../objects/marker-kind.ts';
import type { ObjectKind } from '../objects/object-kind.ts';
import { addPlacements, onWholeCells, sourceOrRefuse } from './edits.ts';

const NONE: Placement[] = [];

export const placementKind: ObjectKind<Placement> = {
  name: 'building',
  height: 0.5,
  objects: (level) => level.placements ?? NONE,
  replace: (level, replacements) => ({ ...level, placements: replaceById(level.placements ?? NONE, replacements) }),
  frame: uprightFrame,
  withFrame(placement, frame) {
    const box = storedBox({ ...frame, width: Math.max(1, frame.width), height: Math.max(1, frame.height) });
    return onWholeCells({ ...placement, ...box });
  },
  keepsProportions: true,
  wholeCells: true,
  copying: {
    schema: placementSchema,
    insert: addPlacements,
    relink(copy, _newIds, project) {
      sourceOrRefuse(project, copy.source, 'top');
      return copy;
    },
  },
};
