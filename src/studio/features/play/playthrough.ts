import type { Controls } from '../../../core/play/movement/gait.ts';
import { Game } from '../../../core/play/movement/game.ts';
import { Visit, type GameEvent } from '../../../core/play/movement/visit.ts';
import { describeMarker } from '../../../core/project/names.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { LevelWorker } from '../../workers/level-worker.ts';
import type { RockWorker } from './rock.worker.ts';

const MESSAGE_SECONDS = 2.5;

interface Place {
  levelId: string;
  /** The level's start when absent. */
  at?: Point;
}

/** A game in the studio: it bakes each level in a worker as the player comes to it, and words what happens. */
export class Playthrough {
  /** The last level that was ready. It stands still while the next is baked. */
  visit: Visit | undefined;
  phase: 'loading' | 'playing' | 'finished' = 'loading';
  seconds = 0;
  private game: Game;
  private said = { text: '', at: 0 };
  private destination: Place;
  private readonly beginning: Place;
  private readonly onError: (error: unknown) => void;
  private readonly worker = new LevelWorker<RockWorker>(
    () => new Worker(new URL('./rock.worker.ts', import.meta.url), { type: 'module' }),
  );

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
    this.say('');
    this.goTo(this.beginning);
  }

  /** Carries on from the same spot in an edited project, so that a change to the player is felt at once. */
  follow(project: Project): void {
    const { visit, phase } = this;
    this.game = new Game(project, this.game);
    if (phase === 'loading') this.goTo(this.destination);
    if (phase === 'playing') this.goTo({ levelId: visit!.level.id, at: [visit!.mover.x, visit!.mover.y] });
  }

  advance(controls: Controls, seconds: number): void {
    if (this.phase !== 'playing') return;
    this.seconds += seconds;
    for (const event of this.visit!.advance(controls, seconds)) this.react(event);
  }

  stop(): void {
    this.worker.stop();
  }

  private say(text: string): void {
    this.said = { text, at: this.seconds };
  }

  private react(event: GameEvent): void {
    if (event.type === 'locked') this.say(`Locked. It needs the ${describeMarker(event.key)}.`);
    else if (event.type !== 'left') {
      this.say(`${event.type === 'took' ? 'Picked up' : 'Opened'} the ${describeMarker(event.marker)}.`);
    } else if (event.next) {
      this.say(`Entered “${event.next.name}”.`);
      this.goTo({ levelId: event.next.id });
    } else this.phase = 'finished';
  }

  private goTo(place: Place): void {
    const { game } = this;
    const level = game.levels.find(({ id }) => id === place.levelId) ?? game.levels[0]!;
    const settings = { style: game.project.style, export: game.project.export };
    this.phase = 'loading';
    this.destination = place;
    this.worker
      .call(level, (remote, update) => remote.rockOf(update, settings))
      .then((rock) => {
        if (game !== this.game) return;
        this.visit = new Visit(game, level, rock, place.at);
        this.phase = 'playing';
      })
      .catch(this.onError);
  }
}
