import { builtLevel } from '../../generators/placing/built-level.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { BuiltLevel, Level, Project } from '../../project/schema/project.ts';
import { bordersOf, type Border } from '../../project/world.ts';
import { arrivalOf, destinationOf, keyOf, powersOf, type Powers } from './rules.ts';

/** What a player has done so far. */
export interface Progress {
  held: readonly Marker[];
  opened: readonly Marker[];
}

/** Where an exit or a link leads. Without a marker, it is to the level's start. */
export interface Destination {
  level: Level;
  marker?: Marker;
}

/** One run through a project. It reads the project and never changes it. */
export class Game {
  readonly project: Project;
  /** In the project's order. */
  readonly levels: BuiltLevel[];
  /** By level id. */
  readonly borders: Map<string, Border[]>;
  /** What has been picked up, in order. */
  readonly held = new Set<Marker>();
  readonly opened = new Set<Marker>();
  /** Each door that needs a key that exists. */
  readonly keys = new Map<Marker, Marker>();
  /** Each exit and link that leads somewhere. */
  readonly destinations = new Map<Marker, Destination>();
  /** It is a new object whenever it may have changed. */
  powers!: Powers;
  private saved: Progress | undefined;

  /** `earlier` is a game to carry on with, from before an edit. */
  constructor(project: Project, earlier?: Game) {
    this.project = project;
    this.levels = project.levels.map((level) => builtLevel(project, level));
    this.borders = bordersOf(this.levels);
    const homes = new Map<string | undefined, Required<Destination>>(
      this.levels.flatMap((level) => level.markers.map((marker) => [marker.id, { level, marker }] as const)),
    );
    const levels = new Map<string | undefined, Destination>(this.levels.map((level) => [level.id, { level }]));
    for (const { marker } of homes.values()) {
      const key = homes.get(keyOf(project, marker));
      if (key) this.keys.set(marker, key.marker);
      const destination = homes.get(arrivalOf(project, marker)) ?? levels.get(destinationOf(project, marker));
      if (destination) this.destinations.set(marker, destination);
    }
    this.resume(earlier?.progress() ?? { held: [], opened: [] });
  }

  get abilities(): Set<string> {
    return this.powers.abilities;
  }

  take(marker: Marker): void {
    this.held.add(marker);
    this.powers = powersOf(this.project, [marker], this.powers);
  }

  progress(): Progress {
    const { held, opened, saved } = this;
    if (saved?.held.length === held.size && saved.opened.length === opened.size) return saved;
    return (this.saved = { held: [...held], opened: [...opened] });
  }

  resume(progress: Progress): void {
    if (this.saved && progress === this.progress()) return;
    this.saved = progress;
    this.held.clear();
    this.opened.clear();
    for (const marker of progress.held) this.held.add(marker);
    for (const marker of progress.opened) this.opened.add(marker);
    this.powers = powersOf(this.project, progress.held);
  }
}
