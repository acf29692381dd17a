import { describe, expect, test } from 'vitest';
import { hash } from '../../src/core/base/hash.ts';
import { bakeCave, checkProject } from '../../src/core/index.ts';
import { Game } from '../../src/core/play/movement/game.ts';
import { scatteredLevel } from '../bench/levels.ts';
import { enter } from '../play/player.ts';
import { fill, level, marker, passage, project, room, wall } from './sketch.ts';

const materials = [
  { name: 'ice', behaviour: 'solid', needs: 'heat' },
  { name: 'acid', behaviour: 'liquid', needs: 'suit' },
];

describe.each(['tiles', 'smooth'])('in the %s style', (style) => {
  const [start, exit] = [marker('start', 5.5, 10.5), marker('exit', 35.5, 10.5)];
  const check = (things, view = 'top') =>
    checkProject(
      project(level([room(2, 4, 40, 16), start, exit, ...things], { view }), { style, materials, checkJumps: false }),
    ).problems;
  const messages = (...given) => check(...given).map(({ message }) => message);
  const band = (material, left = 20) => fill(material, left, 0, left + 4, 40);

  test.each([
    ['top', [band('chasm')], 'chasm'],
    ['side', [band('spikes')], 'spikes'],
    ['top', [band('acid')], 'acid (which needs “suit”)'],
    ['side', [wall(20, 0, 24, 40, { material: 'ice' })], 'ice (which needs “heat”)'],
    ['top', [band('lava', 16), band('chasm'), fill('spikes', 2, 4, 4, 6)], 'lava and chasm'],
  ])('what cuts a %s view in two is named: %#', (view, things, name) => {
    expect(messages(things, view)).toEqual([
      `The exit cannot be reached from the start: it is cut off by ${name}.`,
      expect.stringMatching(/^A pocket of 192 cells is cut off from the start by /),
    ]);
  });

  test('water, a bridge, a way round and a chasm from the side stop nobody', () => {
    expect(check([band('water'), band('ladder', 10), band('platform', 28)])).toEqual([]);
    expect(check([band('chasm'), fill('planks', 19, 9, 25, 10)])).toEqual([]);
    expect(check([fill('lava', 20, 0, 24, 14)])).toEqual([]);
    expect(check([band('chasm')], 'side')).toEqual([]);
  });

  test('a material is not blamed for what a wall seals off', () => {
    expect(messages([band('lava', 16), wall(20, 0, 21, 40)])[0]).toBe('The exit cannot be reached from the start.');
  });

  test('a start or a key in lava is a problem, and an enemy or a light is none', () => {
    const pool = fill('lava', 12, 6, 18, 12);
    const [lever, ...atHome] = ['lever', 'enemy', 'light'].map((type) => marker(type, 15, 9));
    expect(check([pool, lever, ...atHome])).toEqual([]);
    expect(messages([pool, marker('key', 15, 9)])).toEqual(['The key is in lava.']);
    expect(messages([fill('lava', 4, 9, 7, 12)])).toEqual(['The start is in lava.']);
    const door = marker('door', 30.5, 10, { width: 1, height: 12, fields: { key: lever.id } });
    expect(messages([pool, lever, door])).toEqual(['The lever is in lava.']);
  });

  test('a name that the project lacks is reported, and is no floor', () => {
    expect(check([band('lvaa')])).toMatchObject([
      { kind: 'unreachable', message: expect.stringContaining('cut off by lvaa') },
      { kind: 'unreachable' },
      { kind: 'reference', message: expect.stringContaining('no material “lvaa”') },
    ]);
  });
});

const SIDE = 40;
const PAINTS = ['lava', 'chasm', 'water', 'acid', 'planks', 'spikes', 'ladder'];

