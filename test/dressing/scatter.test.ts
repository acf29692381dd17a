import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_SCATTERS } from '../../src/core/project/built-in-scatters.ts';
import { visibleShapes } from '../../src/core/project/layers.ts';
import { propFrame, propTraits, spriteNamed } from '../../src/core/project/props.ts';
import { scatterSchema } from '../../src/core/project/schema/dressing.ts';
import { levelSchema } from '../../src/core/project/schema/project.ts';
import { Dressing } from '../../src/core/scene/dressing/dressing.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';

const RUNS = { seed: 16, numRuns: 24 };
const between = (min, max) => fc.integer({ min, max });

const rooms = fc.record({
  id: fc.constant('room'),
  role: fc.constant('room'),
  kind: fc.constantFrom('rect', 'ellipse'),
  x: between(18, 24),
  y: between(16, 22),
  width: between(10, 22),
  height: between(8, 16),
  rotation: fc.constantFrom(0, 0, 30, 90),
  roughness: fc.constantFrom(0, 0.4, 0.9),
  seed: between(0, 9999),
  dressing: fc.constantFrom(...BUILT_IN_SCATTERS.map(({ name }) => name)),
});
const settings = fc.record({
  room: rooms,
  view: fc.constantFrom('top', 'side'),
  style: fc.constantFrom('tiles', 'smooth'),
});

const levelOf = (shapes, more = {}) =>
  levelSchema.parse({ id: 'level', width: 96, height: 64, layers: [{ id: 'layer', shapes }], ...more });
const propsOf = (level, style = 'smooth', project = {}) =>
  new Dressing(level, new Cave(level), project, style).propsIn(wholeLevel(level));
const box = (id, role, x, y, width, height, more) => ({ id, role, kind: 'rect', x, y, width, height, ...more });
const only = (where, more) => ({
  sprites: [{ name: 'cube', width: 1, height: 1 }],
  scatters: [scatterSchema.parse({ name: 'own', parts: [{ sprites: ['cube'], where, density: 0.5, ...more }] })],
});

/** By the traced outlines or by the tiles, and not by the distance field that scatter reads. */
function openTest(level, style) {
  const { regions, tiles } = new Cave(level).toMap();
  if (style === 'tiles') return (x, y) => tiles[Math.floor(y) * level.width + Math.floor(x)] === 0;
  const rings = regions.flatMap(({ outline, holes }) => [outline, ...holes]);
  return (x, y) => {
    let isInside = false;
    for (const ring of rings) {
      for (let at = 0; at < ring.length; at += 2) {
        const [x0, y0, x1, y1] = [ring[at], ring[at + 1], ring[(at + 2) % ring.length], ring[(at + 3) % ring.length]];
        if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) isInside = !isInside;
      }
    }
    return isInside;
  };
}

test('every built-in scatter names built-in sprites, and dresses a room in both views', () => {
  for (const { name, parts } of BUILT_IN_SCATTERS) {
    expect(parts.flatMap(({ sprites }) => sprites).filter((sprite) => !spriteNamed({}, sprite))).toEqual([]);
    for (const view of ['top', 'side'])
      expect(propsOf(levelOf([box('a', 'room', 30, 20, 30, 12, { dressing: name })], { view })).length).toBeGreaterThan(
        4,
      );
  }
});

test('nothing lands in rock or blocks a way, and from the side all of it touches rock', async () => {
  let count = 0;
  await fc.assert(
    fc.property(settings, ({ room, view, style }) => {
      const level = levelOf([room, box('pillar', 'wall', room.x + 2, room.y, 3, 3)], { view });
      const isOpen = openTest(level, style);
      for (const prop of propsOf(level, style)) {
        const { x, y, width, height, rotation } = propFrame({}, view, prop);
        const reach = view === 'top' ? 0.25 * Math.max(width, height) : 0;
        const body = [
          [0, 0],
          [reach, 0],
          [-reach, 0],
          [0, reach],
          [0, -reach],
        ];
        expect(body.filter(([across, down]) => !isOpen(x + across, y + down))).toEqual([]);
        expect(propTraits({}, prop).blocks).toBe(false);
        const ends = [-1, 1].map((way) => way * (height / 2 + 0.15));
        const turn = (rotation * Math.PI) / 180;
        const touchesRock = ends.some((end) => !isOpen(x - end * Math.sin(turn), y + end * Math.cos(turn)));
        expect(touchesRock || view === 'top').toBe(true);
        count++;
      }
    }),
    RUNS,
  );
  expect(count).toBeGreaterThan(200);
});

test('it moves with its shape', async () => {
  await fc.assert(
    fc.property(settings, between(-3, 50), between(-1, 25), ({ room, view, style }, right, down) => {
      const before = propsOf(levelOf([room], { view }), style);
      const after = propsOf(levelOf([{ ...room, x: room.x + right, y: room.y + down }], { view }), style);
      const moved = ({ x, y, ...rest }) => ({
        ...rest,
        x: expect.closeTo(x + right, 1),
        y: expect.closeTo(y + down, 1),
      });
      const byId = (props) => props.toSorted((a, b) => a.id.localeCompare(b.id));
      expect(byId(after)).toEqual(byId(before).map(moved));
    }),
    RUNS,
  );
});

