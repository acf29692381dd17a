import { describe, expect, test } from 'vitest';
import { hash } from '../../src/core/base/hash.ts';
import { createProject } from '../../src/core/project/create.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { renderLook } from '../../src/core/scene/looks/render-look.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { HeightGrid } from '../../src/core/terrain/cave/height-grid.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { ceilingAt, floorAt } from '../../src/core/terrain/heights/channels.ts';
import { passagesFollowing, withJoinedHeights } from '../../src/core/terrain/heights/joining.ts';
import { editAtRandom, hillyLevel, levelOf, passage, room, shapesOf, withShapes } from './levels.ts';

/** Rooms over x 5..15 and 65..75, and a passage between their middles. */
const west = (fields = {}) => room(10, 20, 10, 10, fields);
const east = (fields = {}) => room(70, 20, 10, 10, fields);
const link = (fields = {}) => passage([10, 20, 70, 20], fields);
const caveOf = (...shapes) => new Cave(levelOf(shapes));

function steepest(cave, [x, y], [endX, endY]) {
  const steps = Math.hypot(endX - x, endY - y) * 10;
  const at = (step) => floorAt(cave, x + ((endX - x) * step) / steps, y + ((endY - y) * step) / steps);
  return Math.max(...Array.from({ length: steps }, (_, step) => Math.abs(at(step + 1) - at(step)) * 10));
}

