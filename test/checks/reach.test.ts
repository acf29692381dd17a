import { expect, test } from 'vitest';
import { hash } from '../../src/core/base/hash.ts';
import { fittedDoor } from '../../src/core/editing/structure/doorway.ts';
import { bakeCave, checkProject, generateCave } from '../../src/core/index.ts';
import { NO_ABILITIES } from '../../src/core/play/movement/rules.ts';
import { exploreLevel } from '../../src/core/play/reach/exploration.ts';
import { REACH, reachMapOf } from '../../src/core/play/reach/reach-map.ts';
import { terrainOf, tracingOf } from '../../src/core/play/reach/terrain.ts';
import { createProject } from '../../src/core/project/create.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { scatteredLevel } from '../bench/levels.ts';
import { surroundingsOf } from '../play/player.ts';
import { encloses, level, marker, passage, project, room } from './sketch.ts';

const SIDE = 56;

/** A random level with an item in every third cell. */
function strewn(seed, settings) {
  const drawn = scatteredLevel({ side: SIDE, count: 30 + (seed % 30), roughness: hash(seed, 0, 1), seed });
  const items = [];
  for (let y = 1.5; y < SIDE; y += 3) for (let x = 1.5; x < SIDE; x += 3) items.push(marker('item', x, y));
  const map = bakeCave(project(drawn), drawn.id);
  const kindsFrom = (start) => {
    const { problems } = checkProject(project({ ...drawn, markers: [start, ...items] }, settings));
    return items.map(({ id }) => problems.find(({ markerId }) => markerId === id)?.kind ?? 'fine');
  };
  return { drawn, map, items, kindsFrom };
}

test.each([1, 2, 3])('reach agrees with a plain flood fill of the tiles, for a player %i wide', (size) => {
  const seen = new Set();
  for (let seed = 0; seed < 16; seed++) {
    const { map, items, kindsFrom } = strewn(seed, { player: { width: size } });
    const isOpen = (x, y) => x >= 0 && x < SIDE && map.tiles[y * SIDE + x] === 0;
    const under = (x, y) =>
      Array.from({ length: size * size }, (_, at) => [x + (at % size), y + Math.floor(at / size)]);
    const fits = (x, y) => under(x, y).every((tile) => isOpen(...tile));
    const places = [...map.tiles.keys()].map((at) => [at % SIDE, Math.floor(at / SIDE)]).filter((at) => fits(...at));
    const [startX, startY] = places[Math.floor(hash(seed, 1, 1) * places.length)];

    const [visited, covered] = [new Set(), new Set()];
    for (const queue = [[startX, startY]]; queue.length > 0;) {
      const [x, y] = queue.pop();
      if (visited.has(`${x} ${y}`) || !fits(x, y)) continue;
      visited.add(`${x} ${y}`);
      for (const tile of under(x, y)) covered.add(tile.join());
      queue.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }

    const expected = items
      .map(({ x, y }) => [Math.floor(x), Math.floor(y)])
      .map((tile) => (isOpen(...tile) ? (covered.has(tile.join()) ? 'fine' : 'unreachable') : 'buried'));
    expect(kindsFrom(marker('start', startX + size / 2, startY + size / 2)), `seed ${seed}`).toEqual(expected);
    for (const kind of expected) seen.add(kind);
  }
  expect(seen.size).toBe(3);
});

test('in the smooth style, the smallest player reaches the region of the start and no other', () => {
  const seen = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const { map, items, kindsFrom } = strewn(seed, { style: 'smooth', player: { width: 0.25 } });
    const regionAt = (x, y) =>
      map.regions.findIndex(
        ({ outline, holes }) => encloses(outline, x, y) && !holes.some((hole) => encloses(hole, x, y)),
      );
    // Items close to a wall are left out: they may be touched from its other side.
    const regions = items.map(({ x, y }) => {
      const around = new Set([-0.6, 0, 0.6].flatMap((dx) => [-0.6, 0, 0.6].map((dy) => regionAt(x + dx, y + dy))));
      return around.size === 1 ? regionAt(x, y) : undefined;
    });
    const first = regions.findIndex((region) => region >= 0);
    const kinds = kindsFrom(marker('start', items[first].x, items[first].y));
    const expected = regions.map((region, at) =>
      region === undefined ? kinds[at] : region < 0 ? 'buried' : region === regions[first] ? 'fine' : 'unreachable',
    );
    expect(kinds, `seed ${seed}`).toEqual(expected);
    for (const kind of expected) seen.add(kind);
  }
  expect(seen.size).toBe(3);
});

