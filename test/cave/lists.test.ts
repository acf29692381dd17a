import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { squareAt } from '../../src/core/base/bounds.ts';
import { changedItems, freshItems } from '../../src/core/base/list-diff.ts';
import { PlaceIndex } from '../../src/core/base/place-index.ts';
import { assertForSeeds, runs } from './shapes.ts';

const squares = Array.from({ length: 12 }, (_, at) => squareAt((at * 7) % 12, (at * 5) % 9, at % 4));
const list = fc.oneof(fc.subarray(squares), fc.shuffledSubarray(squares));

test('two lists are the same without their changed items, and the fresh ones are those that are new', async () => {
  await assertForSeeds(
    fc.property(list, list, (before, after) => {
      const changed = changedItems(before, after);
      const [left, right] = [before, after].map((items) => items.filter((item) => !changed.includes(item)));
      expect(left).toEqual(right);
      expect(freshItems(before, after)).toEqual(after.filter((item) => !before.includes(item)));
    }),
    runs(300),
  );
  expect(changedItems(squares, [...squares.slice(1), squares[0]])).toEqual([squares[0]]);
});

test('an index finds what a scan does, in order, after any run of edits', async () => {
  await assertForSeeds(
    fc.property(fc.array(list), fc.nat(10), fc.nat(10), (lists, x, y) => {
      let index = new PlaceIndex([], (square) => square);
      for (const items of lists) {
        index = index.after(items);
        expect(index.search(squareAt(x, y, 3))).toEqual(
          items.filter(({ minX, minY, maxX, maxY }) => minX <= x + 3 && maxX >= x && minY <= y + 3 && maxY >= y),
        );
      }
    }),
    runs(200),
  );
});
