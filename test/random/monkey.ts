// A careless user. It finds the controls in the page and the keys in the list of commands, so it needs no news of either.
import type { Page } from 'playwright';
import type { Command } from '../../src/studio/state/command.ts';

const TEXTS = [
  '0',
  '1',
  '2',
  '3',
  '7',
  '12',
  '40',
  '-5',
  '0.5',
  '0.0004',
  '1e308',
  '',
  ' ',
  'key',
  'a',
  '<b>é/:',
  '__proto__',
];
const PLAIN_KEYS = [
  'Enter',
  'Escape',
  'Tab',
  'Shift+Tab',
  'Space',
  'ArrowDown',
  'ArrowUp',
  'Home',
  'End',
  'F2',
  'Delete',
];
const MODIFIERS = ['Shift', 'Alt', 'Control', 'Space'];

/** Runs in the page. Draws a control that can be reached, favouring those that it has drawn least. */
function drawControl(chance) {
  const drawn = (window.drawnControls ??= new Map());
  const popup = [...document.querySelectorAll('[role=dialog], [role=alertdialog]')].at(-1);
  const menus = [...document.querySelectorAll('[role=menu]')];
  const CONTROL =
    'button, input, select, textarea, summary, canvas[tabindex], [role^=menuitem], [role=option], [role=separator][tabindex]';
  const nameOf = (each) => each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent.slice(0, 40);
  const controls = (menus.length > 0 ? menus : [popup ?? document])
    .flatMap((scope) => [...scope.querySelectorAll(CONTROL)])
    .filter((each) => each.checkVisibility() && !each.matches(':disabled, [aria-disabled=true]'));
  // A menu is worth as many visits as it has items.
  const weights = controls.map((each) =>
    each.ariaHasPopup === 'menu' ? 0.5 : 1 / (1 + (drawn.get(nameOf(each)) ?? 0)) ** 2,
  );
  let left = chance * Math.sumPrecise(weights);
  const control = controls.find((_, index) => (left -= weights[index]) <= 0);
  if (!control) return undefined;
  drawn.set(nameOf(control), (drawn.get(nameOf(control)) ?? 0) + 1);
  control.scrollIntoView({ block: 'nearest' });
  window.drawnControl = control;
  return { name: nameOf(control), type: control.type, box: control.getBoundingClientRect().toJSON() };
}