test.each(['tiles', 'smooth'])('generated caves are clean in the %s style', (style) => {
  for (let seed = 0; seed < 8; seed++) {
    const cave = generateCave({ seed: `clean ${seed}`, roughness: seed % 2 ? 1 : undefined });
    expect(checkProject({ ...createProject('Cave', cave), style }).problems, `seed ${seed}`).toEqual([]);
  }
});

test('a door of one tile is bypassed where a flood fill goes round it, and never where it cuts the cave', () => {
  const cave = generateCave({ seed: 'doors', roughness: 1 });
  const mine = createProject('Cave', cave);
  const { width, tiles } = bakeCave(mine, cave.id);
  const openBeside = (at) => [at - 1, at + 1, at - width, at + width].filter((next) => tiles[next] === 0);
  const flood = (from, mayEnter) => {
    const found = new Set([from]);
    for (const at of found) for (const next of openBeside(at)) if (mayEnter(next)) found.add(next);
    return found;
  };
  const cellOf = (at) => [at % width, Math.floor(at / width)];
  const seen = { round: 0, cutting: 0 };
  const open = [...tiles.keys()].filter((at) => tiles[at] === 0);
  // Each pass has doors too far apart to bear on one another.
  for (const doors of Map.groupBy(open, (at) => String(cellOf(at).map((part) => part % 6))).values()) {
    const markers = doors.map((at) => marker('door', ...cellOf(at).map((part) => part + 0.5), { id: `door${at}` }));
    const { problems } = checkProject(project({ ...cave, markers }));
    const bypassed = new Set(problems.filter(({ kind }) => kind === 'bypass').map(({ markerId }) => markerId));
    for (const door of doors) {
      const sides = openBeside(door);
      const isBeside = (at) =>
        at !== door && cellOf(at).every((part, axis) => Math.abs(part - cellOf(door)[axis]) <= 2);
      const isRound = sides.length > 1 && flood(sides[0], isBeside).isSupersetOf(new Set(sides));
      const isLarge = (side) => flood(side, (at) => at !== door).size > 2;
      const cuts = (side) =>
        isLarge(side) && sides.some((other) => isLarge(other) && !flood(side, (at) => at !== door).has(other));
      if (!isRound && !sides.some(cuts)) continue;
      expect(bypassed.has(`door${door}`), String(cellOf(door))).toBe(isRound);
      seen[isRound ? 'round' : 'cutting']++;
    }
  }
  expect(Math.min(seen.round, seen.cutting)).toBeGreaterThan(5);
});

test.each(['tiles', 'smooth'])('a door fitted to a rough passage at any angle bars it in the %s style', (style) => {
  for (let seed = 0; seed < 60; seed++) {
    const ends = [-25, 25].map((reach) => [32 + reach * Math.cos(seed), 32 + reach * Math.sin(seed)]);
    const mine = project(
      level([{ ...passage(4, ...ends), roughness: (seed % 5) / 4, seed }, marker('door', 32, 32)], { height: 64 }),
      { style },
    );
    const [cave] = mine.levels;
    const fitted = { ...cave, markers: [fittedDoor(mine, cave, cave.markers[0])] };
    const kindsIn = (each) => checkProject({ ...mine, levels: [each] }).problems.map(({ kind }) => kind);
    expect(kindsIn(fitted), `seed ${seed}`).not.toContain('bypass');
    expect(kindsIn(cave), `seed ${seed}, as a point`).toContain('bypass');
  }
});

test.each(['tiles', 'smooth'])('rough rooms joined at any angle are clean in the %s style', (style) => {
  for (let seed = 0; seed < 90; seed++) {
    const finish = { roughness: (seed % 5) / 4, seed };
    const [x, y] = [32 + 21 * Math.cos(seed), 32 + 21 * Math.sin(seed)];
    const things = [
      room(25, 26, 39, 38, { ...finish, kind: 'ellipse' }),
      room(x - 4, y - 5, x + 4, y + 5, { ...finish, rotation: seed * 7 }),
      { ...passage(1 + (seed % 3), [32, 32], [x, y]), ...finish },
      marker('start', 32, 32),
      marker('exit', x, y),
    ];
    expect(checkProject(project(level(things, { height: 64 }), { style })).problems, `seed ${seed}`).toEqual([]);
  }
});

