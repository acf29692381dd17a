import { roundStored } from '../../project/create.ts';
import { counted } from '../../project/names.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Exploration } from './exploration.ts';

/** The type of marker that says a place is cut off on purpose. */
export const POCKET = 'pocket';

export type ProblemKind =
  | 'buried'
  | 'unreachable'
  | 'narrow'
  | 'mismatch'
  | 'bypass'
  | 'locked'
  | 'trap'
  | 'reference'
  | 'misaligned';

export interface Problem {
  /** The level's name. */
  level: string;
  kind: ProblemKind;
  /** The spot, in cells. */
  x: number;
  y: number;
  /** A sentence for the user. */
  message: string;
  levelId: string;
  /** The marker at fault, where there is one. */
  markerId?: string;
  /** For a jump that is too high or too wide: where the player's middle would leave and land. */
  gap?: { from: Point; to: Point };
}

type Spot = Marker | readonly [x: number, y: number];

export function problemAt(level: Pick<Level, 'id' | 'name'>, kind: ProblemKind, spot: Spot, message: string): Problem {
  const [x, y] = 'id' in spot ? [spot.x, spot.y] : spot;
  const problem = { level: level.name, kind, x: roundStored(x), y: roundStored(y), message, levelId: level.id };
  return 'id' in spot ? { ...problem, markerId: spot.id } : problem;
}

/** What one level has to say by itself. */
export interface LevelReport {
  exploration: Exploration;
  problems: Problem[];
  /** What is a problem only if its marker is some door's key. */
  ifKeys: Problem[];
}

export function countProblems(count: number): string {
  return count === 0 ? 'No problems' : counted(count, 'problem');
}
