import { placementPose } from '../../generators/placing/poses.ts';
import { placementSchema, type Placement } from '../../project/schema/placement.ts';
import { replaceById } from '../objects/lists.ts';
import type { ObjectKind } from '../objects/object-kind.ts';
import { addPlacements, sourceOrRefuse } from './edits.ts';

const NONE: Placement[] = [];

export const placementKind: ObjectKind<Placement> = {
  name: 'building',
  height: 0.5,
  objects: (level) => level.placements ?? NONE,
  replace: (level, replacements) => ({ ...level, placements: replaceById(level.placements ?? NONE, replacements) }),
  ...placementPose,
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
