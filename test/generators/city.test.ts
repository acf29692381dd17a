import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { cityGenerator } from '../../src/core/generators/city/city.ts';
import { generateCity } from '../../src/core/index.ts';
import { forAll, recipes, settled, sum } from './support.ts';

const defaults = Array.from({ length: 1000 }, (_, index) => generateCity({ seed: `city ${index}` }));

function expectRulesHold(city, settings) {
  const { buildings, gorillas, window: pane } = city;
  assert.equal(city.width, settings.width);
  assert.equal(buildings[0].x, 0);
  assert.equal(buildings.at(-1).x + buildings.at(-1).width, city.width);
  const gaps = buildings.slice(1).map(({ x }, index) => x - buildings[index].x - buildings[index].width);
  assert.ok(Math.min(...gaps) >= settings.gap && Math.max(...gaps) - Math.min(...gaps) <= 1, 'even gaps');
  assert.ok(Number.isInteger(pane.x) && Number.isInteger(pane.y), 'windows on whole pixels');
  for (const { x, y, width, height, columns, rows, color, windows } of buildings) {
    assert.ok(Number.isInteger(x) && y >= 0 && y + height === city.height, 'one floor line');
    assert.ok(columns >= settings.minColumns && columns <= settings.maxColumns, 'windows across');
    assert.ok(rows >= settings.minRows && rows <= settings.maxRows, 'windows up');
    assert.equal(width, columns * (settings.windowWidth + settings.marginX));
    assert.equal(height, rows * (settings.windowHeight + settings.marginY));
    assert.ok(windows.length === columns * rows && windows.every((lit) => lit === 0 || lit === 1), 'windows');
    assert.ok(['#aaaaaa', '#aa0000', '#00aaaa'].includes(color), 'colour');
  }
  assert.equal(gorillas.length, settings.gorillas ? 2 : 0);
  if (!settings.gorillas) return;
  const [left, right] = gorillas.map((gorilla) =>
    buildings.findIndex(
      ({ x, y, width }) => gorilla.x + gorilla.width / 2 === x + width / 2 && gorilla.y + gorilla.height === y,
    ),
  );
  assert.ok(left >= 0 && left < 3 && right >= buildings.length - 3 && left < right, 'gorillas centred on their roofs');
  assert.ok(Math.min(gorillas[0].y, gorillas[1].y) >= 0, 'gorillas in the picture');
}

test('every rule holds for any seed and settings, impossible ones included', async () => {
  await forAll(recipes(cityGenerator, { width: 2000 }), 3000, (recipe) => {
    const plan = cityGenerator.plan(recipe);
    expectRulesHold(plan.build(), settled(plan));
  });
});

test('every rule holds at every width from two buildings up', () => {
  for (let width = 62; width < 1100; width++) {
    const plan = cityGenerator.plan({ seed: `${width}`, width });
    expectRulesHold(plan.build(), { ...settled(plan), width, minColumns: 3, maxColumns: 7, minRows: 3, maxRows: 12 });
  }
});

test('the defaults are those of the 1990 game', () => {
  expect(defaults[0]).toMatchObject({
    width: 640,
    height: 350,
    window: { width: 3, height: 6, pitchX: 10, pitchY: 15 },
    colors: { sky: '#0000aa', lit: '#fcfe54', dark: '#545654', gorilla: '#ffaa55' },
    gorillas: [
      { width: 30, height: 30 },
      { width: 30, height: 30 },
    ],
  });
  const counts = defaults.map(({ buildings }) => buildings.length).sort((a, b) => a - b);
  expect([11, 12]).toContain(counts[500]);
  const windows = defaults.flatMap(({ buildings }) => buildings.flatMap((building) => building.windows));
  expect(sum(windows) / windows.length).toBeCloseTo(0.7, 2);
});

test('every skyline comes up, and has its shape', () => {
  const thirds = Object.entries(Object.groupBy(defaults, ({ skyline }) => skyline)).map(([skyline, cities]) => {
    expect(cities.length).toBeGreaterThan(150);
    const [left, middle, right] = [0, 0.5, 1].map(
      (along) =>
        sum(cities.map(({ buildings }) => buildings[Math.round(along * (buildings.length - 1))].rows)) / cities.length,
    );
    const trend = (from, to) => (Math.abs(to - from) < 1.5 ? 'level' : to > from ? 'up' : 'down');
    return [skyline, `${trend(left, middle)} ${trend(middle, right)}`];
  });
  expect(Object.fromEntries(thirds)).toEqual({
    random: 'level level',
    rising: 'up up',
    falling: 'down down',
    peak: 'up down',
    valley: 'down up',
  });
});

test('changing one setting leaves the other choices as they were', () => {
  const without = (key, { buildings }) => buildings.map((building) => ({ ...building, [key]: undefined }));
  defaults.slice(0, 100).forEach((city, index) => {
    const changed = (pins) => generateCity({ seed: `city ${index}`, ...pins });
    expect(without('windows', changed({ litShare: 0.2 }))).toEqual(without('windows', city));
    expect(changed({ litShare: 0.2 }).gorillas).toEqual(city.gorillas);
    expect(without('color', changed({ firstColor: '#123456' }))).toEqual(without('color', city));
    expect(changed({ gorillas: false }).buildings).toEqual(city.buildings);
    expect(changed({ skyline: 'peak' }).buildings.map(({ x }) => x)).toEqual(city.buildings.map(({ x }) => x));
  });
});

test.for([
  [{ width: 40 }, 'width must be a whole number from 62 to 16384 to hold from two buildings to 25000 windows, not 40.'],
  [{ litShare: 7 }, 'litShare must be a number from 0 to 1, not 7.'],
  [{ gap: NaN }, 'gap must be a whole number from 0 to 64, not NaN.'],
  [{ minRows: 9, maxRows: 4 }, 'maxRows must be a whole number from 9 to 48'],
  [{ skyline: 'flat' }, 'skyline must be one of random, rising, falling, peak, valley, not "flat".'],
  [{ skyColor: 'blue' }, 'skyColor must be a colour like #0000aa, not "blue".'],
  [{ seed: 7 }, 'A city needs a seed, which is any text.'],
])('%j is refused with the valid range', ([pins, message]) => {
  expect(() => generateCity({ seed: 'a', ...pins })).toThrow(message);
});
