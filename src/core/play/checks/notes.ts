import { hasTrait } from '../../project/marker-traits.ts';
import type { Level } from '../../project/schema/project.ts';

/** What the checks have to assume about a built level. */
export function notesOn({ name, view, markers }: Level): string[] {
  const notes = [];
  if (view === 'side') {
    notes.push(`“${name}” is a side view, and reachability ignores gravity: play it to try the jumps.`);
  }
  if (!markers.some((marker) => hasTrait(marker, 'start'))) {
    notes.push(`“${name}” has no start, so reach is measured from its largest open space.`);
  }
  return notes;
}