test('following an edit gives what starting afresh gives, tells of every change, and leaves the distance alone', async () => {
  const edits = fc.record({
    role: fc.constantFrom('wall', 'room', 'prop', 'marker'),
    x: between(8, 60),
    y: between(8, 30),
  });
  await fc.assert(
    fc.property(settings, edits, ({ room, view, style }, { role, x, y }) => {
      const hall = { ...room, x: 40, width: 70, rotation: 0 };
      const level = levelOf([hall], { view });
      const cave = new Cave(level);
      const dressing = new Dressing(level, cave, {}, style);
      const before = dressing.propsIn(wholeLevel(level));
      const added = levelOf([box('new', role === 'wall' ? role : 'room', x, y, 4, 5, { dressing: 'rubble' })], {
        props: [{ id: 'table', sprite: 'table', x, y }],
        markers: [{ id: 'key', type: 'key', x, y }],
      });
      const shapes = [...visibleShapes(level), ...visibleShapes(added)];
      const changes = { prop: { props: added.props }, marker: { markers: added.markers } };
      const edited = { ...level, ...(changes[role] ?? { layers: [{ ...level.layers[0], shapes }] }) };
      const told = dressing.follow(edited, cave.setShapes(visibleShapes(edited)));

      const after = propsOf(edited, style);
      expect(dressing.propsIn(wholeLevel(level))).toEqual(after);
      const texts = (props) => new Set(props.map((prop) => JSON.stringify(prop)));
      expect(texts(told)).toEqual(texts(before).symmetricDifference(texts(after)));
      expect(told.filter((prop) => Math.hypot(prop.x - x, prop.y - y) > 10)).toEqual([]);
    }),
    RUNS,
  );
});

describe('where', () => {
  // Open from 10 to 50 across and from 10 to 30 down, with water left of 20.
  const shapes = [
    box('a', 'room', 30, 20, 40, 20, { dressing: 'own' }),
    box('b', 'fill', 15, 20, 10, 20, { material: 'water' }),
  ];
  const fromWalls = ({ x, y }) => Math.min(x - 10, 50 - x, y - 10, 30 - y);

  test.each([
    ['walls', 'top', (prop) => fromWalls(prop) < 1],
    ['shores', 'top', ({ x }) => x < 21.5],
    ['floor', 'side', ({ y }) => Math.abs(y - 29.5) < 0.1],
    ['ceiling', 'side', ({ y }) => Math.abs(y - 10.5) < 0.1],
  ])('%s, from the %s', (where, view, isRight) => {
    const props = propsOf(levelOf(shapes, { view }), 'smooth', only(where, { scale: [1, 1] }));
    expect(props.length).toBeGreaterThan(3);
    expect(props.filter((prop) => !isRight(prop) || prop.x < 20)).toEqual([]);
  });

  test('density is the share of cells, and a reroll moves the props', () => {
    const project = only('floor', { density: 0.1, scale: [0.2, 0.2] });
    const [first, second] = [0, 1].map((dressingSeed) =>
      propsOf(levelOf([{ ...shapes[0], dressingSeed }]), 'smooth', project),
    );
    expect(first.length / 800).toBeCloseTo(0.1, 1.3);
    expect(first.filter(({ x, y }) => second.some((other) => other.x === x && other.y === y))).toEqual([]);
  });

  test('what is bulky keeps out of a narrow passage', () => {
    const level = levelOf([
      box('a', 'room', 15, 20, 14, 14, { dressing: 'own' }),
      box('b', 'passage', 40, 20, 40, 2, { dressing: 'own' }),
    ]);
    const [small, bulky] = [false, true].map((blocks) =>
      propsOf(level, 'smooth', { ...only('walls'), sprites: [{ name: 'cube', width: 1, height: 1, blocks }] }),
    );
    expect(
      [small, bulky].map((props) => [props.some(({ x }) => x < 22), props.some(({ x }) => x > 22 && x < 57)]),
    ).toEqual([
      [true, true],
      [true, false],
    ]);
  });

  test('it keeps off doors and placed props', () => {
    const more = {
      markers: [{ id: 'door', type: 'door', x: 30, y: 20, width: 1, height: 16 }],
      props: [{ id: 'table', sprite: 'table', x: 40, y: 20, scaleX: 3, scaleY: 6 }],
    };
    const props = propsOf(levelOf(shapes, more), 'smooth', only('floor'));
    const within = (x, width, height) =>
      props
        .filter((prop) => Math.abs(prop.x - x) < width / 2 && Math.abs(prop.y - 20) < height / 2)
        .map(({ id }) => id);
    expect([within(30, 2, 16), within(40, 6, 6)]).toEqual([[], ['table']]);
  });
});