/** Runs in the page. The lists and pickers of these two are the browser's own, and out of a script's reach. */
function chooseInDrawnControl(chance) {
  const control = window.drawnControl;
  control.focus();
  const options = [...(control.options ?? [])].filter(({ disabled }) => !disabled).map(({ value }) => value);
  const value = control.options ? options[Math.floor(chance * options.length)] : `#${chance.toString(16).slice(2, 8)}`;
  if (value !== undefined) Reflect.set(Object.getPrototypeOf(control), 'value', value, control);
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Runs in the page. */
function lookAround() {
  const dialog = [...document.querySelectorAll('[role=dialog], [role=alertdialog]')].at(-1);
  return {
    title: document.title,
    dialog: dialog?.querySelector('h2')?.textContent,
    menu: document.querySelector('[role=menu]') !== null,
    canvas: document.querySelector('.level-canvas')?.getBoundingClientRect().toJSON(),
  };
}

function asPlaywrightKeys(keys) {
  return keys
    .replace('Mod', 'ControlOrMeta')
    .replace('Plus', 'Equal')
    .replace(/\b[A-Z]$/, 'Key$&');
}

export class Monkey {
  /** What it has done, for the report of a failure. */
  readonly trail: string[] = [];
  readonly dialogs = new Set<string>();
  readonly controls = new Set<string>();
  readonly #page: Page;
  readonly #random: () => number;
  readonly #shortcuts: string[];
  readonly #labels: string[];

  constructor(page: Page, random: () => number, commands: Command[]) {
    this.#page = page;
    this.#random = random;
    this.#shortcuts = commands.flatMap(({ keys = [] }) => keys.slice(0, 1)).map(asPlaywrightKeys);
    // Those that open a dialog have the most behind them.
    this.#labels = commands.flatMap(({ label }) => Array(label.endsWith('…') ? 8 : 1).fill(label));
  }

  look() {
    return this.#page.evaluate(lookAround);
  }

  /** A short burst of input, fit for what `look` saw. */
  async act({ dialog, menu, canvas }): Promise<void> {
    if (dialog) this.dialogs.add(dialog);
    const chance = this.#random();
    // The ways out are few among the controls and keys, and the canvas needs its share.
    if ((dialog || !canvas) && this.#random() < 0.08) return this.#pressKey('Escape');
    if (menu || dialog) return chance < 0.8 ? this.#useControl() : this.#pressKey();
    if (chance < 0.08) return this.#usePalette();
    if (chance < 0.35) return this.#useControl();
    for (let count = 0; count < 3; count++) {
      // A key may open anything, so it ends the burst.
      if (!canvas || this.#random() < 0.55) return this.#pressKey();
      await this.#useCanvas(canvas);
    }
  }

  #oneOf(list) {
    return list[Math.floor(this.#random() * list.length)];
  }

  #pointIn({ x, y, width, height }) {
    return [x + width * (0.1 + 0.8 * this.#random()), y + height * (0.1 + 0.8 * this.#random())].map(Math.round);
  }

  async #pressKey(key = this.#oneOf(this.#random() < 0.25 ? PLAIN_KEYS : this.#shortcuts)) {
    const { keyboard } = this.#page;
    const manner = this.#oneOf(['press', 'press', 'press', 'press', 'press twice', 'hold']);
    this.trail.push(`${manner} ${key}`);
    if (manner === 'hold' && !key.includes('+')) for (let count = 0; count < 3; count++) await keyboard.down(key);
    if (manner === 'press twice') await keyboard.press(key);
    await keyboard.press(key);
  }

  async #click(point, button = this.#oneOf([...Array(12).fill('left'), 'right', 'middle'])) {
    const clickCount = this.#oneOf([1, 1, 1, 1, 2]);
    this.trail.push(`${button} click x${clickCount} at ${point}`);
    await this.#page.mouse.click(...point, { button, clickCount });
  }

  async #drag(from, to) {
    const { mouse } = this.#page;
    this.trail.push(`drag from ${from} to ${to}`);
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to);
    if (this.#random() < 0.15) await this.#pressKey();
    await mouse.up();
  }

  async #useCanvas(box) {
    const { keyboard } = this.#page;
    const held = this.#random() < 0.2 && this.#oneOf(MODIFIERS);
    if (held) await keyboard.down(held);
    if (this.#random() < 0.5) await this.#click(this.#pointIn(box));
    else await this.#drag(this.#pointIn(box), this.#pointIn(box));
    if (!held) return;
    await keyboard.up(held);
    this.trail.push(`${this.trail.pop()}, holding ${held}`);
  }

  async #usePalette() {
    const { keyboard } = this.#page;
    const label = this.#oneOf(this.#labels);
    this.trail.push(`run "${label}" from the palette`);
    await keyboard.press('ControlOrMeta+k');
    await keyboard.insertText(label);
    await keyboard.press('Enter');
  }

  async #useControl() {
    const control = await this.#page.evaluate(drawControl, this.#random());
    if (!control) return this.#pressKey('Escape');
    const { name, type, box } = control;
    this.controls.add(name);
    const done = this.trail.length;
    if (type === 'select-one' || type === 'color') {
      this.trail.push('choose');
      await this.#page.evaluate(chooseInDrawnControl, this.#random());
    } else if (type === 'text' || type === 'textarea') {
      await this.#click(this.#pointIn(box), 'left');
      const text = this.#oneOf(TEXTS);
      this.trail.push(`type "${text}"`);
      await this.#page.keyboard.insertText(text);
      if (this.#random() < 0.8) await this.#pressKey(this.#oneOf(['Enter', 'Enter', 'Tab']));
    } else if (this.#random() < (type === 'button' ? 0.05 : 0.2)) {
      const from = this.#pointIn(box);
      await this.#drag(
        from,
        from.map((part) => part + Math.round(this.#random() * 120 - 60)),
      );
    } else await this.#click(this.#pointIn(box));
    this.trail[done] += ` on "${name}"`;
  }
}
