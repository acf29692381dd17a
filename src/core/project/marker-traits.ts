import { markerTypeNamed } from './marker-types.ts';
import type { Project } from './schema/project.ts';

/** What a type of marker does. Play, the checks and the pictures go by these, and never by a type's name. */
export type MarkerTrait =
  /** The player is dropped here. */
  | 'start'
  /** Touching it leads to the level in its field `level`, or ends the game. */
  | 'exit'
  /** It is in the way until the player holds the marker in its field `key`. */
  | 'barrier'
  | 'pickup'
  /** It works from anywhere, as far as its field `radius`, so nobody has to reach it. */
  | 'light'
  /** Words for the designer, in its field `text`. The checks pass over it. */
  | 'remark'
  /** It says that what the checks would report here is meant. */
  | 'excuse'
  /** Play does not show it. */
  | 'unseen';

/** By the type's name, so a project's own type that replaces a built-in one does the same. */
const TRAITS: ReadonlyMap<string, readonly MarkerTrait[]> = new Map([
  ['start', ['start', 'unseen']],
  ['exit', ['exit']],
  ['door', ['barrier']],
  ['key', ['pickup']],
  ['item', ['pickup']],
  ['light', ['light']],
  ['note', ['remark']],
  ['pocket', ['excuse', 'unseen']],
]);

export function hasTrait({ type }: { type: string }, trait: MarkerTrait): boolean {
  return TRAITS.get(type)?.includes(trait) ?? false;
}

/** The types that are newer than format 1, or have a field that is. */
export const NEWER_TYPES = ['ability', 'link', 'exit'] as const;

/** Whether a marker is of such a type, with the new meaning. An older project may have had its own use for the name. */
export function actsAs(
  project: Pick<Project, 'markerTypes'>,
  { type }: { type: string },
  name: (typeof NEWER_TYPES)[number],
): boolean {
  return type === name && !markerTypeNamed(project, name).plain;
}
