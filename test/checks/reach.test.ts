import { expect, test } from 'vitest';
import { createProject } from '../../src/core/project/create.ts';
import { hash } from '../../src/core/hash.ts';
import { bakeCave, checkProject, generateCave } from '../../src/core/index.ts';
import { scatteredLevel } from '../bench/levels.ts';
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
  return { map, items, kindsFrom };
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
