import { expect, test } from 'vitest';
import { LiveMesh } from '../../src/core/scene/meshing/live-mesh.ts';
import { meshCave } from '../../src/core/scene/meshing/mesh-cave.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { CHUNK } from '../../src/core/terrain/grid/lattice.ts';
import { scatteredLevel } from '../bench/levels.ts';
import { editAtRandom, hillyLevel, levelOf, passage, room, shapesOf } from './levels.ts';

/** Edges that no triangle runs back along, and the volume inside, which is negative when the faces look inward. */
function inspect(chunks) {
  const edges = new Map<string, number>();
  let volume = 0;
  for (const { positions, indices } of chunks.flatMap(({ floor, walls, top }) => [floor, walls, top])) {
    const points = Array.from({ length: positions.length / 3 }, (_, at) => positions.subarray(at * 3, at * 3 + 3));
    const keys = points.map((point) => point.join());
    for (let first = 0; first < indices.length; first += 3) {
      const corners = indices.subarray(first, first + 3);
      const [a, b, c] = Array.from(corners, (corner) => points[corner]);
      volume +=
        (a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) + a[2] * (b[0] * c[1] - b[1] * c[0])) /
        6;
      corners.forEach((corner, at) => {
        const [from, to] = [keys[corner], keys[corners[(at + 1) % 3]]];
        const key = from < to ? `${from} ${to}` : `${to} ${from}`;
        if (from !== to) edges.set(key, (edges.get(key) ?? 0) + (from < to ? 1 : -1));
      });
    }
  }
  return { cracks: [...edges].filter(([, count]) => count !== 0).map(([key]) => key), volume };
}

const side = 2 * CHUNK + 7;

test.each([
  ['smooth shapes', scatteredLevel({ side, count: 70, seed: 2 })],
  ['the roughest shapes, with heights', hillyLevel({ side, count: 70, roughness: 1, seed: 3 })],
  ['a crowd of shapes', hillyLevel({ side: CHUNK + 9, count: 150, roughness: 0.4, seed: 4 })],
  ['a level that is all open', levelOf([room(0, 0, 999, 999, { floor: 3 })], { width: 3 * CHUNK, height: 3 * CHUNK })],
  ['a level of one cell', levelOf([room(0, 0, 9, 9)], { width: 1, height: 1 })],
  [
    'walls on and beside the lines where chunks meet',
    levelOf(
      [
        room(CHUNK / 2 + 1, CHUNK / 2 + 1, CHUNK - 2, CHUNK - 1.75),
        room(CHUNK + 10.125, CHUNK + 10.125, 20, 20, { floor: 2 }),
        passage([CHUNK + 0.125, 0, CHUNK + 0.125, side], { width: 0.3, floor: 0, endFloor: 9 }),
      ],
      { width: side, height: side },
    ),
  ],
])('the mesh is closed and faces inward: %s', (_, level) => {
  const { cracks, volume } = inspect([...meshCave(new Cave(level))]);
  expect(cracks).toEqual([]);
  expect(volume).toBeLessThan(0);
});

test('a room has the volume of its box, less its rounded edges, in few triangles', () => {
  const chunks = [...meshCave(new Cave(levelOf([room(40, 20, 60, 30, { floor: -3, headroom: 5 })])))];
  // Along 180 metres of wall, a quarter ellipse leaves out 0.7 square metres, and a straight bevel 1.8.
  expect(-inspect(chunks).volume).toBeLessThan(9000 - 180 * 0.7);
  expect(-inspect(chunks).volume).toBeGreaterThan(9000 - 180 * 1.3);
  expect(chunks.reduce((sum, { floor }) => sum + floor.indices.length / 3, 0)).toBeLessThan(600);
});

test.each([true, false])('edits remesh only nearby chunks and end in a fresh mesh (roof %s)', (roof) => {
  let level = hillyLevel({ side: 5 * CHUNK, count: 110, roughness: 0.5 });
  const apply = (live, chunks = new Map()) => {
    const changes = [...live.changes(0, 0, 999)];
    for (const { index, mesh } of changes) chunks.set(index, mesh);
    return { chunks, count: changes.length };
  };
  const live = new LiveMesh(new Cave(level), roof);
  const { chunks, count } = apply(live);
  expect(count).toBe(25);
  let remeshed = 0;
  for (let edit = 0; edit < 12; edit++) {
    level = editAtRandom(level, edit);
    live.markChanged(live.cave.setShapes(shapesOf(level)));
    remeshed += apply(live, chunks).count;
  }
  expect(remeshed / 12).toBeLessThan(6);
  expect(apply(live).count).toBe(0);
  const positionsOf = (all) =>
    [...all].map(([index, mesh]) => [
      index,
      mesh && [mesh.floor, mesh.walls, mesh.top].map((each) => each.positions.join()),
    ]);
  expect(positionsOf(chunks)).toEqual(positionsOf(apply(new LiveMesh(new Cave(level), roof)).chunks));
});

test('only the chunks around a point are kept, the nearest first', () => {
  const live = new LiveMesh(new Cave(levelOf([room(0, 0, 9999, 9999)], { width: 20 * CHUNK, height: CHUNK })), false);
  const changesAt = (column) => [...live.changes((column + 0.4) * CHUNK, CHUNK / 2, CHUNK)];
  expect(changesAt(2).map(({ index }) => index)).toEqual([2, 1, 3]);
  expect(changesAt(10).map(({ index, mesh }) => (mesh ? index : -index))).toEqual([-2, -1, -3, 10, 9, 11]);
});
