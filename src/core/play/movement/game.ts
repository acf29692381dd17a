import { builtLevel } from '../../generators/placing/built-level.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { keyOf } from './rules.ts';

/** One run through a project. It reads the project and never changes it. */
export class Game {
  readonly project: Project;
  /** Built, in the project's order. */
  readonly levels: Level[];
  /** What has been picked up, in order. */
  readonly held: Set<Marker>;
  readonly opened: Set<Marker>;
  readonly abilities: Set<string>;
  /** Each door that needs a key that exists. */
  readonly keys = new Map<Marker, Marker>();

  /** `earlier` is a game to carry on with, from before an edit. */
  constructor(project: Project, earlier?: Game) {
    this.project = project;
    this.held = new Set(earlier?.held);
    this.opened = new Set(earlier?.opened);
    this.abilities = new Set(earlier?.abilities);
    this.levels = project.levels.map((level) => builtLevel(project, level));
    const markers = this.levels.flatMap((level) => level.markers);
    const byId = new Map<string | undefined, Marker>(markers.map((marker) => [marker.id, marker]));
    for (const marker of markers) {
      const key = byId.get(keyOf(project, marker));
      if (key) this.keys.set(marker, key);
    }
  }
}
