import * as fc from 'fast-check';
import { toast } from 'sonner';
import { beforeEach, describe, expect, test } from 'vitest';
import { createProject } from '../../src/core/project/create.ts';
import { levelSchema } from '../../src/core/project/schema/project.ts';
import { RED } from '../../src/core/terrain/canvasser/source.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { brushMaterial, chooseMaterial } from '../../src/studio/features/drawing/brush-materials.ts';
import { setBrush } from '../../src/studio/features/drawing/brushes.ts';
import { currentLevel, studio, useStudio } from '../../src/studio/state/store.ts';
import { click, drag, hold, hover, path, press, rect, refusals } from './scripted.ts';
import { selected, shapes, start, startWith, steps } from './scripted.ts';

const fill = (id, material, ...box) => rect(id, ...box, { role: 'fill', material });
const cave = () => new Cave(currentLevel(studio()), studio().project);
const notices = () => toast.getHistory().map(({ title }) => title);

function startSide(list, style = 'tiles') {
  const level = levelSchema.parse({
    id: 'l',
    width: 64,
    height: 48,
    view: 'side',
    layers: [{ id: 'a', shapes: list }],
  });
  startWith({ ...createProject('Test', level), style });
  press('f');
}

function cellAt(x, y) {
  const { materials, width } = cave();
  return materials.list[materials.cellsIn({ minX: x, minY: y, maxX: x + 1, maxY: y + 1 })[y * width + x]].name;
}

/** The outlines of where a material shows. */
function regionsOf(name) {
  const { materials } = cave();
  return materials.shown([materials.list.findIndex((each) => each.name === name)]).toMap().regions;
}

describe('a click with Fill', () => {
  // Two rough caves with pillars, and between them a wall of the least width that never leaks.
  const twoCaves = (seed, roughness) => [
    rect('hall', 32, 24, 50, 30, { kind: 'ellipse', roughness, seed }),
    path(
      'wall',
      [
        [32, 0],
        [32, 48],
      ],
      { role: 'wall', width: 1 },
    ),
    rect('pillar', 20, 26, 4, 4, { role: 'wall', roughness, seed }),
  ];

  test.each(['top', 'side'])('from the %s wets all of its own cave and none of the next', async (view) => {
    const check = (seed, roughness, y) => {
      if (view === 'top') start([twoCaves(seed, roughness)]);
      else startSide(twoCaves(seed, roughness));
      press('f');
      click([27, y]);
      const surface = view === 'top' ? 0 : Math.round(y);
      const level = cave();
      const water = level.materials.list.findIndex(({ name }) => name === 'water');
      const painted = level.materials.painted(water).canvasser;
      const cells = level.materials.cellsIn(wholeLevel(level));
      const wrong = [];
      for (let down = 0.13; down < 48; down += 0.2) {
        for (let across = 0.11; across < 64; across += 0.2) {
          const isWet = across < 32 && down > surface;
          const isOpen = level.canvasser.get(RED, across, down) < 0.5;
          if (isOpen && painted.get(RED, across, down) < 0.5 !== isWet) wrong.push([across, down]);
        }
      }
      cells.forEach((cell, at) => {
        if (cell !== 1 && (cell === water) !== (at % 64 < 32 && at >= surface * 64)) wrong.push(at);
      });
      expect(wrong).toEqual([]);
      expect(shapes().at(-1).points.length).toBeLessThan(60);
    };
    const share = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
    await fc.assert(
      fc.property(
        fc.nat(9999),
        share,
        // Not at the pillar's top, where a dent would be a hollow of its own.
        fc.constantFrom(16.2, 19.6, 26.4, 30.7),
        check,
      ),
      { seed: 1, numRuns: 8 },
    );
  });

  test('takes one stretch of one material, leaves none of it, and goes round an island with no seam', () => {
    const lake = { ...fill('lake', 'water', 24, 24, 20, 16), kind: 'ellipse', roughness: 0.7 };
    start([
      [rect('hall', 32, 24, 60, 40), lake, fill('isle', 'moss', 24, 24, 4, 4), fill('pond', 'water', 50, 24, 4, 4)],
    ]);
    press('f');
    chooseMaterial('fill', 'lava');
    click([18, 24]);
    expect([cellAt(18, 24), cellAt(24, 24), cellAt(50, 24), cellAt(38, 24)]).toEqual([
      'lava',
      'moss',
      'water',
      'floor',
    ]);
    expect(regionsOf('water')).toHaveLength(1);
    expect(regionsOf('lava').map(({ holes }) => holes.length)).toEqual([1]);
    expect(steps()).toEqual(['Fill space']);
  });

  test('floods only the hollow that it is in, under the ladders that stand there', () => {
    const pit = (id, x) => rect(id, x, 30, 10, 12);
    startSide([
      rect('hall', 32, 20, 50, 10),
      pit('left', 15),
      pit('right', 45),
      fill('ladder', 'ladder', 12.5, 30, 1, 12),
    ]);
    click([16, 28.2]);
    expect([27, 28, 35].map((y) => cellAt(16, y))).toEqual(['floor', 'water', 'water']);
    expect([cellAt(45, 33), cellAt(12, 33)]).toEqual(['floor', 'ladder']);
    click([16, 22]);
    expect([cellAt(45, 33), cellAt(12, 33), cellAt(30, 22), cellAt(30, 21)]).toEqual([
      'water',
      'ladder',
      'water',
      'floor',
    ]);
  });

  test('puts a smooth cave’s surface at the click', () => {
    startSide([rect('hall', 32, 20, 50, 10)], 'smooth');
    click([16, 20.6]);
    expect(
      Math.min(
        ...shapes()
          .at(-1)
          .points.map(([, y]) => y),
      ),
    ).toBe(20.5);
  });

  test('says why it fills nothing', () => {
    start([[rect('hall', 32, 24, 20, 20)]]);
    press('f');
    for (const point of [
      [2, 2],
      [-3, 2],
      [32, 24],
      [32, 24],
    ])
      click(point);
    chooseMaterial('fill', 'ice');
    click([32, 24]);
    expect(steps()).toEqual(['Fill space']);
    expect(notices()).toEqual(
      expect.arrayContaining([
        'A fill of “water” shows only in open space.',
        'That is outside the level.',
        'That is “water” already.',
        'A fill of “ice” changes only rock. Wall builds with it.',
      ]),
    );
    click([2, 2]);
    expect([cellAt(0, 0), cellAt(63, 47), cellAt(21, 24), cellAt(32, 24)]).toEqual(['ice', 'ice', 'ice', 'water']);
  });

  test('refuses a space that is too vast', async () => {
    const hall = rect('hall', 600, 2.5, 1200, 3);
    startWith(
      createProject(
        'Test',
        levelSchema.parse({ id: 'l', width: 1200, height: 5, layers: [{ id: 'a', shapes: [hall] }] }),
      ),
    );
    press('f');
    click([5, 2.5]);
    await expect.poll(() => refusals).toEqual([expect.stringContaining('over 512 cells')]);
  });
});

