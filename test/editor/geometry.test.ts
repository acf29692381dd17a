// The shape on screen is the oracle: what is asked of the editor is measured in the baked cave.
import * as fc from 'fast-check';
import { toast } from 'sonner';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { boundsOfPoints } from '../../src/core/base/bounds.ts';
import { resizer } from '../../src/core/editing/objects/resizing.ts';
import { bakeCave } from '../../src/core/index.ts';
import { createLevel } from '../../src/core/project/create.ts';
import { brokenReferences } from '../../src/core/project/references.ts';
import { runCommand } from '../../src/studio/commands/registry.ts';
import { goToProblem } from '../../src/studio/features/checks/actions.ts';
import { setBrush } from '../../src/studio/features/drawing/brushes.ts';
import { showMarker } from '../../src/studio/features/markers/show-marker.ts';
import { copySelection, pasteText, removeCopied } from '../../src/studio/features/selecting/clipboard.ts';
import { selectionFrame } from '../../src/studio/features/selecting/handles.ts';
import { edit } from '../../src/studio/state/history.ts';
import {
  chooseLayer,
  openLevel,
  select,
  selectedBatches,
  transformSelection,
} from '../../src/studio/state/selection.ts';
import { currentLevel, studio } from '../../src/studio/state/store.ts';
import {
  click,
  doubleClick,
  drag,
  fileText,
  path,
  press,
  rect,
  selected,
  shape,
  shapes,
  start,
  steps,
} from './scripted.ts';

const SNAP = { snap: true };
const NOTHING_ELSE = { roughness: 0, smoothing: 1 };

/** Such as `points('1,2 3,4')`. */
const points = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
const polygon = (id, text, more) => ({
  id,
  role: 'room',
  kind: 'polygon',
  points: points(text),
  smoothing: 1,
  ...more,
});
const markers = () => currentLevel(studio()).markers;

const earlierNotices = new Set();
const notices = () => toast.getHistory().filter((notice) => !earlierNotices.has(notice));
beforeEach(() => {
  vi.stubGlobal('requestAnimationFrame', () => 0);
  for (const notice of toast.getHistory()) earlierNotices.add(notice);
});

function baked(only = shapes()) {
  const level = currentLevel(studio());
  return bakeCave(
    { ...studio().project, levels: [{ ...level, layers: [{ ...level.layers[0], shapes: only }] }] },
    level.id,
  );
}
const isOpen = ([x, y]) => baked().tiles[Math.floor(y) * 64 + Math.floor(x)] === 0;
const pairs = (ring) => Array.from({ length: ring.length / 2 }, (_, at) => [ring[2 * at], ring[2 * at + 1]]);
const seen = (...only) => boundsOfPoints(baked(only).regions.flatMap(({ outline }) => pairs(outline)));
/** Outlines are within this of the drawn edge. */
const expectNear = (actual, expected) =>
  expect(Math.abs(actual - expected), `${actual} for ${expected}`).toBeLessThan(0.15);