describe('painting', () => {
  test.each([
    ['after the rooms', [west({ floor: 2 }), east({ floor: 12 }), link({ floor: 2, endFloor: 12 })]],
    ['before the rooms', [link({ floor: 2, endFloor: 12 }), west({ floor: 2 }), east({ floor: 12 })]],
    ['with no heights of its own', [west({ floor: 2 }), east({ floor: 12 }), link()]],
  ])('a passage drawn %s leaves them level and ramps evenly between their doors', (_, shapes) => {
    const cave = caveOf(...shapes);
    for (const x of [5.1, 10, 14.9]) for (const y of [15.1, 20, 21.4]) expect(floorAt(cave, x, y)).toBeCloseTo(2, 2);
    for (const x of [65.1, 70, 74.9]) expect(floorAt(cave, x, 20)).toBeCloseTo(12, 2);
    // The slope starts half the passage's width from each door: 47 cells for 10 metres.
    for (const x of [20, 40, 55]) expect(floorAt(cave, x, 21)).toBeCloseTo(2 + ((x - 16.5) * 10) / 47, 1);
    expect(steepest(cave, [6, 20], [74, 20])).toBeLessThan(0.22);
    expect(ceilingAt(cave, 40, 20) - floorAt(cave, 40, 20)).toBeCloseTo(4, 3);
  });

  test('a short passage gets the same ramp, drawn before its rooms or after', () => {
    const rooms = [room(27, 20, 20, 20), room(53, 20, 20, 20, { floor: 8 })];
    const way = passage([27, 20, 53, 20]);
    const [first, last] = [caveOf(way, ...rooms), caveOf(...rooms, way)];
    for (let x = 20; x < 60; x += 0.5) expect(floorAt(first, x, 20)).toBeCloseTo(floorAt(last, x, 20), 1);
    expect(steepest(first, [20, 20], [60, 20])).toBeLessThan(0.55);
  });

  test('a room inside a hall has the headroom that it is given', () => {
    const cave = caveOf(room(40, 20, 60, 30, { headroom: 12 }), room(40, 20, 10, 10, { headroom: 2 }));
    expect(ceilingAt(cave, 40, 20)).toBeCloseTo(2, 3);
    expect(ceilingAt(cave, 20, 20)).toBeCloseTo(12, 3);
  });

  test('a passage meets a room that it passes through', () => {
    const cave = caveOf(west(), east(), room(40, 20, 10, 10, { floor: -5 }), link({ floor: 0, endFloor: 0 }));
    expect(floorAt(cave, 36, 20)).toBeCloseTo(-5, 2);
    expect(steepest(cave, [6, 20], [74, 20])).toBeLessThan(0.32);
  });

  test('a later room makes a ledge, and a passage from it makes a way down', () => {
    const shapes = [room(40, 20, 60, 30), room(30, 20, 12, 12, { floor: 3 })];
    const ledge = caveOf(...shapes);
    expect([floorAt(ledge, 35, 20), floorAt(ledge, 37.2, 20)]).toEqual([3, 0]);
    expect(steepest(ledge, [30, 20], [50, 20])).toBeGreaterThan(2);
    expect(steepest(caveOf(...shapes, passage([30, 20, 50, 20])), [30, 20], [50, 20])).toBeLessThan(0.55);
  });

  test('the inside of a sharp bend stays under 45 degrees', () => {
    const cave = caveOf(passage([10, 30, 40, 30, 40, 5], { width: 6, floor: 0, endFloor: 11 }));
    expect(steepest(cave, [36, 28.5], [38.5, 26.5])).toBeLessThan(1);
  });

  test('a rough bulge is level with its room, even next to another across a thin wall', () => {
    const cave = caveOf(room(20, 20, 20, 30, { floor: 7, roughness: 1 }), room(44, 20, 18, 30, { floor: -7 }));
    const bulges = Array.from({ length: 100 }, (_, step) => 6 + step * 0.28).filter(
      (y) => cave.canvasser.get(0, 30.7, y) < 0.5,
    );
    expect(bulges.length).toBeGreaterThan(3);
    for (const y of bulges) expect(floorAt(cave, 30.7, y)).toBeCloseTo(7, 2);
    const beside = caveOf(room(20, 20, 20, 30, { floor: 7 }), room(40, 20, 18, 30, { floor: -7 }));
    expect(floorAt(beside, 29.6, 20)).toBeCloseTo(7, 1);
    expect(floorAt(beside, 31.4, 20)).toBeCloseTo(-7, 1);
  });

  test('a low passage leaves a hall its ceiling, but not a wall that it is cut through', () => {
    const hall = room(40, 20, 60, 30, { headroom: 12 });
    const cave = caveOf(hall, room(50, 20, 12, 20, { role: 'wall' }), passage([20, 20, 65, 20], { headroom: 2 }));
    expect(ceilingAt(cave, 30, 20)).toBeCloseTo(12, 3);
    expect(ceilingAt(cave, 50, 20)).toBeCloseTo(2, 3);
  });

  test('after any edits the heights equal a fresh painting, and changed only where it says', () => {
    let level = hillyLevel({ side: 100, count: 80, roughness: 0.7 });
    const live = new Cave(level);
    const gridsOf = (cave) => ['floor', 'ceiling'].map((surface) => new HeightGrid(cave, surface, wholeLevel(cave)));
    let before = gridsOf(live);
    let changes = 0;
    for (let edit = 0; edit < 25; edit++) {
      level = editAtRandom(level, edit);
      const areas = live.setShapes(shapesOf(level));
      const [now, fresh] = [gridsOf(live), gridsOf(new Cave(level))];
      const wrong = [];
      live.tilesIn(wholeLevel(live)).tiles.forEach((rock, tile) => {
        const [x, y] = [(tile % 100) + hash(tile, edit, 0), Math.floor(tile / 100) + hash(tile, edit, 1)];
        if (rock) return;
        const isListed = areas.some((area) => x >= area.minX && x <= area.maxX && y >= area.minY && y <= area.maxY);
        const moved = now.some((grid, surface) => Math.abs(grid.at(x, y) - before[surface].at(x, y)) > 1e-3);
        changes += Number(moved);
        if (moved && !isListed) wrong.push(['unlisted', x, y]);
        if (now.some((grid, surface) => grid.at(x, y) !== fresh[surface].at(x, y))) wrong.push(['stale', x, y]);
        if (Math.abs(now[0].at(x, y) - floorAt(live, x, y)) > 1e-6) wrong.push(['grid', x, y]);
        if (now[1].at(x, y) - now[0].at(x, y) < 0.999) wrong.push(['headroom', x, y]);
      });
      expect(wrong).toEqual([]);
      before = now;
    }
    expect(changes).toBeGreaterThan(500);
  });

  test('floors stay at 0 under any ceilings, until one is set, and again once it is gone', () => {
    const level = levelOf([room(20, 20, 10, 10, { headroom: 9 })]);
    const [hall] = shapesOf(level);
    const cave = new Cave(level);
    for (const floor of [undefined, 3, undefined]) {
      cave.setShapes([{ ...hall, floor }]);
      expect([floorAt(cave, 20, 20), ceilingAt(cave, 20, 20)]).toEqual([floor ?? 0, (floor ?? 0) + 9]);
    }
  });

  test('absurd shapes give sound heights', () => {
    const cave = caveOf(
      passage([-1e9, 20, 1e9, 20], { floor: -256, endFloor: 256, headroom: 256 }),
      passage([5, 5], { floor: 1, endFloor: 2 }),
      passage([70, 5, 70, 5, 70, 5], { width: 0, floor: 3 }),
      room(40, 35, 0, 0, { floor: 9 }),
      { role: 'room', kind: 'polygon', points: [[60, 35]], floor: 4 },
    );
    for (let at = 0; at < 3200; at++) {
      const [x, y] = [at % 80, Math.floor(at / 80)];
      expect(Math.abs(floorAt(cave, x, y))).toBeLessThanOrEqual(256);
    }
  });

  test('a file with an impossible height is refused by name', () => {
    const text = JSON.stringify(createProject('Test', levelOf([west({ headroom: 2 })])));
    expect(() => parseProject(text.replace('"headroom":2', '"headroom":0.5'))).toThrow(/headroom/);
  });
});

