import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bakeLevel } from '../../src/core/generators/placing/bake.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { areaOf, distanceToRings, firstCrossing, flood, oracleOf } from './oracle.ts';
import { placesOf, pointsOf, regionFinder, ringsOf } from './oracle.ts';
import { angle, anyEdit, assertForSeeds, between, HEIGHT, levelOf, pointWithin, roughly, runs } from './shapes.ts';
import { someShapes, strip, WIDTH } from './shapes.ts';

const ALL_OPEN = { role: 'room', kind: 'rect', x: WIDTH / 2, y: HEIGHT / 2, width: 200, height: 200 };
const thickness = fc.oneof(fc.constant(1), between(1, 4));
const stripKind = fc.constantFrom('path', 'rect', 'polygon');
const openings = someShapes({ roles: ['room', 'passage'], rough: true }, 2);
const along = ([x, y], degrees, cells) => [
  x + cells * Math.cos((degrees * Math.PI) / 180),
  y + cells * Math.sin((degrees * Math.PI) / 180),
];

function expectJoined(cave, points) {
  // A point on a grid line belongs to the tiles on both sides.
  const tilesAt = ([x, y]) => [-1e-5, 1e-5].flatMap((right) => [-1e-5, 1e-5].map((down) => [x + right, y + down]));
  const reached = new Set(tilesAt(points[0]).flatMap((start) => [...flood(cave, start, { acrossCorners: false })]));
  const regionsAt = regionFinder(cave);
  expect(regionsAt(points[0])).toHaveLength(1);
  for (const point of points) {
    expect(regionsAt(point)).toEqual(regionsAt(points[0]));
    expect(tilesAt(point).some(([x, y]) => reached.has(Math.floor(y) * WIDTH + Math.floor(x)))).toBe(true);
  }
}

describe('a passage at least a cell wide is unbroken', () => {
  test('along a path, over anything and under any opening', async () => {
    const points = fc.array(pointWithin(1), { minLength: 2, maxLength: 6 });
    const passage = fc.record({ points, width: thickness, ...roughly });
    await assertForSeeds(
      fc.property(someShapes({ rough: true }, 4), passage, openings, (under, path, over) => {
        const cave = bakeLevel(levelOf([...under, { role: 'passage', kind: 'path', ...path }, ...over]));
        expectJoined(cave, path.points);
      }),
      runs(150),
    );
  });

  test('as a strip of any kind, at any angle', async () => {
    const room = ([x, y]) => ({ role: 'room', kind: 'ellipse', x, y, width: 6, height: 6 });
    await assertForSeeds(
      fc.property(stripKind, pointWithin(17), angle, thickness, fc.record(roughly), (kind, at, turn, width, rough) => {
        const ends = [along(at, turn, -13), along(at, turn, 13)];
        const passage = { role: 'passage', ...strip(kind, ...ends, width), ...rough };
        expectJoined(bakeLevel(levelOf([...ends.map(room), passage])), ends);
      }),
      runs(300),
    );
  });
});

describe('a wall at least a cell wide never leaks', () => {
  function expectParted(cave, a, b) {
    const regionsAt = regionFinder(cave);
    expect([...regionsAt(a), ...regionsAt(b)]).toHaveLength(2);
    expect(regionsAt(a)).not.toEqual(regionsAt(b));
    expect(flood(cave, a, { acrossCorners: true }).isDisjointFrom(flood(cave, b, { acrossCorners: true }))).toBe(true);
  }

  test('as a strip of any kind, at any angle', async () => {
    await assertForSeeds(
      fc.property(stripKind, pointWithin(8), angle, thickness, fc.record(roughly), (kind, at, turn, width, rough) => {
        const wall = { role: 'wall', ...strip(kind, along(at, turn, -70), along(at, turn, 70), width), ...rough };
        expectParted(bakeLevel(levelOf([ALL_OPEN, wall])), along(at, turn + 90, 6), along(at, turn - 90, 6));
      }),
      runs(300),
    );
  });

  test('as a winding stroke, smoothed and under a light pen', async () => {
    const stroke = fc.record({
      xs: fc.array(between(9, WIDTH - 9), { minLength: 2, maxLength: 9 }),
      pressures: fc.array(between(0, 1), { maxLength: 9 }),
      width: thickness,
      smoothing: between(0, 1),
      ...roughly,
    });
    await assertForSeeds(
      fc.property(stroke, ({ xs, ...rest }) => {
        const points = xs.map((x, index) => [x, -2 + ((HEIGHT + 4) * index) / (xs.length - 1)]);
        const cave = bakeLevel(levelOf([ALL_OPEN, { role: 'wall', kind: 'path', points, ...rest }]));
        expectParted(cave, [1, 20], [WIDTH - 1, 20]);
      }),
      runs(150),
    );
  });
});

const CROSSED_POLYGON = {
  role: 'passage',
  kind: 'polygon',
  points: [
    [39.082, 8.222],
    [-3.293, 19.019],
    [20.5, 1],
    [39, 40.5],
  ],
};