describe('brushes', () => {
  beforeEach(() => start([[rect('hall', 32, 24, 40, 30)]]));

  test('carve with no material until one is chosen', () => {
    drag([
      [2, 2],
      [8, 8],
    ]);
    expect(shapes().at(-1)).not.toHaveProperty('material');
    chooseMaterial('room', 'flagstones');
    setBrush('room', { lining: 'masonry' });
    drag([
      [2, 2],
      [8, 8],
    ]);
    expect(shapes().at(-1)).toMatchObject({ material: 'flagstones', lining: 'masonry' });
  });

  test('lay a ladder on whole cells from a crooked drag, and go back to rough rivers', () => {
    press('f');
    chooseMaterial('fill', 'ladder');
    drag([
      [20.8, 30.3],
      [21.9, 22.6],
    ]);
    expect(shapes().at(-1)).toMatchObject({ kind: 'rect', x: 20.5, y: 26.5, width: 1, height: 9, roughness: 0 });
    chooseMaterial('fill', 'water');
    drag([
      [0, 20],
      [60, 22],
    ]);
    expect(shapes().at(-1)).toMatchObject({ kind: 'path', role: 'fill', material: 'water', roughness: 0.7 });
  });

  test('pick a material up, and hand Fill one that they cannot use', () => {
    start([[rect('hall', 32, 24, 20, 20, { material: 'moss', lining: 'ice' })]]);
    click([32, 24], { alternate: true });
    expect([studio().toolId, brushMaterial('room').name]).toEqual(['room', 'moss']);
    hover([21.5, 24]);
    press('k');
    expect([studio().toolId, brushMaterial('fill').name]).toEqual(['fill', 'ice']);
    expect(steps()).toEqual([]);
  });

  test('say when a higher layer’s material covers a fill', () => {
    start([[rect('hall', 32, 24, 40, 30)], { name: 'Lake', shapes: [fill('lake', 'lava', 32, 24, 8, 8)] }]);
    useStudio.setState({ layerId: 'layer0' });
    press('f');
    drag([
      [14, 12],
      [50, 12],
    ]);
    expect(notices()).not.toContain('The layer “Lake” lies over what you drew.');
    drag([
      [14, 24],
      [50, 24],
    ]);
    expect(notices()).toContain('The layer “Lake” lies over what you drew.');
  });
});

test('a click takes a long river before the small room that it crosses, and a drag re-forms it', () => {
  start([
    [
      rect('room', 32, 24, 8, 8),
      path(
        'river',
        [
          [0, 24],
          [64, 24],
        ],
        { role: 'fill', material: 'water', width: 3 },
      ),
    ],
  ]);
  press('v');
  click([32, 21]);
  expect(selected()).toEqual(['room']);
  hold([
    [31, 24],
    [31, 26],
  ]);
  expect([selected(), cellAt(32, 23), cellAt(32, 26)]).toEqual([['river'], 'floor', 'water']);
});