describe('the drawn edge', () => {
  const scene = () =>
    start([
      [
        rect('a', 12, 6, 8, 4),
        polygon('b', '10,20 40,12 40,28'),
        path('c', points('50,30 20,36 50,42'), { smoothing: 1 }),
      ],
    ]);

  test('aligns', () => {
    scene();
    press('Mod+a');
    runCommand('align.left');
    for (const each of shapes()) expectNear(seen(each).minX, 8);
  });

  test('snaps, and is snapped to', () => {
    scene();
    press('v');
    const edge = seen(shape('b')).minX;
    drag(
      [
        [12, 6],
        [edge + 4.1, 6],
      ],
      { snap: true, pixel: 0.2 },
    );
    expectNear(seen(shape('a')).minX, edge);
    drag(points('30,20 18.4,20'), SNAP);
    expectNear(seen(shape('b')).minX, 6);
  });

  test('is what Bring forward steps past', () => {
    start([[rect('a', 12, 20, 4, 4), polygon('b', '10,20 40,12 40,28'), rect('c', 12, 20, 6, 6)]]);
    select(['a']);
    press('Mod+]');
    expect(shapes().map(({ id }) => id)).toEqual(['b', 'c', 'a']);
  });

  test('Bring forward passes over a passage that only bends around a room, and stops at one that crosses it', () => {
    const [around, across] = [path('b', points('10,30 10,10 30,10')), path('c', points('5,20 35,20'))];
    start([[rect('a', 20, 20, 6, 6), around, across, rect('d', 20, 20, 2, 2)]]);
    select(['a']);
    press('Mod+]');
    expect(shapes().map(({ id }) => id)).toEqual(['b', 'c', 'a', 'd']);
  });

  test('has the frame’s size, and takes a typed one about its centre', async () => {
    const made = fc.record({
      ids: fc.subarray(['b', 'c', 'd'], { minLength: 1 }),
      side: fc.constantFrom('width', 'height'),
      length: fc.integer({ min: 10, max: 30 }),
    });
    const property = fc.property(made, ({ ids, side, length }) => {
      const curved = { smoothing: 1, width: 4 };
      start([
        [
          polygon('b', '20,22 40,14 40,30'),
          path('c', points('40,18 20,24 40,30'), { ...curved, pressures: [1, 0.5, 0.7] }),
          path('d', points('22,18 24,30 40,28 38,20'), { ...curved, throughPoints: true }),
        ],
      ]);
      select(ids);
      const before = selectionFrame(selectedBatches());
      transformSelection('Resize', (batches) => resizer(batches)({ [side]: length }));
      const { minX, minY, maxX, maxY } = seen(...ids.map(shape));
      const wanted = { ...before, [side]: length };
      expectNear(maxX - minX, wanted.width);
      expectNear(maxY - minY, wanted.height);
      expectNear((minX + maxX) / 2, before.x);
      expectNear((minY + maxY) / 2, before.y);
      expect(selectionFrame(selectedBatches())[side]).toBeCloseTo(length, 2);
    });
    await fc.assert(property, { seed: 12, numRuns: 40 });
  });

  test('follows a handle of a turned shape, and the far edge holds still', () => {
    start([[polygon('b', '10,24 40,16 40,32', { rotation: 90 })]]);
    press('v', '.');
    const before = seen(shape('b'));
    drag([
      [25, before.minY - 0.5],
      [25, before.minY - 6.5],
    ]);
    expectNear(seen(shape('b')).minY, before.minY - 6);
    expectNear(seen(shape('b')).maxY, before.maxY);
  });

  test('stays in its box through a flip', () => {
    scene();
    select(['b']);
    const before = seen(shape('b'));
    press('Shift+h');
    expectNear(seen(shape('b')).minX, before.minX);
  });
});

describe('clicking out points', () => {
  test('a passage passes through every click, and a double click on its curve adds a point there', () => {
    start();
    press('p');
    setBrush('passage', { mode: 'line', width: 1.5, ...NOTHING_ELSE });
    const clicks = points('9,7 32,40 55,7');
    for (const point of clicks) click(point);
    press('Enter', 'v', 'e');
    expect(clicks.map(isOpen)).toEqual([true, true, true]);
    const row = Array.from({ length: 32 }, (_, x) => [x + 0.5, 34.5]);
    const onBend = row.find(isOpen);
    doubleClick(onBend);
    expect([shapes()[0].points.length, ...[...clicks, onBend].map(isOpen)]).toEqual([4, true, true, true, true]);
  });

  test('whatever the clicks, none is missed', async () => {
    const point = fc
      .tuple(fc.integer({ min: 2, max: 61 }), fc.integer({ min: 2, max: 45 }))
      .map((cell) => cell.map((at) => at + 0.5));
    const property = fc.property(
      fc.array(point, { minLength: 1, maxLength: 6 }),
      fc.constantFrom(0, 0.3, 1),
      (clicks, smoothing) => {
        start([[path('a', clicks, { width: 1, smoothing, throughPoints: true })]]);
        expect(clicks.filter(isOpen)).toEqual(clicks);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 50 });
  });

  test('a stored passage still cuts its corner, and takes a point there too', () => {
    start([[path('a', points('9,7 32,40 55,7'), { smoothing: 1 })]]);
    expect(points('32,40 32,31.7').map(isOpen)).toEqual([false, true]);
    press('v', '.', 'e');
    doubleClick([32, 31.7]);
    expect(shape('a').points).toHaveLength(4);
  });

  test.each(['10.4,10.4', '9.6,9.6', '10,10'])('with snapping, a polygon closes at %s', (last) => {
    start();
    setBrush('room', { mode: 'polygon' });
    for (const point of points(`10.4,10.4 20,10 20,20 ${last}`)) click(point, { snap: true, pixel: 0.05 });
    expect([steps(), shapes()[0].points]).toEqual([['Draw room'], points('10,10 20,10 20,20')]);
  });

  test('neither a straight lasso nor corners in a line add anything', () => {
    start();
    setBrush('room', { mode: 'lasso' });
    drag(points('5,5 20,15.1 50,35'));
    setBrush('room', { mode: 'polygon' });
    for (const point of points('5,5 15,15 25,25')) click(point);
    press('Enter', 'Escape');
    expect([steps(), shapes()]).toEqual([[], []]);
  });
});

