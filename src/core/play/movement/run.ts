import type { Level } from '../../project/schema/project.ts';
import type { Controls } from './gait.ts';
import type { Game, Progress } from './game.ts';
import type { Layout } from './layout.ts';
import { Visit, type Arrival, type GameEvent, type Moment } from './visit.ts';

/** Controls, and the steps for which they are held. */
export interface Input extends Controls {
  steps: number;
}

/** A game as it stood after some step. */
export interface Bookmark {
  visit: Visit;
  moment: Moment;
  progress: Progress;
}

/** A whole game with no window, from level to level. */
export class Run {
  readonly game: Game;
  visit: Visit;
  isWon = false;
  private readonly layoutOf: (levelId: string) => Layout;

  constructor(game: Game, layoutOf: Run['layoutOf'], level: Level = game.levels[0]!, arrival: Arrival = {}) {
    this.game = game;
    this.layoutOf = layoutOf;
    this.visit = this.enter(level, arrival);
  }

  step(controls: Controls): GameEvent[] {
    const events = this.visit.step(controls);
    const way = events.find((event) => event.type === 'left' || event.type === 'crossed');
    if (way?.next) this.visit = this.enter(way.next, way.arrival);
    else if (way) this.isWon = true;
    return events;
  }

  bookmark(): Bookmark {
    return { visit: this.visit, moment: this.visit.moment(), progress: this.game.progress() };
  }

  resume({ visit, moment, progress }: Bookmark): void {
    this.isWon = false;
    this.game.resume(progress);
    this.visit = visit;
    visit.resume(moment);
  }

  private enter(level: Level, arrival: Arrival): Visit {
    const borders = this.game.borders.get(level.id)!;
    const neighbours = new Map(borders.map(({ neighbourId }) => [neighbourId, this.layoutOf(neighbourId)]));
    return new Visit(this.game, level, this.layoutOf(level.id), arrival, neighbours);
  }
}
