import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseProject, writeProject } from '../../src/core/index.ts';
import { Mirror, Sender } from '../../src/studio/workers/mirror.ts';
import { containersIn, EVERYTHING } from '../project/fixtures.ts';

function connected() {
  const [sender, mirror] = [new Sender(), new Mirror()];
  return (value) => {
    const parcels = structuredClone([...sender.parcelsTo(value)]);
    for (const parcel of parcels) mirror.take(parcel);
    return { parcels, copy: mirror.value };
  };
}

test("a worker's level follows the page's, is sent only what is new, and keeps its own objects", async () => {
  const items = Array.from({ length: 9 }, (_, id) => ({ id }));
  const level = fc.record(
    { shapes: fc.shuffledSubarray(items), name: fc.constantFrom('a', 'b'), later: fc.subarray([null, 1, 'x']) },
    { requiredKeys: ['shapes'], noNullPrototype: true },
  );
  await fc.assert(
    fc.property(fc.array(level, { minLength: 2 }), (versions) => {
      const send = connected();
      let [sent, held] = [[], []];
      for (const { shapes, ...rest } of versions) {
        const value = { ...rest, layers: [{ id: 'layer', shapes }] };
        const { parcels, copy } = send(value);
        expect(copy).toStrictEqual(value);
        const fresh = JSON.parse(parcels[0].values).filter((each) => each?.id !== undefined);
        expect(fresh).toEqual(shapes.filter((item) => !sent.includes(item)));
        const kept = copy.layers[0].shapes.filter((item) => held.includes(item));
        expect(kept).toEqual(shapes.filter((item) => sent.includes(item)));
        [sent, held] = [shapes, copy.layers[0].shapes];
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('a large project crosses in small parcels, whole, with odd keys and long integers', () => {
  const file = JSON.parse(EVERYTHING);
  for (const each of containersIn(file).filter((value) => !Array.isArray(value))) {
    Object.defineProperty(each, '__proto__', { value: [JSON.rawJSON('9007199254740993')], enumerable: true });
  }
  const { shapes } = file.levels[0].layers[0];
  for (let id = 0; id < 3000; id++) shapes.push({ ...shapes[0], id: `copy ${id}`, ['__proto__']: null });
  const project = parseProject(JSON.stringify(file));
  const { parcels, copy } = connected()(project);
  expect(parcels).toHaveLength(4);
  expect(writeProject(copy)).toBe(writeProject(project));
});
