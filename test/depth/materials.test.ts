import { validateBytes } from 'gltf-validator';
import { DoubleSide, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { hash } from '../../src/core/base/hash.ts';
import { exportProject } from '../../src/core/formats/index.ts';
import { createProject } from '../../src/core/project/create.ts';
import { LiveMesh } from '../../src/core/scene/meshing/live-mesh.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { floorAt } from '../../src/core/terrain/heights/channels.ts';
import { MATERIALS, ODD } from '../exports/material-levels.ts';
import { editAtRandom, hillyLevel, shapesOf, withShapes } from './levels.ts';
import { parseGlb } from './loader.ts';

const NAMES = ['water', 'chasm', 'moss', 'lava', 'masonry', 'flagstones'];
const DOWN = [0, -1, 0];

/** Two shapes in three have a material, and half of those only fill. */
function paintedHills(options) {
  const level = hillyLevel(options);
  const paint = (shape, index) => {
    const material = NAMES[Math.floor(hash(index, 0, 3) * NAMES.length)];
    return [shape, { ...shape, material }, { ...shape, material, role: 'fill' }][index % 3];
  };
  return withShapes(level, shapesOf(level).map(paint));
}

/** Each hit of a ray, nearest first, in the level's own x, height and y. */
async function load(project, level) {
  const [{ bytes }] = (await exportProject(project, { format: 'glb', level })).files;
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);
  const [root] = (await parseGlb(bytes)).scene.children;
  root.position.setScalar(0);
  root.quaternion.identity();
  root.traverse(({ material }) => material && (material.side = DoubleSide));
  root.updateMatrixWorld();
  return (from, toward) =>
    new Raycaster(new Vector3(...from), new Vector3(...toward))
      .intersectObject(root)
      .map(({ object, face, point }) => ({
        name: object.userData.material ?? object.material.name,
        isSolid: object.userData.name.endsWith('-col'),
        isFront: face.normal.dot(new Vector3(...toward)) < 0,
        height: point.y,
        point,
        look: object.material,
      }));
}

test('from the top, a liquid has a surface over a bed, a pit drops, and walls have their lining', async () => {
  const cast = await load(MATERIALS, 'Hall');
  const under = (x, y) =>
    cast([x, 1, y], DOWN).map(({ name, isSolid, height }) => [name, isSolid, +height.toFixed(2) + 0]);
  expect(under(31.2, 23.1)).toEqual([
    ['water', false, -0.1],
    ['Floor', true, -0.5],
  ]);
  expect(under(31.2, 19.1)).toEqual([['planks', true, 0]]);
  expect(under(43.2, 28.1)).toEqual([['chasm', true, -8]]);
  expect(under(9.6, 30.3)[0]).toEqual([ODD, false, -0.1]);
  expect(under(6.26, 7.27).map(([name]) => name)).toEqual(['spikes', 'Floor']);
  expect(cast([31.2, 1, 23.1], DOWN)[0].look.transparent).toBe(true);
  expect(cast([19.2, 1, 26.1], DOWN)[0].look.emissive.r).toBeGreaterThan(0.5);
  expect(cast([10, 1.2, 6.1], [0, 0, -1])[0]).toMatchObject({ name: 'masonry', isSolid: true, isFront: true });
  expect(cast([43, -5, 28.1], [1, 0, 0])[0]).toMatchObject({ name: 'Walls', isSolid: true, isFront: true });
});

test('from the side, a platform and a liquid reach from the back wall to the front', async () => {
  const cast = await load(MATERIALS, 'Shaft');
  for (const depth of [0.6, 3.4]) {
    expect(cast([6.1, depth, 5], [0, 0, 1])[0]).toMatchObject({ name: 'platform', isSolid: true, isFront: true });
    expect(cast([14.1, depth, 5], [0, 0, 1])[0]).toMatchObject({ name: 'water', isSolid: false, isFront: true });
  }
  expect(cast([19.15, 3, 8.1], DOWN)[0]).toMatchObject({ name: 'ladder', isSolid: false, isFront: true });
  expect(cast([10.1, 1.2, 5], [0, 0, 1])[0].name).toBe('earth');
});

test('among random materials, the floor is what was painted, and no ray gets out of the cave', async () => {
  const level = paintedHills({ side: 72, count: 90, roughness: 0.7, seed: 9 });
  const cast = await load(createProject('Hills', level), level.id);
  const cave = new Cave(level);
  const around = Array.from({ length: 9 }, (_, at) => [((at % 3) - 1) * 0.3, (Math.floor(at / 3) - 1) * 0.3]);
  const met = new Set();
  for (let draw = 0; draw < 600; draw++) {
    const [x, y, turn, rise] = [70, 70, 2 * Math.PI, 2].map((most, axis) => most * hash(draw, axis, 9) + 1);
    const holds = (mask) => around.every(([dx, dy]) => mask.canvasser.get(0, x + dx, y + dy) < 0.5);
    const material = cave.materials.list.find(
      (each, place) => each.behaviour !== 'solid' && holds(cave.materials.shown([place])),
    );
    if (!material) continue;
    met.add(material.name);
    const floor = floorAt(cave, x, y);
    const hits = cast([x, floor + 0.5, y], DOWN);
    expect(hits[0].name, `${x}, ${y}`).toBe(material.name === 'floor' ? 'Floor' : material.name);
    const from = [x, Math.min(floor + 0.5, hits.at(-1).height + (material.name === 'chasm' ? 4 : 0.3)), y];
    const toward = new Vector3().setFromSphericalCoords(1, Math.acos(rise - 2), turn).toArray();
    const solids = cast(from, toward).filter(({ isSolid }) => isSolid);
    // Where two hollows meet, the back of one's bank may stand just before the other's.
    expect(solids.find(({ isFront }) => isFront)?.point.distanceTo(solids[0].point), `${x}, ${y}`).toBeLessThan(0.15);
  }
  expect(met).toEqual(new Set(['floor', 'water', 'chasm', 'moss', 'lava', 'flagstones']));
});

test.each(['top', 'side'])('after edits, the live mesh of a %s view equals a fresh one', (view) => {
  let level = paintedHills({ side: 96, count: 45, roughness: 0.5 });
  const catchUp = (live, chunks = new Map()) => {
    for (const { index, mesh } of live.changes(0, 0, 999)) {
      const meshes = mesh ? [mesh.floor, mesh.walls, mesh.top, ...mesh.parts.map((part) => part.mesh)] : [];
      chunks.set(index, [
        mesh?.parts.map(({ material }) => material.name),
        meshes.map(({ positions }) => positions.join()),
      ]);
    }
    return chunks;
  };
  const live = new LiveMesh(new Cave(level), false, view);
  const chunks = catchUp(live);
  for (let edit = 0; edit < 8; edit++) {
    level = editAtRandom(level, edit);
    live.markChanged(live.cave.setShapes(shapesOf(level)));
    catchUp(live, chunks);
  }
  expect(chunks).toEqual(catchUp(new LiveMesh(new Cave(level), false, view)));
});
