import { hasTrait } from '../../project/marker-traits.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { limitsMet, type Journeys } from '../bound/journeys.ts';

/** What the checks have to assume about a built level. `isEntered` is whether an exit, a link or an edge leads into it. */
export function notesOn(
  { level, isEntered }: { level: Level; isEntered?: boolean },
  { checkJumps }: Pick<Project, 'checkJumps'>,
): string[] {
  const { name, view, markers } = level;
  const notes = [];
  if (view === 'side' && checkJumps === false) {
    notes.push(
      `“${name}” is a side view, and reachability ignores gravity: turn on checkJumps, or play it to try the jumps.`,
    );
  }
  if (!isEntered && !markers.some((marker) => hasTrait(marker, 'start'))) {
    notes.push(`“${name}” has no start, so reach is measured from its largest open space.`);
  }
  return notes;
}

export function notesOnGame(journeys: Journeys): string[] {
  const [first, ...others] = journeys.games;
  const notes = journeys.games.flatMap((game) => (game.endings.length > 0 ? limitsMet(journeys, game) : []));
  if (first!.endings.length === 0 && others.some(({ endings }) => endings.length > 0)) {
    notes.push(
      `Nothing leads from “${first!.beginning.level.name}”, where the game begins, to a level with an ending.`,
    );
  }
  return [...new Set(notes)];
}