describe('outlines', () => {
  test('are simple, never cross, stay in the level and wind by what they hold', async () => {
    await assertForSeeds(
      fc.property(someShapes({ least: 0, rough: true }, 14), (shapes) => {
        const cave = bakeLevel(levelOf(shapes));
        const points = ringsOf(cave).flatMap(pointsOf);
        expect(firstCrossing(ringsOf(cave))).toBeUndefined();
        expect(points.filter(([x, y]) => !(x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT))).toEqual([]);
        expect(cave.regions.filter(({ outline }) => !(areaOf(outline) > 0))).toEqual([]);
        expect(cave.regions.flatMap(({ holes }) => holes).filter((hole) => !(areaOf(hole) < 0))).toEqual([]);
      }),
      runs(150),
    );
  });

  test.each([
    ['plain', someShapes({}, 12)],
    ['turned, smoothed and pressed', someShapes({ curved: true }, 5)],
    ['rough', someShapes({ rough: true, cutsCorners: true }, 4)],
  ])('and tiles hold what was drawn, wherever no edge is near: %s', async (_, arbitrary) => {
    await assertForSeeds(
      fc.property(arbitrary, (shapes) => {
        const level = levelOf(shapes);
        const [cave, oracle] = [bakeLevel(level), oracleOf(level)];
        const regionsAt = regionFinder(cave);
        const wrong = placesOf(cave).filter(({ tile, centre, point }) => {
          const [atCentre, atPoint] = [oracle.at(centre), oracle.at(point)];
          // A thin shape may claim a tile that it only passes through.
          return (
            (atCentre.isOpen === !!cave.tiles[tile] && atCentre.clearance > 0.24) ||
            (atPoint.clearance > 0.25 && regionsAt(point).length !== Number(atPoint.isOpen))
          );
        });
        expect(wrong).toEqual([]);
        const someOfOutlines = ringsOf(cave)
          .flatMap(pointsOf)
          .filter((_point, index) => index % 8 === 0);
        expect(someOfOutlines.filter((point) => oracle.at(point).clearance > 0.25)).toEqual([]);
      }),
      runs(15),
    );
  });

  test('lie within a tenth of a cell of the drawn edge, and a quarter where edges meet', async () => {
    await assertForSeeds(
      fc.property(someShapes({ least: 1 }, 5), (shapes) => {
        const level = levelOf(shapes);
        const oracle = oracleOf(level);
        const astray = ringsOf(bakeLevel(level))
          .flatMap(pointsOf)
          .filter((point) => {
            const [nearest, next] = oracle.edgeDistances(point);
            return nearest > (next < 0.5 ? 0.25 : 0.1);
          });
        expect(astray).toEqual([]);
      }),
      { ...runs(40), examples: [[[CROSSED_POLYGON]]] },
    );
  });

  test('reach within a quarter of a cell of a right angle', async () => {
    await assertForSeeds(
      fc.property(pointWithin(12), angle, between(1, 9), fc.boolean(), (at, rotation, half, isWall) => {
        const box = { kind: 'rect', x: at[0], y: at[1], width: half * Math.SQRT2, height: half * Math.SQRT2, rotation };
        const rings = ringsOf(
          bakeLevel(levelOf(isWall ? [ALL_OPEN, { role: 'wall', ...box }] : [{ role: 'room', ...box }])),
        );
        for (const corner of [45, 135, 225, 315]) {
          expect(distanceToRings(along(at, rotation + corner, half), rings)).toBeLessThanOrEqual(0.25);
        }
      }),
      runs(100),
    );
  });

  test('keep a pillar, and a pocket between three walls, just over half a cell across', async () => {
    await assertForSeeds(
      fc.property(pointWithin(5), angle, (at, turn) => {
        const pillar = { role: 'wall', kind: 'ellipse', x: at[0], y: at[1], width: 0.56, height: 0.56 };
        expect(regionFinder(bakeLevel(levelOf([ALL_OPEN, pillar])))(at)).toEqual([]);

        const walls = [0, 120, 240].map((side) => {
          const [x, y] = along(at, turn + side, 2.28);
          return { role: 'wall', kind: 'rect', x, y, width: 4, height: 12, rotation: turn + side };
        });
        expect(regionFinder(bakeLevel(levelOf([ALL_OPEN, ...walls])))(at)).toHaveLength(1);
      }),
      runs(150),
    );
  });

  test('of an open level are its four corners, at any size', () => {
    for (const [width, height] of [
      [1, 1],
      [32, 32],
      [33, 64],
      [97, 2],
    ]) {
      const { regions } = bakeLevel(levelOf([ALL_OPEN], width, height));
      expect(regions.map(({ outline, holes }) => [outline.length, areaOf(outline), holes])).toEqual([
        [8, width * height, []],
      ]);
    }
  });
});

test('after any run of edits, the live cave equals a full bake', async () => {
  const edit = anyEdit({ rough: true });
  // The larger level has a tree of patches above its chunks.
  const side = fc.constantFrom(WIDTH, 300);
  await assertForSeeds(
    fc.property(someShapes({ rough: true }), fc.array(edit, { minLength: 4 }), side, (first, edits, width) => {
      const level = levelOf(first, width);
      const live = new Cave(level);
      let { shapes } = level.layers[0];
      for (const apply of edits) {
        live.toMap();
        live.setShapes((shapes = apply(shapes)));
      }
      expect(live.toMap()).toEqual(bakeLevel(levelOf(shapes, width)));
    }),
    runs(50),
  );
});
