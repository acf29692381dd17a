import type { Page } from 'playwright';

export async function runCommand(page: Page, label: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Find a command' }).fill(label);
  await page.keyboard.press('Enter');
}

export function press(page: Page, name: string, role: 'button' | 'tab' | 'radio' = 'button'): Promise<void> {
  return page.getByRole(role, { name, exact: true }).last().click();
}

export async function enter(page: Page, label: string, text: string): Promise<void> {
  const field = page.getByLabel(label, { exact: true }).last();
  await field.fill(text);
  await field.press('Enter');
}

/** Waits until every picture is sharp and every check has run, and has stayed so for a few frames. */
export async function untilSettled(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let calm = 0; calm < 6;) {
      await new Promise(requestAnimationFrame);
      calm = document.querySelector('[aria-busy=true]') ? 0 : calm + 1;
    }
  });
}