describe('picking', () => {
  const scene = () => {
    start(
      [[rect('room', 20, 20, 8, 8), rect('hall', 22, 20, 20, 20)]],
      [
        { id: 'key', type: 'key', x: 20, y: 20 },
        { id: 'coin', type: 'key', x: 21, y: 20 },
        { id: 'zone', type: 'zone', x: 25, y: 22, width: 40, height: 30 },
      ],
    );
    press('v');
  };

  test('a click takes the smallest thing, and the nearer of two points', () => {
    scene();
    const picked = points('20.2,20 20.8,20 17,17 29,27 40,30').map((point) => (click(point), selected().join()));
    expect(picked).toEqual(['key', 'coin', 'room', 'hall', 'zone']);
  });

  test('a selected zone is dragged from over a room, but not from over a marker', () => {
    scene();
    click([40, 30]);
    drag(points('17,17 18,17'));
    drag(points('20,20 20,25'));
    expect(markers()).toMatchObject([{ y: 25 }, { y: 20 }, { x: 26, y: 22 }]);
  });
});

describe('markers', () => {
  test.each([
    ['10.1,5.1 10.1,16.1', { x: 10.5, y: 10.5, width: 1, height: 11 }],
    ['10.2,4.9 11.2,15.9', { x: 10.5, y: 10.5, width: 1, height: 11 }],
    ['10.2,5.2 10.5,5.5', { x: 10.5, y: 5.5, width: 0, height: 0 }],
  ])('a snapped drag along %s', (course, box) => {
    start();
    press('m');
    drag(points(course), SNAP);
    expect(markers()).toMatchObject([box]);
  });

  test.each([
    ['its problem', () => goToProblem({ kind: 'unreachable', levelId: 'level', markerId: 'key', x: 20, y: 20 })],
    ['Go to marker', () => showMarker(currentLevel(studio()), markers()[0])],
  ])('one that %s shows can be dragged at once', (_, show) => {
    start([[]], [{ id: 'key', type: 'key', x: 20, y: 20 }]);
    press('p');
    show();
    drag(points('20,20 30,20'));
    expect([shapes(), markers()[0].x]).toEqual([[], 30]);
  });

  test('a key that is cut and pasted in another level still opens its door, and a second paste is a copy', () => {
    start(
      [[]],
      [
        { id: 'key', type: 'key', x: 20, y: 20 },
        { id: 'door', type: 'door', x: 30, y: 20, fields: { key: 'key' } },
      ],
    );
    const other = createLevel('Other');
    edit('Add level', (project) => ({ ...project, levels: [...project.levels, other] }));
    select(['key']);
    const text = copySelection();
    removeCopied();
    expect(brokenReferences(studio().project)).toHaveLength(1);
    openLevel(other.id);
    pasteText(text);
    pasteText(text);
    expect(brokenReferences(studio().project)).toEqual([]);
    expect(markers().map(({ id }) => id === 'key')).toEqual([true, false]);
  });
});

describe('turning and flipping', () => {
  test('a flip adds no angle, and two undo each other', () => {
    start([[rect('a', 20, 20, 8, 4, { roughness: 1 })]]);
    const before = fileText();
    press('.', 'Shift+v');
    expect(shape('a').rotation).toBe(0);
    press('Shift+v');
    expect(fileText()).toBe(before);
  });

  test('a quarter turn swaps a marker’s sides', () => {
    start([[]], [{ id: 'door', type: 'door', x: 20, y: 20, width: 1, height: 5 }]);
    press('.', 'z');
    expect([markers(), notices()]).toMatchObject([[{ width: 5, height: 1 }], []]);
  });

  test.each(['z', 'Shift+h'])('%s says that a building stays upright', (key) => {
    start();
    const placements = [{ id: 'p', source: 'tower', x: 20, y: 20, width: 10, height: 10 }];
    edit('Place', (project) => ({ ...project, levels: [{ ...project.levels[0], placements }] }));
    press('Mod+a', key);
    expect(notices()).toMatchObject([{ title: 'A building stays upright: it cannot be rotated or flipped.' }]);
  });
});

test('the studio names a layer that covers what was drawn, and can move it there', () => {
  start([[], { name: 'Mine', shapes: [rect('a', 20, 20, 10, 10)] }]);
  chooseLayer('layer0');
  press('p');
  drag(points('5,20 35,20'));
  press('w');
  drag(points('40,5 40,35'));
  expect(notices(), 'nothing is hidden yet').toEqual([]);
  drag(points('20,5 20,35'));
  expect([isOpen([20, 17]), notices()]).toMatchObject([true, [{ title: 'The layer “Mine” lies over what you drew.' }]]);
  notices()[0].action.onClick();
  expect(isOpen([20, 17])).toBe(false);
});
