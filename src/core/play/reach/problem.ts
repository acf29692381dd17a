import { roundStored } from '../../project/create.ts';
import { counted } from '../../project/names.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Zone } from './zones.ts';

/** The type of marker that says a place is cut off on purpose. */
export const POCKET = 'pocket';

export type ProblemKind =
  | 'buried'
  | 'unreachable'
  | 'narrow'
  | 'mismatch'
  | 'bypass'
  | 'locked'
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
}

type Spot = Marker | readonly [x: number, y: number];

export function problemAt(level: Pick<Level, 'id' | 'name'>, kind: ProblemKind, spot: Spot, message: string): Problem {
  const [x, y] = 'id' in spot ? [spot.x, spot.y] : spot;
  const problem = { level: level.name, kind, x: roundStored(x), y: roundStored(y), message, levelId: level.id };
  return 'id' in spot ? { ...problem, markerId: spot.id } : problem;
}

/** All that is kept of a level once it has been checked. */
export interface LevelReport {
  levelId: string;
  problems: Problem[];
  /** What is a problem only if its marker is some door's key. */
  ifKeys: Problem[];
  entrances: Zone[];
}

export function countProblems(count: number): string {
  return count === 0 ? 'No problems' : counted(count, 'problem');
}
