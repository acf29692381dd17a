import { readFileSync } from 'node:fs';
import type { Page } from 'playwright';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** What axe finds within `part` in both themes, and what anywhere is cut off at the side or lies outside the window. */
export async function faultsIn(page: Page, part: string): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (part) => {
    const faults = [];
    for (const [theme, options] of Object.entries({ dark: {}, light: { runOnly: ['color-contrast'] } })) {
      document.documentElement.dataset.theme = theme;
      for (const animation of document.getAnimations()) animation.cancel();
      const { violations } = await axe.run(part, { ...options, resultTypes: ['violations'] });
      for (const { id, nodes } of violations) {
        faults.push(...nodes.map(({ html }) => `${id} (${theme}): ${html.slice(0, 160)}`));
      }
    }
    const bars = '.top-bar, .status-bar, .tool-options, .tabs';
    for (const box of document.querySelectorAll(
      `${bars}, .tab-body, .docked-body, .dialog-body, .button, .field > label`,
    )) {
      if (box.scrollWidth > box.clientWidth + 1) faults.push(`too wide: ${box.outerHTML.slice(0, 160)}`);
    }
    for (const box of document.querySelectorAll('.dialog, .menu')) {
      const { left, top, right, bottom } = box.getBoundingClientRect();
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`outside: ${box.className}`);
    }
    return faults;
  }, part);
}
