import type { Browser } from 'playwright';
import { snippet } from './snippets.ts';
import { holding, openWebGame } from './web-game.ts';

/** The game of docs/phaser.md for a style, on the `tmj` files in a folder. It stands still between calls. */
export async function openInPhaser(browser: Browser, folder: string, style: 'tiles' | 'smooth', firstLevel: string) {
  const script = snippet('phaser.md', `${style}.js`).replace(`'Grotto'`, () => JSON.stringify(firstLevel));
  const { page, complaints } = await openWebGame(browser, folder, script);

  /** Frames are stepped by hand, without drawing, so a busy machine changes nothing. */
  async function untilCreated(): Promise<void> {
    await page.waitForFunction(() => {
      if (!game.isRunning) return false;
      game.loop.stop();
      window.time ??= 0;
      game.headlessStep((window.time += 1000 / 60), 1000 / 60);
      window.scene = game.scene.scenes[0];
      return scene.sys.isActive();
    });
  }
  await untilCreated();

  return {
    page,
    complaints,
    async goTo(level: string): Promise<void> {
      await page.evaluate((name) => void scene.scene.restart({ level: name }), level);
      await untilCreated();
    },
    /** Whether something solid is at each point, in pixels. */
    rockAt: (points: number[][]): Promise<boolean[]> =>
      page.evaluate((all) => {
        const bodies = scene.matter?.getMatterBodies().filter(({ isStatic }) => isStatic);
        return all.map(([x, y]) =>
          bodies ? scene.matter.containsPoint(bodies, x, y) : scene.cave.getTileAtWorldXY(x, y).collides,
        );
      }, points),
    markers: () => page.evaluate(() => scene.make.tilemap({ key: scene.level }).getObjectLayer('Markers').objects),
    /** Holds a key, such as ArrowRight, and gives where the player ends. A frame is 2 pixels. */
    walk: (key: string, frames: number): Promise<number[]> =>
      holding(page, key, () =>
        page.evaluate((count) => {
          while (count-- > 0) game.headlessStep((window.time += 1000 / 60), 1000 / 60);
          return [scene.player.x, scene.player.y];
        }, frames),
      ),
  };
}
