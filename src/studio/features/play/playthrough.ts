import type { Controls } from '../../../core/play/movement/gait.ts';
import { Game } from '../../../core/play/movement/game.ts';
import { describeMaterial } from '../../../core/play/movement/rules.ts';
import { Visit, type Arrival, type GameEvent } from '../../../core/play/movement/visit.ts';
import { describeMarker } from '../../../core/project/names.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { Layouts } from './layouts.ts';

const MESSAGE_SECONDS = 2.5;
/** The player stands still for this long after a hazard, so that a key still held does not run them back into it. */
const DAZED_SECONDS = 0.35;

interface Place extends Arrival {
  levelId: string;
}

/** A game in the studio: it has levels baked before the player comes to them, and words what happens. */
export class Playthrough {
  /** The last level that was ready. It stands still while the next is baked. */
  visit: Visit | undefined;
  phase: 'loading' | 'playing' | 'finished' = 'loading';
  seconds = 0;
  /** The time on the clock when a hazard last sent the player back. */
  hurtAt: number | undefined;
  private game: Game;
  private said = { text: '', at: 0 };
  private destination: Place;
  private readonly beginning: Place;
  private readonly onError: (error: unknown) => void;
  private readonly layouts = new Layouts();

  constructor(project: Project, beginning: Place, onError: Playthrough['onError']) {
    this.game = new Game(project);
    this.beginning = this.destination = beginning;
    this.onError = onError;
    this.goTo(beginning);
  }

  get message(): string {
    return this.seconds - this.said.at < MESSAGE_SECONDS ? this.said.text : '';
  }

  restart(): void {
    this.game = new Game(this.game.project);
    this.seconds = 0;
    this.hurtAt = undefined;
    this.say('');
    this.goTo(this.beginning);
  }

  /** Carries on from the same spot in an edited project, so that a change to the player is felt at once. */
  follow(project: Project): void {
    const { visit, phase } = this;
    this.game = new Game(project, this.game);
    if (phase === 'loading') this.goTo(this.destination);
    if (phase !== 'playing') return;
    const { level, entrance, motion } = visit!;
    this.goTo({ levelId: level.id, entrance, at: [motion.x, motion.y] });
  }

  advance(controls: Controls, seconds: number): void {
    if (this.phase !== 'playing') return;
    this.seconds += seconds;
    if (this.hurtAt !== undefined && this.seconds < this.hurtAt + DAZED_SECONDS) return;
    for (const event of this.visit!.advance(controls, seconds)) this.react(event);
  }

  stop(): void {
    this.layouts.stop();
  }

  private say(text: string): void {
    this.said = { text, at: this.seconds };
  }

  private react(event: GameEvent): void {
    if (event.type === 'locked') this.say(`Locked. It needs the ${describeMarker(event.key)}.`);
    else if (event.type === 'took') this.say(`Picked up the ${describeMarker(event.marker)}.`);
    else if (event.type === 'opened') this.say(`Opened the ${describeMarker(event.marker)}.`);
    else if (event.type === 'barred') this.say(`There is no way through the ${describeMaterial(event.material)}.`);
    else if (event.type === 'hurt') {
      this.hurtAt = this.seconds;
      this.say(`The ${describeMaterial(event.material)} sent you back.`);
    } else if (event.type === 'carried') this.say(`Took the ${describeMarker(event.marker)}.`);
    else if (event.next) {
      this.say(`Entered “${event.next.name}”.`);
      this.goTo({ levelId: event.next.id, ...event.arrival });
    } else this.phase = 'finished';
  }

  private neighboursOf(id: string): string[] {
    return this.game.borders.get(id)!.map(({ neighbourId }) => neighbourId);
  }

  /** With no wait where all is baked, so that walking over an edge drops no frame. */
  private goTo(place: Place): void {
    const { game } = this;
    const level = game.levels.find(({ id }) => id === place.levelId) ?? game.levels[0]!;
    this.phase = 'loading';
    this.destination = place;
    const needed = [level.id, ...this.neighboursOf(level.id)];
    const soon = new Set([...needed, ...needed.flatMap((id) => this.neighboursOf(id))]);
    this.layouts.keepOnly(game, soon);
    const enter = (): void => {
      if (game !== this.game || place !== this.destination) return;
      this.visit = new Visit(game, level, this.layouts.ready.get(level.id)!, place, this.layouts.ready);
      this.phase = 'playing';
    };
    const entering = needed.every((id) => this.layouts.ready.has(id))
      ? Promise.try(enter)
      : this.layouts.bake(needed).then(enter);
    entering
      .then(() => game === this.game && place === this.destination && this.layouts.bake(soon))
      .catch(this.onError);
  }
}
