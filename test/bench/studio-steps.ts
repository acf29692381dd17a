import { createCanvas } from '@napi-rs/canvas';
import { scatteredLevel, scatteredProject } from './levels.ts';
import { settled } from './with-studio.ts';

/** What a 1,000 Hz mouse sends in a frame. */
const MOVES_A_FRAME = 16;

export function largeProject() {
  const project = scatteredProject({ side: 1024, count: 10_000, roughness: 0.5, seed: 4 });
  project.levels.push({ ...scatteredLevel({ side: 64, count: 0 }), id: 'small', name: 'Small', layers: [] });
  return project;
}

function pictureOfRooms(across) {
  const context = createCanvas(48 * across, 48 * across).getContext('2d');
  context.fillRect(0, 0, 48 * across, 48 * across);
  context.fillStyle = '#fff';
  for (let room = 0; room < across * across; room++) {
    context.beginPath();
    context.ellipse(24 + 48 * (room % across), 24 + 48 * Math.floor(room / across), 20, 12, room, 0, 7);
    context.fill();
  }
  return context.canvas.toBuffer('image/png');
}

/** What a designer does to `largeProject`, by name and in order. */
export async function stepsIn(studio) {
  const { page } = studio;
  const { x, y, width, height } = await page.getByLabel('Level canvas').boundingBox();
  const at = (across, down) => [width / 2 + (across - 0.5) * (height - 24), 12 + down * (height - 24)];
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const idle = (locator) => locator.and(page.locator('[aria-busy=false]')).waitFor({ timeout: 120_000 });
  const picture = studio.scratchFile('rooms.png', pictureOfRooms(32));

  async function press(...keys) {
    await page.getByLabel('Level canvas').focus();
    for (const key of keys) await page.keyboard.press(key);
  }

  function moveTo(step) {
    const [left, top] = at(0.5 + (step / 10_800) * Math.cos(step / 100), 0.5 + (step / 10_800) * Math.sin(step / 100));
    return page.mouse.move(x + left, y + top);
  }

  return {
    'Draw a room': () => studio.drag(at(0.4, 0.4), at(0.43, 0.42)),
    async 'Draw another, and check the level'() {
      await studio.drag(at(0.6, 0.6), at(0.63, 0.62));
      await idle(page.locator('.problem-count'));
    },
    async 'Save as'() {
      await press('Control+Shift+s');
      await page.waitForFunction(() => !document.title.startsWith('•'));
    },
    'Draw a level-sized room': () => studio.drag(at(0.01, 0.01), at(0.5, 0.5), at(0.99, 0.99)),
    Undo: () => press('Control+z'),
    async 'Draw a stroke of 5,000 moves, 16 a frame'() {
      await press('p');
      await moveTo(0);
      await page.mouse.down();
      for (let step = 0; step < 5000; step += MOVES_A_FRAME) {
        await Promise.all(Array.from({ length: MOVES_A_FRAME }, (_, move) => moveTo(step + move)));
      }
      await page.mouse.up();
    },
    'Select all': () => press('v', 'Control+a'),
    'Box about 1,000 shapes': () => press('Escape').then(() => studio.drag(at(-0.01, -0.01), at(0.31, 0.31))),
    'Drag them': () => studio.drag(at(0.15, 0.15), at(0.2, 0.2), at(0.3, 0.2), at(0.3, 0.3)),
    async 'Switch level and back'() {
      await press('Escape', 'PageDown');
      await settled(page);
      await press('PageUp');
    },
    'Tiles view': () => press('2'),
    'Painting view': () => press('3'),
    'Duplicate the level, with its thumbnail': () => press('1').then(() => click('Duplicate level')),
    async 'Import a picture of 1,024 rooms'() {
      await studio.drop(picture);
      await page.getByRole('dialog').getByRole('button', { name: 'Painting', exact: true }).click();
      await page.getByText(/rooms and/).waitFor();
      await click('Import');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    },
    async 'Open the export dialog, with its preview'() {
      await press('Escape', 'Control+Shift+e');
      await idle(page.locator('.export-preview'));
      await page.keyboard.press('Escape');
    },
    '3D view': () => press('4').then(() => idle(page.getByLabel('Cave in 3D'))),
  };
}
