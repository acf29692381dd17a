import type { DesktopStudio } from '../support/desktop-studio.ts';

const NEW_LEVEL = { width: 64, height: 48 };
/** Pixels round a level that is fitted to the canvas. */
const MARGIN = 12;
const PEN_MOVES_A_LEG = 6;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Steps over open tiles from each to a goal. */
function stepsTo({ width, tiles }, [x, y]) {
  const steps = new Map([[Math.floor(y) * width + Math.floor(x), 0]]);
  for (const [at, count] of steps) {
    for (const next of [at - 1, at + 1, at - width, at + width])
      if (tiles[next] === 0 && !steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

/** A pair of hands on a trackpad, a pen and a keyboard. Places are in cells, and it follows where they are on screen. */
export class Designer {
  studio!: DesktopStudio;
  #view = { left: 0, top: 0, zoom: 1 };

  /** After a restart, another `seed` keeps new ids from repeating the old ones. */
  static async at(studio: DesktopStudio, seed = 1) {
    const designer = Object.assign(new Designer(), { studio });
    // Each shape's rock is rolled at random, and a test has to be repeatable.
    await studio.page.evaluate((state) => {
      Math.random = () => (state = (state * 48_271) % 0x7fffffff) / 0x7fffffff;
    }, seed);
    await designer.fitView();
    return designer;
  }

  get #page() {
    return this.studio.page;
  }

  #onScreen([x, y]) {
    const { left, top, zoom } = this.#view;
    return [left + x * zoom, top + y * zoom];
  }

  async press(...keys) {
    for (const key of keys) await this.#page.keyboard.press(key);
  }

  async holding(key, act) {
    await this.#page.keyboard.down(key);
    await act();
    await this.#page.keyboard.up(key);
  }

  click(name) {
    return this.#page.getByRole('button', { name, exact: true }).click();
  }

  openTab(name) {
    return this.#page.getByRole('tab', { name }).click();
  }

  choose(name) {
    return this.#page.getByRole('radio', { name, exact: true }).click();
  }

  /** The first field of that name: the tool's own comes before the inspector's. */
  async fill(name, text) {
    const [number, words] = ['spinbutton', 'textbox'].map((role) => this.#page.getByRole(role, { name, exact: true }));
    await number.or(words).first().fill(text);
    await this.press('Enter');
  }

  async fitView(level = NEW_LEVEL) {
    const canvas = this.#page.getByLabel('Level canvas');
    await canvas.press('Shift+Digit1');
    const { x, y, width, height } = await canvas.boundingBox();
    const zoom = Math.min((width - 2 * MARGIN) / level.width, (height - 2 * MARGIN) / level.height);
    this.#view = { left: x + (width - level.width * zoom) / 2, top: y + (height - level.height * zoom) / 2, zoom };
  }

  /** A pinch reaches the page as small steps of a wheel with Ctrl. */
  async pinch(about, factor) {
    const [x, y] = this.#onScreen(about);
    await this.hover(about);
    await this.holding('Control', async () => {
      for (let step = 0; step < 4; step++) await this.#page.mouse.wheel(0, -25 * Math.log(factor));
    });
    const { left, top, zoom } = this.#view;
    this.#view = { left: x + (left - x) * factor, top: y + (top - y) * factor, zoom: zoom * factor };
  }

  /** With two fingers. */
  async scroll(cells) {
    const [right, down] = cells.map((each) => each * this.#view.zoom);
    await this.#page.mouse.wheel(right, down);
    this.#view.left -= right;
    this.#view.top -= down;
  }

  hover(place) {
    return this.#page.mouse.move(...this.#onScreen(place));
  }

  clickAt(place) {
    return this.#page.mouse.click(...this.#onScreen(place));
  }

  async drag([first, ...rest]) {
    await this.hover(first);
    await this.#page.mouse.down();
    for (const place of rest) await this.hover(place);
    await this.#page.mouse.up();
  }

  /** Each place may have a third number, the pressure from 0 to 1. */
  async drawWithPen(places) {
    const devTools = await this.#page.context().newCDPSession(this.#page);
    const pen = (type, [x, y, force], buttons = 1) =>
      devTools.send('Input.dispatchMouseEvent', { type, x, y, force, buttons, button: 'left', pointerType: 'pen' });
    const stops = places.map((place) => [...this.#onScreen(place), place[2] ?? 1]);
    await pen('mousePressed', stops[0]);
    for (const [leg, to] of stops.slice(1).entries()) {
      for (let move = 1; move <= PEN_MOVES_A_LEG; move++) {
        await pen(
          'mouseMoved',
          stops[leg].map((from, axis) => from + ((to[axis] - from) * move) / PEN_MOVES_A_LEG),
        );
      }
    }
    await pen('mouseReleased', stops.at(-1).with(2, 0), 0);
  }

  dragBox([x, y, width, height]) {
    return this.drag([-1, 1].map((way) => [x + (way * width) / 2, y + (way * height) / 2]));
  }

  /** In play: holds whichever arrows lead nearer to the goal, by the cell that the screen shows. */
  async walk(cave, goal, hasArrived) {
    const steps = stepsTo(cave, goal);
    let held = [];
    const hold = async (arrows) => {
      for (const arrow of held) if (!arrows.includes(arrow)) await this.#page.keyboard.up(arrow);
      for (const arrow of arrows) if (!held.includes(arrow)) await this.#page.keyboard.down(arrow);
      held = arrows;
    };
    while (!(await hasArrived())) {
      const [x, y] = (await this.#page.getByTitle('The player’s cell').textContent()).split(', ').map(Number);
      const stepsAt = ([right, down]) => steps.get((y + down) * cave.width + x + right) ?? Infinity;
      await hold(Object.keys(ARROWS).filter((arrow) => stepsAt(ARROWS[arrow]) < stepsAt([0, 0])));
    }
    await hold([]);
  }
}
