import type { Project } from '../../project/schema/project.ts';
import type { Rules } from '../movement/rules.ts';
import type { Exploration } from '../reach/exploration.ts';
import type { LevelReport, Problem } from '../reach/problem.ts';
import { buriedKeys, buriedMarkers } from './kinds/buried.ts';
import { bypassedDoors } from './kinds/bypass.ts';
import { lockedKeys } from './kinds/locked.ts';
import { mismatches } from './kinds/mismatch.ts';
import { narrowGaps } from './kinds/narrow.ts';
import { brokenLinks } from './kinds/reference.ts';
import { unreachablePlaces } from './kinds/unreachable.ts';

/** These look at one level's ground. A pocket marker excuses what they find. */
export const LEVEL_CHECKS: ((exploration: Exploration, rules: Rules) => Problem[])[] = [
  buriedMarkers,
  narrowGaps,
  unreachablePlaces,
  mismatches,
  bypassedDoors,
];

/** These look across levels. */
export const PROJECT_CHECKS: ((project: Project, reports: readonly LevelReport[]) => Problem[])[] = [
  buriedKeys,
  lockedKeys,
  brokenLinks,
];
