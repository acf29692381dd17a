import type { Browser } from 'playwright';
import { snippet } from './snippets.ts';
import { holding, openWebGame } from './web-game.ts';

/** A game of docs/phaser.md, such as `tiles`, on the `tmj` files in a folder. It stands still between calls. */
export async function openInPhaser(browser: Browser, folder: string, name: string, firstLevel = 'Grotto') {
  const script = snippet('phaser.md', `${name}.js`).replace(`'Grotto'`, () => JSON.stringify(firstLevel));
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
    /** Draws a frame, and gives the canvas as a PNG file. */
    async picture(): Promise<Uint8Array> {
      const url = await page.evaluate(() => {
        game.step((window.time += 1000 / 60), 1000 / 60);
        return game.canvas.toDataURL();
      });
      return Uint8Array.fromBase64(url.split(',')[1]);
    },
    /** Holds a key, such as ArrowRight, and gives where the player ends. A frame is 2 pixels. */
    walk: (key: string, frames: number): Promise<number[]> =>
      holding(page, key, () =>
        page.evaluate((count) => {
          while (count-- > 0) game.headlessStep((window.time += 1000 / 60), 1000 / 60);
          const { x, y } = scene.player ?? scene.players[0];
          return [x, y];
        }, frames),
      ),
  };
}
