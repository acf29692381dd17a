import Flatbush from 'flatbush';
import { builtLevel } from '../../generators/placing/built-level.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { bodyOf, NO_ABILITIES, touchBox, type Rules } from '../movement/rules.ts';
import { exploreLevel, type Exploration } from '../reach/exploration.ts';
import { type LevelReport, type Problem } from '../reach/problem.ts';
import { terrainOf, tracingOf, type Tracing } from '../reach/terrain.ts';
import { entrancesOf } from '../reach/zones.ts';
import { LEVEL_CHECKS, PROJECT_CHECKS } from './checks.ts';
import { buriedIfKeys } from './kinds/buried.ts';
import { unknownMaterials } from './kinds/reference.ts';
import { notesOn } from './notes.ts';

export interface CheckResult {
  /** Level by level, in the project's order. */
  problems: Problem[];
  /** Sentences about what the checks had to assume. */
  notes: string[];
}

function withoutMeant(problems: Problem[], { markers }: Level): Problem[] {
  const pockets = markers.filter((marker) => hasTrait(marker, 'excuse')).map(touchBox);
  if (pockets.length === 0) return problems;
  const index = new Flatbush(pockets.length);
  for (const { minX, minY, maxX, maxY } of pockets) index.add(minX, minY, maxX, maxY);
  index.finish();
  return problems.filter(({ x, y }) => index.search(x, y, x, y).length === 0);
}

export function reportLevel(exploration: Exploration, rules: Rules): LevelReport {
  const problems = LEVEL_CHECKS.flatMap((check) => check(exploration, rules));
  return {
    levelId: exploration.level.id,
    problems: [...withoutMeant(problems, exploration.level), ...unknownMaterials(exploration.level, rules)],
    ifKeys: withoutMeant(buriedIfKeys(exploration, rules), exploration.level),
    entrances: entrancesOf(exploration, rules),
  };
}

/** Adds the problems that span levels. Each level has its built markers and its placements, and needs no shapes. */
export function gatherProblems(project: Project, reports: readonly LevelReport[]): Problem[] {
  const all = [...reports.map(({ problems }) => problems), ...PROJECT_CHECKS.map((check) => check(project, reports))];
  const byLevel = Map.groupBy(all.flat(), ({ levelId }) => levelId);
  return project.levels.flatMap(({ id }) => byLevel.get(id) ?? []);
}

function traceLevel(project: Project, level: Level): Tracing {
  return tracingOf(new Cave(level, project), level, project, NO_ABILITIES);
}

/** Everything that would keep a player from finishing a parsed project, in its style and for its player's size. */
export function checkProject(project: Project): CheckResult {
  const levels = project.levels.map((level) => builtLevel(project, level));
  const reports = levels.map((level) => {
    const terrain = terrainOf(traceLevel(project, level), bodyOf(project, level));
    return reportLevel(exploreLevel(level, terrain), project);
  });
  const marked = project.levels.map((level, index) => ({ ...level, markers: levels[index]!.markers }));
  return { problems: gatherProblems({ ...project, levels: marked }, reports), notes: levels.flatMap(notesOn) };
}