/** A random cave, crossed by random strokes, with an item in every other cell and a start on bare floor. */
function painted(seed, view, style) {
  const drawn = { ...scatteredLevel({ side: SIDE, count: 30, roughness: 0.5, seed }), view };
  for (let stroke = 0; stroke < 10; stroke++) {
    const points = [0, 1].map((end) => [0, 1].map((axis) => SIDE * hash(seed, stroke, 2 * end + axis)));
    const material = PAINTS[(seed + stroke) % PAINTS.length];
    drawn.layers[0].shapes.push({
      id: `f${stroke}`,
      role: 'fill',
      kind: 'path',
      points,
      width: 1 + (stroke % 3),
      material,
    });
  }
  const baked = bakeCave(project(drawn, { materials }), drawn.id);
  const nameAt = (at) => baked.materials[baked.cells[at]];
  const markerAt = (type, at) => marker(type, (at % SIDE) + 0.5, Math.floor(at / SIDE) + 0.5, { id: `${type}${at}` });
  const all = [...baked.cells.keys()];
  const bare = all.filter((at) => [at, at - 1, at + 1, at - SIDE, at + SIDE].every((each) => nameAt(each) === 'floor'));
  const first = bare[bare.length >> 1];
  const items = all.filter((at) => at % 2 === 0);
  const mine = project(
    { ...drawn, markers: [markerAt('start', first), ...items.map((at) => markerAt('item', at))] },
    { style, materials, checkJumps: false },
  );
  const problems = new Map(checkProject(mine).problems.map((problem) => [problem.markerId, problem]));
  return { mine, nameAt, first, items, problems };
}

test.each(['top', 'side'])(
  'reach in a %s view agrees with a flood fill of the cells, and so does the blame',
  (view) => {
    const stoppers = ['lava', 'spikes', 'acid', ...(view === 'top' ? ['chasm'] : [])];
    const seen = new Set();
    for (let seed = 0; seed < 7; seed++) {
      const { nameAt, first, items, problems } = painted(seed, view, 'tiles');
      const floodWithout = (names) => {
        const found = new Set([first]);
        for (const at of found) {
          for (const next of [at - SIDE, at + SIDE, at % SIDE > 0 ? at - 1 : -1, at % SIDE < SIDE - 1 ? at + 1 : -1]) {
            if (![undefined, 'rock', ...names].includes(nameAt(next))) found.add(next);
          }
        }
        return found;
      };
      const [reached, unhindered] = [floodWithout(stoppers), floodWithout([])];
      const floods = new Map();
      for (const at of items) {
        const message = problems.get(`item${at}`)?.message ?? 'fine';
        let expected = unhindered.has(at) ? 'cut off by' : 'from the start.';
        if (reached.has(at)) expected = 'fine';
        else if (nameAt(at) === 'rock') expected = 'buried in rock';
        else if (stoppers.includes(nameAt(at))) expected = `is in ${nameAt(at)}`;
        expect(message, `seed ${seed}, cell ${at}`).toContain(expected);
        seen.add(expected);
        if (expected !== 'cut off by') continue;
        const unnamed = stoppers.filter((name) => !message.includes(name));
        expect(floods.getOrInsertComputed(message, () => floodWithout(unnamed)).has(at), message).toBe(true);
      }
    }
    expect(seen.size).toBe(4 + stoppers.length);
  },
);

test.each(['tiles', 'smooth'])('random play in the %s style takes nothing that is called cut off', (style) => {
  const counts = { taken: 0, hurt: 0, cutOff: 0 };
  for (let seed = 0; seed < 6; seed++) {
    const { mine, problems } = painted(seed, seed % 2 ? 'top' : 'side', style);
    const { hold, events } = enter(new Game(mine));
    for (let turn = 0; turn < 80; turn++) {
      const [x, y, jump] = [0, 1, 2].map((axis) => Math.floor(3 * hash(seed, turn, axis)) - 1);
      hold({ x, y, jump: jump > 0 }, 0.5, undefined, 10);
    }
    const taken = events.filter(({ type }) => type === 'took').map(({ marker: { id } }) => problems.get(id));
    expect(
      taken.filter((problem) => problem?.kind === 'unreachable'),
      `seed ${seed}`,
    ).toEqual([]);
    counts.taken += taken.length;
    counts.hurt += events.filter(({ type }) => type === 'hurt').length;
    counts.cutOff += [...problems.values()].filter(({ message }) => message.includes('cut off')).length;
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(30);
});

test('a passage that runs into lava is not called pinched for a gap nearby', () => {
  const way = passage(3, [5, 20], [35, 20]);
  const lava = [fill('lava', 20, 0, 24, 23), fill('lava', 20, 24, 24, 34)];
  const mine = project(level([room(2, 2, 40, 38), way, ...lava, marker('start', 5, 20)]), { player: { width: 2 } });
  expect(checkProject(mine).problems).toEqual([]);
});
