// End-to-end tests start here. They run what `npm run build` last built.
//
//   const studio = await openStudio();
//   await studio.drag([200, 200], [400, 320]);
//   await studio.save(join(scratchFolder(), 'cave.karst'));
import { onTestFinished } from 'vitest';
import { BrowserStudio, type BrowserOptions } from './browser-studio.ts';
import { DesktopStudio } from './desktop-studio.ts';
import type { StudioOptions } from './studio-window.ts';

export { RUNS_IN_ELECTRON } from './desktop-studio.ts';
export { scratchFolder } from './scratch.ts';

/** The app, until the test ends. An error in the page or in main fails the test. */
export async function openStudio(options?: StudioOptions): Promise<DesktopStudio> {
  const studio = await DesktopStudio.launch(options);
  onTestFinished(() => studio.close());
  return studio;
}

/** The browser studio, until the test ends. An error in the page fails the test. */
export async function openBrowserStudio(options?: BrowserOptions): Promise<BrowserStudio> {
  const studio = await BrowserStudio.launch(options);
  onTestFinished(() => studio.close());
  return studio;
}
