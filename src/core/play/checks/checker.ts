import type { Project } from '../../project/schema/project.ts';
import { Atlas } from '../bound/atlas.ts';
import { Journeys } from '../bound/journeys.ts';
import { powersOf } from '../movement/rules.ts';
import { reachOf, type Reach } from '../proof/reach.ts';
import { solve, type Solution } from '../proof/solve.ts';
import { exploreLevel, type Exploration } from '../reach/exploration.ts';
import type { Problem } from '../reach/problem.ts';
import { gatherProblems, reportLevel } from './checks.ts';
import { Desk } from './desk.ts';
import { notesOn } from './notes.ts';

export interface CheckResult {
  /** Level by level, in the project's order. */
  problems: Problem[];
  /** Sentences about what the checks had to assume, or could not do. */
  notes: string[];
}

/** Checks one version of a project after another, and keeps what an edit did not touch. Projects must not be changed in place. */
export class Checker {
  private project: Project | undefined;
  private desks = new Map<string, Desk>();
  /** By whether side views have gravity. */
  private readonly journeys = new Map<boolean, Journeys>();

  check(project: Project): CheckResult {
    const journeys = this.open(project);
    const { levels } = journeys.atlas.game;
    const reports = levels.map(({ id }) => {
      const exploration = this.exploration(project, id);
      const { markerTypes, materials, sprites, scatters, player } = project;
      const inputs = [exploration, markerTypes, materials, sprites, scatters, player];
      return this.desks.get(id)!.keep('report', inputs, () => reportLevel(exploration, project));
    });
    const { problems, notes } = gatherProblems(journeys, reports, ({ id }) => this.desks.get(id)!.cave);
    return { problems, notes: [...reports.flatMap(({ exploration }) => notesOn(exploration, project)), ...notes] };
  }

  /** It always counts gravity, since a route has to work in Play. */
  solve(project: Project): Solution {
    return solve(this.open(project, true));
  }

  reach(project: Project, levelId: string): Reach {
    return reachOf(this.open(project), levelId);
  }

  /** Where the player fits in a level, with every door open and every ability that the game has. */
  exploration(project: Project, levelId: string): Exploration {
    const { atlas, arrivals } = this.open(project);
    const level = atlas.game.levels.find(({ id }) => id === levelId)!;
    const desk = this.desks.get(levelId)!;
    const terrain = desk.terrain(powersOf(project, atlas.items).abilities);
    const ways = { arrivals: arrivals.get(levelId) ?? [], borders: atlas.game.borders.get(levelId)! };
    const inputs = [level, terrain, JSON.stringify(ways.borders), ...ways.arrivals];
    return desk.keep('exploration', inputs, () => exploreLevel(level, terrain, ways));
  }

  private open(project: Project, hasGravity = project.checkJumps !== false): Journeys {
    const isNew = project !== this.project;
    if (isNew) this.journeys.clear();
    this.project = undefined;
    const journeys = this.journeys.getOrInsertComputed(
      hasGravity,
      () => new Journeys(new Atlas(project, ({ id }) => this.desks.get(id)!, hasGravity)),
    );
    if (isNew) {
      const { levels } = journeys.atlas.game;
      this.desks = new Map(levels.map(({ id }) => [id, this.desks.get(id) ?? new Desk()]));
      for (const level of levels) this.desks.get(level.id)!.follow(level, project);
    }
    this.project = project;
    return journeys;
  }
}

export function createChecker(): Checker {
  return new Checker();
}

/** Everything that would keep a player from finishing a parsed project, in its style and for its player. */
export function checkProject(project: Project): CheckResult {
  return new Checker().check(project);
}

/** Whether a parsed project can be finished, and how. */
export function solveProject(project: Project): Solution {
  return new Checker().solve(project);
}
