import type { Rules } from '../play/rules.ts';
import type { Project } from '../project/schema.ts';
import { buriedMarkers } from './kinds/buried.ts';
import { bypassedDoors } from './kinds/bypass.ts';
import { lockedKeys } from './kinds/locked.ts';
import { mismatches } from './kinds/mismatch.ts';
import { narrowGaps } from './kinds/narrow.ts';
import { brokenLinks } from './kinds/reference.ts';
import { unreachablePlaces } from './kinds/unreachable.ts';
import type { LevelReport, Problem } from './problem.ts';
import type { Survey } from './survey.ts';

/** These look at one level's ground. A pocket marker excuses what they find. */
export const LEVEL_CHECKS: ((survey: Survey, rules: Rules) => Problem[])[] = [
  buriedMarkers,
  narrowGaps,
  unreachablePlaces,
  mismatches,
  bypassedDoors,
];

/** These look across levels. */
export const PROJECT_CHECKS: ((project: Project, reports: readonly LevelReport[]) => Problem[])[] = [
  lockedKeys,
  brokenLinks,
];