test('doors and keys agree with a flood fill that is run again for each key it finds', () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const drawn = scatteredLevel({ side: 24, count: 12, seed });
    const { tiles } = bakeCave(project(drawn), drawn.id);
    const open = [...tiles.keys()].filter((at) => tiles[at] === 0);
    const pick = (draw) => open[Math.floor(hash(seed, draw, 2) * open.length)];
    const markerAt = (type, at, rest) => marker(type, (at % 24) + 0.5, Math.floor(at / 24) + 0.5, rest);
    // Each door is a whole row or column. They may cross.
    const locks = [1, 2, 3].map((draw) => {
      const key = markerAt('key', pick(draw));
      const isUpright = draw % 2 === 1;
      const door = markerAt('door', pick(draw + 10), {
        width: isUpright ? 1 : 99,
        height: isUpright ? 99 : 1,
        fields: { key: key.id },
      });
      const covers = (at) => (isUpright ? at % 24 === door.x - 0.5 : Math.floor(at / 24) === door.y - 0.5);
      return { key, door, covers, tile: pick(draw) };
    });
    if (locks.some(({ covers }) => covers(pick(0)) || locks.some(({ tile }) => covers(tile)))) continue;
    const flood = (shut) => {
      const found = new Set([pick(0)]);
      for (const at of found) {
        for (const next of [at - 24, at + 24, at % 24 > 0 ? at - 1 : -1, at % 24 < 23 ? at + 1 : -1]) {
          if (tiles[next] === 0 && !shut.some(({ covers }) => covers(next))) found.add(next);
        }
      }
      return found;
    };
    let shut = locks.filter(({ tile }) => flood([]).has(tile));
    for (const _ of locks) shut = shut.filter(({ tile }) => !flood(shut).has(tile));

    const markers = [markerAt('start', pick(0)), ...locks.flatMap(({ key, door }) => [key, door])];
    const blamed = checkProject(project({ ...drawn, markers })).problems.filter(({ kind }) => kind === 'locked');
    expect(blamed.length > 0, `seed ${seed}`).toBe(shut.length > 0);
    expect(
      shut.map(({ key }) => key.id),
      `seed ${seed}`,
    ).toEqual(expect.arrayContaining(blamed.map(({ markerId }) => markerId)));
    outcomes.add(shut.length > 0);
  }
  expect(outcomes.size).toBe(2);
});

test('in the smooth style, a large player reaches what play lets a box reach, to within an eighth of a cell a side', () => {
  let cutOff = 0;
  for (let seed = 0; seed < 4; seed++) {
    const { drawn, items, kindsFrom } = strewn(seed, { style: 'smooth', player: { width: 2 } });
    const collision = surroundingsOf(drawn, { style: 'smooth' });
    const fits = (x, y, half) => !collision.blocks({ minX: x - half, minY: y - half, maxX: x + half, maxY: y + half });
    const roomy = items.filter(({ x, y }) => collision.isOpen(x, y) && fits(x, y, 1.6));
    const start = roomy[roomy.length >> 1];
    const reachedBy = (half) => {
      const across = SIDE * 8;
      const found = new Set([8 * start.y * across + 8 * start.x]);
      for (const at of found) {
        for (const next of [at - 1, at + 1, at - across, at + across]) {
          if (!found.has(next) && fits((next % across) / 8, Math.floor(next / across) / 8, half)) found.add(next);
        }
      }
      return roomy.filter(({ x, y }) => found.has(8 * y * across + 8 * x));
    };
    const kinds = kindsFrom(marker('start', start.x, start.y));
    const fine = roomy.filter((item) => kinds[items.indexOf(item)] === 'fine');
    expect(fine, `seed ${seed}`).toEqual(expect.arrayContaining(reachedBy(1 + 1 / 8)));
    expect(reachedBy(1 - 1 / 8), `seed ${seed}`).toEqual(expect.arrayContaining(fine));
    cutOff += roomy.length - fine.length;
  }
  expect(cutOff).toBeGreaterThan(0);
});

test('the overlay tells reached, narrow, sealed and meant ground apart', () => {
  const rooms = [0, 1, 2, 3].map((place) => room(2 + 14 * place, 4, 12 + 14 * place, 14));
  const [mine] = project(
    level([...rooms, passage(1, [8, 9.5], [20, 9.5]), marker('start', 5, 9), marker('pocket', 50, 9)]),
  ).levels;
  for (const style of ['tiles', 'smooth']) {
    const { width, pixels } = reachMapOf(
      exploreLevel(mine, terrainOf(tracingOf(new Cave(mine), mine, { style }, NO_ABILITIES), { width: 2, height: 2 })),
    );
    const scale = width / mine.width;
    const along = [0.5, 2.2, 11.8, 14, 21, 28, 35, 49].map(
      (x) => pixels[Math.floor(9.5 * scale) * width + Math.floor(x * scale)],
    );
    const { rock, reached, narrow, sealed, meant } = REACH;
    expect(along).toEqual([rock, reached, reached, narrow, narrow, rock, sealed, meant]);
  }
});
