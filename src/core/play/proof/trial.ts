import type { Bounds } from '../../base/bounds.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Controls } from '../movement/gait.ts';
import type { Bookmark, Run } from '../movement/run.ts';
import type { GameEvent } from '../movement/visit.ts';

/** One move to make in Play. */
export interface Aim {
  /** Where the player's middle should go. */
  box: Bounds;
  /** What should happen there. Without it, the player should come to rest. */
  event?: 'crossed' | 'hurt' | Marker;
  /** Whether the player is where they should be, once it has. */
  isThere(): boolean;
}

/** Controls for single steps, as a list that later steps share. */
export interface Steps {
  controls: Controls;
  before: Steps | undefined;
}

/** A real state of the game, and the steps from its beginning that lead there. */
export interface Foothold {
  bookmark: Bookmark;
  steps: Steps | undefined;
}

export type Outcome = 'made' | 'missed' | undefined;

/** Tries moves in Play's own code, and counts the steps that they take. */
export class Trial {
  readonly run: Run;
  /** Steps, or work that takes as long. */
  budget: number;
  /** Whether the player may pick something up on the way to something else. */
  readonly mayTake: (marker: Marker) => boolean;
  private steps: Steps | undefined;

  constructor(run: Run, budget: number, mayTake: Trial['mayTake']) {
    this.run = run;
    this.budget = budget;
    this.mayTake = mayTake;
  }

  foothold(): Foothold {
    return { bookmark: this.run.bookmark(), steps: this.steps };
  }

  resume({ bookmark, steps }: Foothold): void {
    this.run.resume(bookmark);
    this.steps = steps;
  }

  step(controls: Controls, aim: Aim): Outcome {
    this.budget--;
    this.steps = { controls, before: this.steps };
    const events = this.run.step(controls);
    const isAimed = (event: GameEvent): boolean =>
      event.type === aim.event || ('marker' in event && event.marker === aim.event && event.type !== 'locked');
    const isStray = (event: GameEvent): boolean =>
      event.type === 'took' ? !this.mayTake(event.marker) : ['left', 'crossed', 'carried', 'hurt'].includes(event.type);
    if (events.some((event) => isStray(event) && !isAimed(event) && !(event.type === 'took' && events.some(isAimed))))
      return 'missed';
    if (!aim.event) return aim.isThere() ? 'made' : undefined;
    if (!events.some(isAimed)) return undefined;
    return aim.isThere() ? 'made' : 'missed';
  }

  /** Plays until the aim is made or missed, or the controls run out. */
  play(controls: Iterable<Controls>, aim: Aim): boolean {
    for (const each of controls) {
      const outcome = this.step(each, aim);
      if (outcome) return outcome === 'made';
    }
    return false;
  }
}

/** Which way to press to come to a stop some way off, for a player who loses `braking` cells a second each second. */
export function toward(distance: number, velocity: number, braking: number): number {
  const isCoasting = velocity * distance > 0 && velocity ** 2 / (2 * braking) >= Math.abs(distance);
  return isCoasting || Math.abs(distance) < 0.03 ? 0 : Math.sign(distance);
}
