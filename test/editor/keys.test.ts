import { beforeEach, describe, expect, test, vi } from 'vitest';
import { copyStoreAt } from '../../src/host/node/copy-store.ts';
import { discardCopy, keptCopies } from '../../src/host/saving.ts';
import { commandForKey } from '../../src/studio/commands/keyboard.ts';
import { commandById, isEnabled } from '../../src/studio/commands/registry.ts';
import { setBrush } from '../../src/studio/features/drawing/brushes.ts';
import { studio } from '../../src/studio/state/store.ts';
import { parseNumber, refusalOf } from '../../src/studio/widgets/typed-number.ts';
import { scratchFolder } from '../support/scratch.ts';
import { click, drag, hold, hover, lift, path, press, shape, shapes, start, steps } from './scripted.ts';

const CORNERS = [
  [5, 5],
  [20, 5],
  [20, 20],
  [5, 20],
];

describe('a gesture', () => {
  beforeEach(() => start());

  test.each(['?', 'Mod+k', 'w', 'q', 'Mod+a', '.', 'Mod+d'])('a polygon is finished by %s', (key) => {
    setBrush('room', { mode: 'polygon' });
    for (const corner of CORNERS) click(corner);
    hover([40, 40]);
    press(key);
    expect([shapes()[0]?.points, steps()[0]]).toEqual([CORNERS, 'Draw room']);
  });

  test.each(['w', 'q', '?', 'Delete', 'Mod+d', 'Enter', 'g'])('a drag outlasts %s', (key) => {
    hold([
      [5, 5],
      [10, 10],
    ]);
    press(key);
    lift([25, 15]);
    expect(shapes()).toMatchObject([{ role: 'room', width: 20, height: 10 }]);
  });

  test('Backspace takes back corners, and stops before the room drawn earlier', () => {
    drag([
      [30, 30],
      [40, 40],
    ]);
    setBrush('room', { mode: 'polygon' });
    for (const corner of CORNERS) click(corner);
    press(...Array(8).fill('Backspace'));
    expect([shapes().length, steps(), studio().interaction]).toEqual([1, ['Draw room'], undefined]);
  });

  test('] widens the passage that is being drawn', () => {
    press('p');
    hold([
      [5, 5],
      [10, 5],
    ]);
    press(']', ']');
    lift([20, 5]);
    expect(shapes()).toMatchObject([{ width: 4 }]);
  });
});

test('while points are edited, neither a second Delete nor Cut takes the shape', () => {
  start([[path('p', CORNERS)]]);
  press('.', 'e', '.');
  expect(isEnabled(commandById('edit.cut'))).toBe(false);
  press('Delete', 'Delete');
  expect(shape('p').points).toHaveLength(3);
  press('Escape', 'Delete');
  expect(shapes()).toEqual([]);
});

test.each([
  ['Windows', { ctrlKey: true, altKey: true }],
  ['macOS', { altKey: true }],
  ['Linux', {}],
])('] typed with AltGr on %s', (_, held) => {
  expect(commandForKey({ key: ']', code: 'Digit9', ...held })?.id).toBe('brush.wider');
});

test('a typed number is kept to the digit, or refused', () => {
  const kept = {
    '0.0004': 0.0004,
    '0,0625': 0.0625,
    '−2.50': -2.5,
    '1e3': 1000,
    '9007199254740991': 2 ** 53 - 1,
    0: 0,
  };
  for (const [text, number] of Object.entries(kept))
    expect([refusalOf(text, {}), parseNumber(text)]).toEqual([undefined, number]);
  for (const text of ['76561198000000001', '1e308', '1e999', '1e-400', '0.12345678901234567891', '0x10', '1,200', 'x'])
    expect(refusalOf(text, {})).toContain(text);
  expect(refusalOf('2.5', { integer: true })).toBe('“2.5” is not a whole number.');
});

test('a discarded copy is kept for 30 days from then, however old it is', async ({ onTestFinished }) => {
  const store = copyStoreAt(scratchFolder());
  await store.write({ id: 'a', kind: 'recovery', name: 'Cave', time: 0 }, [Buffer.from('work')]);
  await discardCopy(store, 'a');
  const now = Date.now();
  const clock = vi.spyOn(Date, 'now');
  onTestFinished(() => clock.mockRestore());
  const keptAfter = (days) => (clock.mockReturnValue(now + days * 86_400_000), keptCopies(store));
  expect(await keptAfter(29)).toMatchObject([{ kind: 'discarded', time: 0 }]);
  expect(Buffer.from(await store.read('a')).toString()).toBe('work');
  expect([await keptAfter(31), await store.list()]).toEqual([[], []]);
});
