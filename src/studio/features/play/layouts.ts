import type { Game } from '../../../core/play/movement/game.ts';
import type { Layout } from '../../../core/play/movement/layout.ts';
import { playRulesOf } from '../../../core/play/movement/rules.ts';
import { LevelWorker } from '../../workers/level-worker.ts';
import type { LayoutWorker } from './layout.worker.ts';

/** The layouts of the levels near the player, baked in a worker. */
export class Layouts {
  /** By level id. */
  readonly ready = new Map<string, Layout>();
  private readonly asked = new Map<string, Promise<void>>();
  private game: Game | undefined;
  private readonly worker = new LevelWorker<LayoutWorker>(
    () => new Worker(new URL('./layout.worker.ts', import.meta.url), { type: 'module' }),
  );

  /** After an edit, it keeps none. */
  keepOnly(game: Game, ids: ReadonlySet<string>): void {
    for (const id of this.asked.keys()) {
      if (game.project === this.game?.project && ids.has(id)) continue;
      this.asked.delete(id);
      this.ready.delete(id);
    }
    this.game = game;
  }

  bake(ids: Iterable<string>): Promise<unknown> {
    const { levels, project } = this.game!;
    const ask = (id: string): Promise<void> => {
      const level = levels.find((each) => each.id === id)!;
      const asking: Promise<void> = this.worker
        .call(level, (remote, update) => remote.layoutOf(update, playRulesOf(project)))
        .then((layout) => {
          if (this.asked.get(id) === asking) this.ready.set(id, layout);
        });
      return asking;
    };
    return Promise.all(Array.from(ids, (id) => this.asked.getOrInsertComputed(id, ask)));
  }

  stop(): void {
    this.worker.stop();
  }
}
