import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listUpdate, updatedList } from '../../src/studio/workers/list-update.ts';
import { runs } from './shapes.ts';

test("a worker's list follows the page's, is sent only what is new, and keeps its own objects", async () => {
  const items = Array.from({ length: 9 }, (_, id) => ({ id }));
  await fc.assert(
    fc.property(fc.array(fc.shuffledSubarray(items), { minLength: 2 }), (lists) => {
      let [sent, copy] = [[], []];
      for (const list of lists) {
        const update = listUpdate(sent, list);
        const next = updatedList(copy, structuredClone(update));
        expect(next).toEqual(list);
        expect(JSON.parse(update.fresh)).toEqual(list.filter((item) => !sent.includes(item)));
        expect(next.filter((item) => copy.includes(item))).toEqual(list.filter((item) => sent.includes(item)));
        [sent, copy] = [list, next];
      }
    }),
    runs(200),
  );
});
