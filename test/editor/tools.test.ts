import { describe, expect, test } from 'vitest';
import { bakeCave } from '../../src/core/index.ts';
import { shapeBounds, worldPoints } from '../../src/core/terrain/shapes/geometry.ts';
import { runCommand } from '../../src/studio/commands/registry.ts';
import { setBrush } from '../../src/studio/features/drawing/brushes.ts';
import { cellAt, currentCamera, viewBounds, zoomBy } from '../../src/studio/state/camera.ts';
import { chooseLayer } from '../../src/studio/state/selection.ts';
import { currentLevel, studio } from '../../src/studio/state/store.ts';
import {
  click,
  doubleClick,
  drag,
  fileText,
  hold,
  hover,
  lift,
  path,
  press,
  rect,
  refusals,
  selected,
  shape,
  shapes,
  start,
  steps,
} from './scripted.ts';

const SHIFT = { constrain: true };
const ALT = { alternate: true };
const SNAP = { snap: true };

function bakedRows() {
  const { tiles, width, height } = bakeCave(studio().project, 'level');
  return Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width).join(''));
}
const isOpen = (x, y) => bakedRows()[y][x] === '0';

describe('painting', () => {
  test('the default tools open rooms, join them and wall them, live and one step each', () => {
    start();
    hold([
      [4, 4],
      [24, 20],
    ]);
    expect([isOpen(14, 12), steps()]).toEqual([true, []]);
    lift([24, 20]);
    drag([
      [56, 40],
      [40, 28],
    ]);
    press('p');
    drag([
      [14, 12],
      [30, 12],
      [48, 34],
    ]);
    expect(bakeCave(studio().project, 'level').regions).toHaveLength(1);
    press('w');
    drag([
      [28, 2],
      [28, 24],
    ]);
    expect(bakeCave(studio().project, 'level').regions).toHaveLength(2);
    expect(steps()).toEqual(['Draw room', 'Draw room', 'Draw passage', 'Draw wall']);
    expect(shapes()).toMatchObject([
      { kind: 'ellipse', x: 14, y: 12, width: 20, height: 16, roughness: 0.7 },
      { kind: 'ellipse', x: 48, y: 34, width: 16, height: 12 },
      {
        kind: 'path',
        role: 'passage',
        width: 3,
      },
      { kind: 'path', role: 'wall', width: 2 },
    ]);
  });

  test('a box is square with Shift, centred with Alt and on the grid when snapping; a click draws none', () => {
    start();
    press('q');
    click([5, 5]);
    drag(
      [
        [10, 10],
        [16, 13],
      ],
      SHIFT,
    );
    drag(
      [
        [40, 10],
        [43, 12],
      ],
      ALT,
    );
    drag(
      [
        [50.3, 39.8],
        [55.6, 43.4],
      ],
      SNAP,
    );
    expect(shapes()).toMatchObject([
      { kind: 'rect', x: 13, y: 13, width: 6, height: 6 },
      { x: 40, y: 10, width: 6, height: 4 },
      { x: 53, y: 41.5, width: 6, height: 3 },
    ]);
  });

  test('undo takes back one corner of an unfinished polygon, and not all of them', () => {
    start();
    setBrush('room', { mode: 'polygon' });
    const corners = [
      [5, 5],
      [20, 5],
      [20, 20],
    ];
    for (const point of [...corners, [40, 40]]) click(point);
    press('Mod+z', 'Enter');
    expect(shapes().map(({ points }) => points)).toEqual([corners]);
    press('Mod+z');
    expect(shapes()).toEqual([]);
  });

  test('a polygon closes on its first point or Enter, and Backspace takes a point back', () => {
    start();
    setBrush('room', { mode: 'polygon' });
    for (const point of [
      [5, 5],
      [20, 5],
      [40, 40],
    ])
      click(point);
    press('Backspace');
    for (const point of [
      [20, 20],
      [5.2, 5.2],
    ])
      click(point);
    for (const point of [
      [30, 5],
      [40, 5],
      [40, 15],
    ])
      click(point);
    hover([60, 40]);
    press('Enter');
    for (const point of [
      [1, 30],
      [9, 30],
    ])
      click(point);
    press('Enter');
    expect(shapes().map(({ points }) => points)).toEqual([
      [
        [5, 5],
        [20, 5],
        [20, 20],
      ],
      [
        [30, 5],
        [40, 5],
        [40, 15],
      ],
    ]);
    expect(steps()).toHaveLength(2);
  });

  test('a point-to-point passage ends on a double click, and when snapped fills whole tiles', () => {
    start();
    press('p', 'q', '[', '[', '[', '[');
    setBrush('passage', { roughness: 0, smoothing: 0 });
    click([2.2, 2.9], SNAP);
    click([6.9, 2.1], SNAP);
    click([6.6, 4.7], SNAP);
    click([6.6, 4.7], SNAP);
    expect(
      bakedRows()
        .slice(1, 6)
        .map((row) => row.slice(0, 8)),
    ).toEqual(['11111111', '11000001', '11111101', '11111101', '11111111']);
    expect(studio().interaction).toBeUndefined();
  });

  test('a lasso fills what it goes around, with far fewer points than the hand gave', () => {
    start();
    setBrush('room', { mode: 'lasso' });
    drag(Array.from({ length: 600 }, (_, i) => [30 + 15 * Math.cos(i / 96), 24 + 15 * Math.sin(i / 96)]));
    const open = bakedRows().join('').replaceAll('1', '').length;
    expect(open / (Math.PI * 15 * 15)).toBeCloseTo(1, 1);
    expect(shapes()[0].points.length).toBeLessThan(40);
  });

  test('a smoothed stroke stays on the hand’s track around a sharp corner', () => {
    start();
    press('p');
    drag([
      [5, 5],
      [55, 5],
      [55, 42],
    ]);
    expect([isOpen(30, 5), isOpen(54, 5), isOpen(55, 25), isOpen(50, 10)]).toEqual([true, true, true, false]);
  });

  test('a pen widens a passage as it presses harder, and Shift makes a stroke straight', () => {
    start();
    press('p');
    setBrush('passage', { width: 10, roughness: 0 });
    hold([[5, 24]], { pressure: 0.2 });
    for (let x = 6; x <= 55; x++) hover([x, 24], { pressure: x < 30 ? 0.2 : 1 });
    lift([55, 24], { pressure: 1 });
    const widthAt = (x) => bakedRows().filter((row) => row[x] === '0').length;
    expect([widthAt(8), widthAt(50)]).toEqual([2, 10]);
    drag(
      [
        [5, 5],
        [12, 15],
        [25, 6],
      ],
      SHIFT,
    );
    expect(shapes()[1].points).toEqual([
      [5, 5],
      [25, 5],
    ]);
  });

  test('with no layer chosen, new shapes go to the top one that can take them', () => {
    start([[], [], { hidden: true }, { locked: true }]);
    press('Enter');
    expect(currentLevel(studio()).layers.map((layer) => layer.shapes.length)).toEqual([0, 1, 0, 0]);
  });

  test('a locked or hidden layer refuses new shapes and offers none to select', () => {
    start([
      { name: 'Fixed', locked: true, shapes: [rect('a', 10, 10, 8, 8)] },
      { name: 'Off', hidden: true, shapes: [rect('b', 10, 10, 8, 8)] },
    ]);
    drag([
      [30, 30],
      [40, 40],
    ]);
    chooseLayer('layer0');
    drag([
      [30, 30],
      [40, 40],
    ]);
    expect(refusals).toEqual([
      expect.stringContaining('“Off” is hidden'),
      expect.stringContaining('“Fixed” is locked'),
    ]);
    press('Mod+a');
    click([10, 10]);
    expect([steps(), selected()]).toEqual([[], []]);
  });
});

