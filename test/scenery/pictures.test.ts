import { expect, onTestFinished, test } from 'vitest';
import { exportProject, parseProject } from '../../src/core/index.ts';
import { box, levelOf } from '../cave/showcase.ts';
import { launchChromium } from '../support/chromium.ts';
import { decodePng } from '../support/pixels.ts';
import { STRIPES } from './stripes.ts';

const ROOM = levelOf('side', [
  box('room', 2, 2, 20, 12),
  box('wall', 12, 6, 2, 3),
  box('fill', 18, 2, 1, 12, { material: 'ladder' }),
]);
const backdrop = (more) => ({ id: 'b', picture: 'stripes', x: 8, y: 6, width: 4, height: 4, ...more });

async function exported(level, options) {
  const pictures = [{ id: 'stripes', mediaType: 'image/png', data: STRIPES.toString('base64') }];
  const levels = [{ ...ROOM, width: 24, height: 16, ...level }];
  const project = parseProject(JSON.stringify({ format: 'karst', version: 2, levels, pictures }));
  const { files, notes } = await exportProject(project, { format: 'png', scale: 16, ...options });
  return { bytes: files[0].bytes, notes };
}

function colorsOf(bytes) {
  const { data, width } = decodePng(bytes);
  const channels = (x, y) => [
    ...data.subarray(4 * (Math.floor((y * width) / 24) * width + Math.floor((x * width) / 24))).subarray(0, 3),
  ];
  return Object.assign((x, y) => Buffer.from(channels(x, y)).toString('hex'), { channels, data });
}

test.each([
  ['stone', 16],
  ['stone', 4],
  ['ink', 16],
  ['tiles', 16],
])('in %s at %i pixels, a backdrop and the background show through the air but not the rock', async (look, scale) => {
  const plain = colorsOf((await exported({}, { look, scale })).bytes);
  const at = colorsOf(
    (await exported({ background: '#102030', backdrops: [backdrop({ repeatX: true })] }, { look, scale })).bytes,
  );
  expect([at(6.5, 5), at(9.5, 5), at(10.5, 5), at(6.5, 11)]).toEqual(['ff0000', '0000ff', 'ff0000', '102030']);
  expect([at(13, 7.5), at(0.5, 5)]).toEqual([plain(13, 7.5), plain(0.5, 5)]);
});

test('a backdrop in front covers the rock by its opacity, and one that is hidden or damaged is left out', async () => {
  const backdrops = [
    backdrop({ x: 0, inFront: true, opacity: 0.5 }),
    backdrop({ id: 'c', hidden: true }),
    backdrop({ id: 'd', picture: 'gone' }),
  ];
  const { bytes, notes } = await exported({ background: '#ffffff', backdrops }, { look: 'ink' });
  expect([colorsOf(bytes)(0.2, 5), colorsOf(bytes)(6.5, 5)]).toEqual(['8080ff', 'ffffff']);
  expect(notes.join()).toMatch(/“Backdrop” in “side” is left out/);
});

test.each(['stone', 'ink'])(
  'in %s, a label with a missing glyph is drawn in full, light and dark, and noted',
  async (look) => {
    const label = { id: 'l', text: 'Пещера\n洞窟', x: 7, y: 8, size: 2 };
    const draw = (labels) => exported({ ambient: 0.3, labels }, { look });
    const [plain, { bytes, notes }] = [await draw([]), await draw([label])];
    const [before, after] = [colorsOf(plain.bytes).data, colorsOf(bytes).data];
    const changed = [...after.keys()].filter((at) => at % 4 === 0 && after[at] !== before[at]);
    for (const line of Object.values(Object.groupBy(changed, (at) => +(at < after.length / 2)))) {
      expect(line.filter((at) => after[at] > 240).length).toBeGreaterThan(100);
      expect(line.filter((at) => after[at] < 30).length).toBeGreaterThan(100);
    }
    expect(changed.at(0) < after.length / 2 && changed.at(-1) > after.length / 2).toBe(true);
    expect(notes.join()).toMatch(/lacks letters of the label “Пещера”/);
    expect((await draw([{ ...label, hidden: true }])).bytes).toEqual(plain.bytes);
  },
);

test('a browser draws the SVG’s light, backdrops and labels as the PNG has them, and the text is text', async () => {
  const text = '<b>&  Зал\nHall';
  const level = {
    ambient: 0.3,
    markers: [{ id: 'lamp', type: 'light', x: 9, y: 8, fields: { radius: 12 } }],
    labels: [{ id: 'l', text, x: 7, y: 10, size: 1.5, rotation: 20, align: 'right', color: '#00ff00' }],
    backdrops: [backdrop({ x: 20, y: 3, inFront: true })],
  };
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 384, height: 256 } });
  const svg = Buffer.from((await exported(level, { look: 'ink', format: 'svg' })).bytes);
  await page.goto(`data:image/svg+xml;base64,${svg.toString('base64')}`);
  await page.evaluate(() => document.fonts.ready);
  expect(await page.locator('#labels tspan').allTextContents()).toEqual(text.split('\n'));

  const [theirs, ours] = [colorsOf(await page.screenshot()), colorsOf((await exported(level, { look: 'ink' })).bytes)];
  for (const [x, y] of [
    [9, 6],
    [4.2, 4.2],
    [16.2, 7.7],
    [16.2, 12.2],
    [18.5, 3],
    [21.5, 3],
  ])
    theirs
      .channels(x, y)
      .forEach((value, channel) =>
        expect(Math.abs(value - ours.channels(x, y)[channel]), `${x} ${y}`).toBeLessThan(16),
      );
  const letters = ({ data }) =>
    new Set([...data.keys()].filter((at) => at % 4 === 0 && data[at] < 90 && data[at + 1] > 150));
  expect(letters(ours).intersection(letters(theirs)).size / letters(ours).union(letters(theirs)).size).toBeGreaterThan(
    0.65,
  );
});