describe('joining', () => {
  const drawn = (level, shape) => withJoinedHeights(level, shapesOf(levelOf([shape]))[0]);

  test('a new shape takes the floor of what it joins', () => {
    const level = levelOf([west({ floor: 2 }), east({ floor: 12 }), link()]);
    expect(drawn(level, passage([10, 22, 70, 22]))).toMatchObject({ floor: 2, endFloor: 12 });
    expect(drawn(level, passage([40, 35, 70, 26]))).toMatchObject({ floor: 12, endFloor: 12 });
    expect(drawn(level, passage([40, 20, 40, 35])).floor).toBeCloseTo(7, 1);
    expect(drawn(level, room(70, 28, 8, 8)).floor).toBe(12);
    expect(drawn(level, room(40, 35, 4, 4))).not.toHaveProperty('floor');
    expect(drawn(level, room(70, 20, 2, 2, { role: 'wall' }))).not.toHaveProperty('floor');
    expect(drawn(levelOf([west(), east()]), link())).not.toHaveProperty('floor');
  });

  test('passages follow a room, and branches their passage, but not one that was set apart', () => {
    const before = levelOf([
      west(),
      east(),
      link(),
      passage([40, 20, 40, 35], { floor: 0, endFloor: -1 }),
      passage([70, 22, 70, 35], { floor: 3, endFloor: 3 }),
    ]);
    const shapes = shapesOf(before);
    const followers = passagesFollowing(before, withShapes(before, shapes.with(1, { ...shapes[1], floor: 10 })));
    expect([...followers.values()]).toMatchObject([
      { id: 's2', floor: 0, endFloor: 10 },
      { id: 's3', floor: expect.closeTo(5, 1), endFloor: expect.closeTo(4, 1) },
    ]);
  });
});

describe('the 2D looks', () => {
  const sunken = () => caveOf(west(), east({ floor: -6 }), link());

  test.each([
    ['stone', 8],
    ['ink', 8],
    ['stone', 1],
  ] as const)('%s at %d pixels a cell darkens a low floor and nothing else', (look, scale) => {
    const area = { scale, left: 0, top: 0, width: 80 * scale, height: 40 * scale };
    const [flat, shaded] = [caveOf(west(), east(), link()), sunken()].map(
      (cave) => renderLook(cave, area, { look, grid: false }).data,
    );
    const ratioAt = (x, y) => shaded[(y * area.width + x) * scale * 4] / flat[(y * area.width + x) * scale * 4];
    expect(ratioAt(70, 20)).toBeLessThan(0.9);
    expect([ratioAt(10, 20), ratioAt(70, 26)]).toEqual([1, 1]);
  });

  test('a platform half a metre high has one whole line around it, not dashes', () => {
    const cave = caveOf(room(20, 20, 36, 36), room(20, 20, 20, 10, { floor: 0.5, rotation: 10 }));
    const area = { scale: 16, left: 14 * 16, top: 10 * 16, width: 12 * 16, height: 10 * 16 };
    const { data } = renderLook(cave, area, { look: 'ink', grid: false });
    const linesDown = (column) => {
      const greys = Array.from({ length: area.height }, (_, row) => data[(row * area.width + column) * 4]);
      return greys.filter((grey, at) => grey < 220 && greys[at - 1] >= 220).length;
    };
    expect(new Set(Array.from({ length: area.width }, (_, column) => linesDown(column)))).toEqual(new Set([1]));
  });

  test('a ramp has a line for each metre, and pictures of it meet without a seam', () => {
    const rowOf = (left, width) => {
      const { data } = renderLook(
        sunken(),
        { scale: 16, left, top: 328, width, height: 1 },
        { look: 'ink', grid: false },
      );
      return Array.from(data).filter((_, at) => at % 4 === 0);
    };
    const row = rowOf(260, 760);
    expect(row.filter((grey, at) => grey < 170 && row[at - 1] >= 170)).toHaveLength(6);
    expect([...rowOf(260, 333), ...rowOf(593, 427)]).toEqual(row);
  });
});