describe('selecting and arranging', () => {
  const scene = () => {
    start(
      [
        [
          rect('a', 10, 10, 8, 6),
          rect('b', 13, 10, 8, 6),
          path('c', [
            [30, 30],
            [40, 30],
            [40, 40],
          ]),
        ],
      ],
      [{ id: 'm', type: 'key', x: 50, y: 10 }],
    );
    press('v');
  };

  test('a click takes the top, Alt digs, Shift toggles, and a box takes what it touches', () => {
    scene();
    const after = (act) => (act(), selected().sort().join(''));
    expect(after(() => click([12, 10]))).toBe('b');
    expect(after(() => click([12, 10], ALT))).toBe('a');
    expect(after(() => click([35, 30.5], SHIFT))).toBe('ac');
    expect(after(() => click([7, 10], SHIFT))).toBe('c');
    expect(after(() => press('Escape'))).toBe('');
    expect(
      after(() =>
        drag([
          [31, 34],
          [36, 39],
        ]),
      ),
      'inside the bend of a path',
    ).toBe('');
    expect(
      after(() =>
        drag([
          [60, 2],
          [16, 9.5],
        ]),
      ),
    ).toBe('b');
    expect(
      after(() =>
        drag(
          [
            [60, 2],
            [38, 31],
          ],
          SHIFT,
        ),
      ),
    ).toBe('bcm');
    expect(steps()).toEqual([]);
  });

  test('a drag moves, along one axis with Shift, and a copy with Alt', () => {
    scene();
    drag([
      [7, 10],
      [7.2, 10],
    ]);
    expect(steps(), 'a shaky click').toEqual([]);
    drag(
      [
        [7, 10],
        [8, 30],
      ],
      SHIFT,
    );
    expect(shape('a')).toMatchObject({ x: 10, y: 30 });
    drag(
      [
        [10, 30],
        [15, 42],
      ],
      ALT,
    );
    expect([shape('a'), shape(selected()[0])]).toMatchObject([
      { x: 10, y: 30 },
      { x: 15, y: 42 },
    ]);
    expect(steps()).toEqual(['Move', 'Duplicate']);
  });

  test('snapping catches a neighbour’s edge, and otherwise the grid', () => {
    start([[rect('a', 10.3, 10, 4, 4), rect('b', 30, 30, 4, 4)]]);
    press('v');
    drag(
      [
        [30, 30],
        [14.6, 20.2],
      ],
      SNAP,
    );
    expect(shape('b')).toMatchObject({ x: 14.3, y: 20 });
  });

  test.each([
    ['a nearer grid line wins over a neighbour’s centre', 0.1, 10],
    ['from afar, where cells are too small to aim at, the neighbour wins', 0.25, 10.3],
  ])('%s', (_, pixel, left) => {
    start([[rect('a', 10.3, 10, 12, 4)]]);
    drag(
      [
        [10.1, 20],
        [30, 30],
      ],
      { ...SNAP, pixel },
    );
    const { x, width } = shapes()[1];
    expect(x - width / 2).toBeCloseTo(left);
  });

  test('handles resize along a turned shape’s own axes, and rotate in steps with Shift', () => {
    start([[rect('a', 20, 20, 10, 6, { rotation: 90 })]]);
    press('v');
    click([20, 20]);
    drag([
      [20, 25.5],
      [23, 29.5],
    ]);
    expect(shape('a')).toMatchObject({ x: 20, y: 22, width: 14, height: 6 });
    drag(
      [
        [20, 29.5],
        [20, 36.5],
      ],
      { ...SHIFT, ...ALT },
    );
    expect(shape('a')).toMatchObject({ x: 20, y: 22, width: 28, height: 12 });
    drag(
      [
        [28.5, 22],
        [30, 31],
      ],
      SHIFT,
    );
    expect(shape('a').rotation).toBe(135);
  });

  test('a group scales as one, markers included', () => {
    start(
      [
        [
          rect('a', 5, 5, 10, 10),
          path('b', [
            [11, 11],
            [19, 19],
          ]),
        ],
      ],
      [{ id: 'm', type: 'key', x: 10, y: 4 }],
    );
    press('Mod+a');
    drag([
      [20.5, 10],
      [39.5, 10],
    ]);
    // The path keeps its width, so twice the scale puts its round end at 39.
    expect(shapes()).toMatchObject([
      { x: 10, width: 20, height: 10 },
      {
        points: [
          [22, 11],
          [38, 19],
        ],
      },
    ]);
    expect(currentLevel(studio()).markers).toMatchObject([{ x: 20, y: 4 }]);
  });

  test('flipping and turning mirror and turn the very tiles, roughness and all', () => {
    const rough = { roughness: 1, seed: 5, rotation: 20 };
    start([
      [
        rect('frame', 32, 24, 44, 44, { role: 'wall' }),
        rect('a', 24.1, 18.2, 14, 9, rough),
        path(
          'b',
          [
            [20.1, 30.2],
            [35.3, 36.1],
            [44.2, 20.3],
          ],
          { ...rough, width: 4 },
        ),
      ],
    ]);
    const square = () => bakedRows().map((row) => row.slice(8, 56).split(''));
    const before = square();
    press('Mod+a', 'Shift+h');
    expect(square()).toEqual(before.map((row) => row.toReversed()));
    press('Mod+z', 'Shift+v');
    expect(square()).toEqual(before.toReversed());
    press('Mod+z', 'z');
    expect(square()).toEqual(before.map((row, y) => row.map((_, x) => before[47 - x][y])));
  });

  test('align, nudge, reorder, reroll, duplicate and delete', () => {
    scene();
    const order = () =>
      shapes()
        .map(({ id }) => id)
        .join('');
    press('Mod+a');
    runCommand('align.bottom');
    expect(shapes().map((each) => shapeBounds(each).maxY)).toEqual([41, 41, 41]);
    press('Escape', '.', 'Shift+ArrowRight', 'ArrowUp');
    expect(shape('a')).toMatchObject({ x: 11, y: 37.75 });
    expect(['Mod+]', 'Mod+Shift+}', 'Mod+Shift+{'].map((keys) => (press(keys), order()))).toEqual([
      'bac',
      'bca',
      'abc',
    ]);
    press('Shift+r');
    expect(shapes().map(({ seed }) => seed !== 0)).toEqual([true, false, false]);
    press('Mod+d');
    expect(shapes().at(-1)).toEqual({ ...shape('a'), id: selected()[0], x: 13, y: 39.75 });
    press('Delete');
    expect([order(), selected()]).toEqual(['abc', []]);
  });

  test('points of a turned path move, split and go, and the others stay put', () => {
    start([
      [
        path(
          'a',
          [
            [10, 10],
            [30, 10],
            [30, 20],
          ],
          { rotation: 180, pressures: [1, 0.5, 1] },
        ),
      ],
    ]);
    const points = () => worldPoints(shape('a'));
    press('v');
    doubleClick([20, 20]);
    drag([
      [10, 10],
      [4, 2],
    ]);
    expect(points()).toEqual([
      [30, 20],
      [10, 20],
      [4, 2],
    ]);
    drag([
      [20, 20],
      [20, 26],
    ]);
    expect([points(), shape('a').pressures]).toEqual([
      [
        [30, 20],
        [20, 26],
        [10, 20],
        [4, 2],
      ],
      [1, 0.75, 0.5, 1],
    ]);
    doubleClick([27.5, 21.5]);
    expect(points()[1]).toEqual([27.5, 21.5]);
    drag([
      [35, 30],
      [15, 21],
    ]);
    press('Delete');
    expect([points(), shape('a').pressures]).toEqual([
      [
        [30, 20],
        [10, 20],
        [4, 2],
      ],
      [1, 0.5, 1],
    ]);
    press('Mod+a', 'Delete');
    expect(refusals).toEqual(['A path needs at least 2 points.']);
  });

  test('any few objects can be selected from the keyboard alone', () => {
    start([['a', 'b', 'c', 'd', 'e'].map((id, index) => rect(id, 5 + 10 * index, 10, 4, 4))]);
    press('.', '.', 'a', '.', '.');
    expect(selected()).toEqual(['b', 'd']);
    press('a', ',');
    expect(selected()).toEqual(['b', 'd', 'e']);
    press('Escape', '.', '.');
    expect(selected()).toEqual(['b']);
  });

  test('the brackets change the width of the selected paths, or of a painting tool’s next one', () => {
    start([
      [
        rect('a', 20, 20, 4, 4),
        path('b', [
          [5, 5],
          [15, 5],
        ]),
      ],
    ]);
    press('Mod+a', ']', ']', '[', 'p', ']');
    click([30, 30]);
    expect(shapes().map(({ width }) => width)).toEqual([4, 2.5, 3.5]);
  });

  test('a bent passage can be made from the keyboard alone', () => {
    start();
    press('p', 'Enter', 'e', '.', 'i', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Escape', 'Shift+ArrowLeft');
    expect(shapes()[0].points).toEqual([
      [25, 24],
      [31, 26],
      [37, 24],
    ]);
  });
});

test('zooming holds the point under the pointer, and moving the view is no edit', () => {
  start();
  const [before, fitted, under] = [fileText(), currentCamera(), cellAt([100, 500])];
  zoomBy(3, under);
  expect(cellAt([100, 500])).toEqual(under.map((part) => expect.closeTo(part)));
  press('Mod+0', 'h');
  const { minX } = viewBounds();
  hold([[20, 20]], { pixel: 1 / 16 });
  hover([25, 20], { pixel: 1 / 16 });
  expect([currentCamera().zoom, viewBounds().minX]).toEqual([expect.closeTo(16), expect.closeTo(minX - 5)]);
  press('Escape', 'Mod+/');
  expect([currentCamera(), fileText(), steps()]).toEqual([fitted, before, []]);
});
