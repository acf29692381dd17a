import { validateBytes } from 'gltf-validator';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DoubleSide, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { joinBytes } from '../../src/core/base/bytes.ts';
import { hash } from '../../src/core/base/hash.ts';
import { exportProject } from '../../src/core/formats/index.ts';
import { exportModel } from '../../src/core/formats/model-files.ts';
import { cityModel } from '../../src/core/generators/city/model.ts';
import { generate } from '../../src/core/generators/kit/generator.ts';
import { bakeCave } from '../../src/core/generators/placing/bake.ts';
import { placedIn } from '../../src/core/generators/placing/placed.ts';
import { towerModel } from '../../src/core/generators/tower/model.ts';
import { createProject } from '../../src/core/project/create.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { projectSchema } from '../../src/core/project/schema/project.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { ceilingAt, floorAt } from '../../src/core/terrain/heights/channels.ts';
import { GODOT, importIntoGodot, runInGodot } from '../support/godot.ts';
import { scratchFolder } from '../support/scratch.ts';
import { snippet } from '../support/snippets.ts';
import { hillyLevel, levelOf, room } from './levels.ts';
import { parseGlb } from './loader.ts';

async function glbOf(project) {
  return (await exportProject(projectSchema.parse(project), { format: 'glb' })).files[0].bytes;
}

async function modelGlb(generator, model) {
  return joinBytes((await exportModel(generator, model, { name: 'Model', format: 'glb' })).files[0].chunks());
}

const projectAt = (path) => parseProject(readFileSync(join(import.meta.dirname, '../..', path), 'utf8'));
const grotto = projectAt('resources/examples/grotto.karst');
const hills = createProject('Hills', hillyLevel({ side: 72, count: 60, roughness: 0.8, seed: 5 }));
const tower = generate(towerModel, { seed: 'spire', width: 18, depth: 18, floors: 12, floorHeight: 3 });
const city = generate(cityModel, { seed: 'town' });
const BOSS = 'Boss-noimp <b>/"1.a"';

/** A tower on the sunken floor of a cavern, and a marker whose name means something to Godot. */
const cavern = {
  ...createProject(),
  towers: [{ id: 'spire', name: 'Spire', seed: 'spire', width: 18, depth: 18, floors: 12, floorHeight: 3 }],
  levels: [
    {
      ...levelOf([room(40, 20, 76, 38, { floor: -5, headroom: 50 })]),
      placements: [{ id: 'placed', source: 'spire', x: 40, y: 20, width: tower.width, height: tower.depth }],
      markers: [
        { id: 'boss', type: 'enemy', name: BOSS, x: 8, y: 9 },
        { id: 'start', type: 'start', x: 70, y: 30 },
      ],
    },
  ],
};

/** Seeded points in the air of a cave, clear of the curve at the foot of its walls, each with a ray in any direction. */
function probesOf({ levels: [level] }, count) {
  const cave = new Cave(level);
  const isOpen = (x, y) => x > 0 && y > 0 && x < level.width && y < level.height && cave.canvasser.get(0, x, y) < 0.5;
  const probes = [];
  for (let draw = 0; probes.length < count; draw++) {
    const [x, z, turn, rise] = [level.width, level.height, 2 * Math.PI, 2].map(
      (most, axis) => most * hash(draw, axis, 9),
    );
    const around = Array.from({ length: 32 }, (_, way) =>
      [Math.cos(way), Math.sin(way)].map((part) => (part * (way % 4)) / 6),
    );
    if (!around.every(([dx, dz]) => isOpen(x + dx, z + dz))) continue;
    const [floor, ceiling] = [floorAt(cave, x, z), ceilingAt(cave, x, z)];
    const toward = new Vector3().setFromSphericalCoords(1, Math.acos(rise - 1), turn).toArray();
    probes.push({ from: [x, (floor + ceiling) / 2, z], toward, floor });
  }
  return probes;
}

/** `hits` has, for each probe, whether its ray met a front face first, and the height of what is under it. */
function expectClosedAtPaintedHeight(probes, hits) {
  expect(probes.filter((_, probe) => !hits[probe].front)).toEqual([]);
  const misses = probes.map(({ floor }, probe) => Math.abs(hits[probe].floor - floor)).sort((a, b) => a - b);
  expect(misses[Math.floor(misses.length * 0.95)]).toBeLessThan(0.03);
  // The most is on the face of a ledge, which is sampled every half cell.
  expect(misses.at(-1)).toBeLessThan(0.2);
}

async function loadInThree(bytes) {
  const { scene } = await parseGlb(bytes);
  scene.traverse(({ material }) => material && (material.side = DoubleSide));
  scene.updateMatrixWorld();
  const cast = (from, toward) => {
    const [hit] = new Raycaster(new Vector3(...from), new Vector3(...toward)).intersectObject(scene);
    const normal = hit?.face.normal.clone().transformDirection(hit.object.matrixWorld);
    return hit && { ...hit, front: normal.dot(new Vector3(...toward)) < 0 };
  };
  return { scene, cast };
}

const DOWN = [0, -1, 0];

test('the Khronos validator has no error or warning', async () => {
  const everything = await exportProject(projectAt('test/fixtures/everything.karst'), { format: 'glb' });
  const town = projectAt('resources/examples/city-above-a-cave.karst');
  const files = [
    ...everything.files.map(({ bytes }) => bytes),
    ...(await Promise.all([hills, cavern, town, createProject('Solid rock')].map(glbOf))),
    await modelGlb(cityModel, city),
    await modelGlb(towerModel, generate(towerModel, { seed: 'tallest', floors: 1000 })),
  ];
  for (const bytes of files) {
    const { issues } = await validateBytes(bytes, { maxIssues: 0 });
    expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);
  }
  expect((await validateBytes(files[0].slice(0, -8))).issues.numErrors).toBeGreaterThan(0);
});

describe('in three.js', () => {
  test.each([
    ['the grotto', grotto],
    ['random hills', hills],
  ])('rays in %s meet front faces, and the floor where it was painted', async (_, project) => {
    const { cast } = await loadInThree(await glbOf(project));
    const probes = probesOf(project, 400);
    const hits = probes.map(({ from, toward }) => ({
      front: cast(from, toward)?.front,
      floor: cast(from, DOWN)?.point.y,
    }));
    expectClosedAtPaintedHeight(probes, hits);
  });

  test('a corridor of one cell is as wide at the ankle as at the head', async () => {
    const level = levelOf([room(40, 20.5, 20, 1, { roughness: 0 })]);
    const { cast } = await loadInThree(await glbOf(createProject('Corridor', level)));
    for (const height of [0.02, 0.1, 1.8])
      for (const way of [-1, 1]) expect(cast([40.3, height, 20.5], [0, 0, way]).distance).toBeCloseTo(0.5, 1);
  });

  test('a flat floor is level from wall to wall, across chunks', async () => {
    const level = levelOf([room(40, 20, 70, 30, { floor: 3, roughness: 0.8 })]);
    const { children } = (await loadInThree(await glbOf(createProject('Flat', level)))).scene.getObjectByName('Floor');
    expect(children.length).toBeGreaterThan(1);
    const heights = children.flatMap(({ geometry }) =>
      [...geometry.attributes.position.array].filter((_, at) => at % 3 === 1),
    );
    expect([...new Set(heights)]).toEqual([expect.closeTo(3, 3)]);
  });

  test('a dark level arrives with textures, its props and their light', async () => {
    const props = [{ id: 'fire', sprite: 'campfire', x: 38, y: 19 }];
    const level = { ...levelOf([room(40, 20, 20, 10, { floor: 2 })]), ambient: 0.3, props };
    const bytes = await glbOf(createProject('Camp', level));
    expect((await validateBytes(bytes)).issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
    const { scene, cast } = await loadInThree(bytes);
    const { uv, object } = cast([41, 3, 22], DOWN);
    expect(uv.toArray()).toEqual([expect.closeTo(41 / 4), expect.closeTo(22 / 4)]);
    expect(object.material).toMatchObject({ map: { isTexture: true }, normalMap: { isTexture: true } });
    const [[prop], [light]] = ['Props', 'Lights'].map((name) => scene.getObjectByName(name).children);
    expect([prop.userData.sprite, ...prop.position]).toEqual(['campfire', 38, 2, 19]);
    expect([light.isPointLight, ...light.position]).toEqual([true, 38, 2.9, 19]);
  });

  test('a cavern has its materials, its marker and its whole tower', async () => {
    const { scene, cast } = await loadInThree(await glbOf(cavern));
    const { object: floor, point } = cast([8, 0, 9], DOWN);
    expect([point.y, floor.material.name, floor.material.metalness]).toEqual([-5, 'Floor', 0]);
    expect(cast([8, 0, 9], [0, 1, 0]).point.y).toBe(45);
    expect(cast([8, 0, 9], [-1, 0, 0]).point.x).toBeCloseTo(2, 2);
    expect(cast([40, 44, 20], DOWN).point.y).toBeCloseTo(-5 + 36, 2);
    const [marker] = scene.getObjectByName('Markers').children;
    expect(marker.position.toArray()).toEqual([8, -5, 9]);
    expect(marker.userData).toMatchObject({ type: 'enemy', name: BOSS, fields: { health: 3 } });
  });

  test.for(['cities', 'towers'])("a side view's %s stand on the skyline that its tiles have", async (list) => {
    const placements = [{ id: 'placed', source: 'kept', x: 40, y: 22, width: 62, height: 32 }];
    const levels = [{ ...levelOf([]), view: 'side', placements }];
    const project = projectSchema.parse({
      ...createProject(),
      levels,
      [list]: [{ id: 'kept', name: 'Kept', seed: 'a' }],
    });
    const { scene, cast } = await loadInThree(await glbOf(project));
    expect(scene.getObjectByName('Kept').children).not.toEqual([]);
    const { tiles } = bakeCave(project, 'level');
    const [{ left, top, layout }] = placedIn(project, project.levels[0]);
    for (let x = left; x < left + layout.width; x++) {
      let roof = top - 1;
      while (tiles[roof * 80 + x] === 1) roof++;
      const sky = roof;
      while (tiles[roof * 80 + x] === 0) roof++;
      const hit = cast([x + 0.5, 40 - sky - 0.5, 2], DOWN);
      expect([hit.front, hit.point.y]).toEqual([true, expect.closeTo(40 - roof, 2)]);
    }
  });

  test('a side view stands upright', async () => {
    const level = {
      ...levelOf([room(20, 10, 20, 10)]),
      view: 'side',
      markers: [{ id: 'm', type: 'start', name: 'start', x: 20, y: 12 }],
    };
    const { scene, cast } = await loadInThree(await glbOf({ ...createProject(), levels: [level] }));
    const start = scene.getObjectByName('start').getWorldPosition(new Vector3()).toArray();
    expect(start).toEqual([20, 28, 2].map((value) => expect.closeTo(value, 3)));
    expect(cast(start, DOWN)).toMatchObject({ front: true, distance: expect.closeTo(3, 2) });
  });
});

const PROBE = `
${snippet('3d.md', 'markers.gd')}
func run(input):
	var results = []
	for model in input:
		var scene = load(model.path).instantiate()
		root.add_child(scene)
		await physics_frame
		await physics_frame
		var hits = []
		for ray in model.rays:
			var from = Vector3(ray[0], ray[1], ray[2])
			var query = PhysicsRayQueryParameters3D.create(from, from + 500 * Vector3(ray[3], ray[4], ray[5]))
			# Only a front face stops the ray, so one that leaves through a crack or a reversed face hits nothing.
			query.hit_back_faces = false
			var hit = root.world_3d.direct_space_state.intersect_ray(query)
			hits.append({"y": hit.position.y, "distance": from.distance_to(hit.position)} if hit else null)
		var markers = []
		for group in scene.find_children("Markers"):
			for marker in group.get_children():
				markers.append({"y": marker.global_position.y, "extras": marker.get_meta("extras")})
		results.append({"hits": hits, "markers": markers, "start": start_of(scene).z if markers else null})
		scene.free()
	return results
`;

test.skipIf(!GODOT)('Godot makes collision that closes the cave, and stands a tower and a city', async () => {
  const game = scratchFolder();
  const probes = probesOf(hills, 1000);
  const { parts } = cityModel.solid(city);
  const roofs = parts
    .filter(({ solid }) => solid)
    .flatMap(({ mesh }) => {
      const corners = Array.from(mesh.indices, (corner) => new Vector3().fromArray(mesh.positions, corner * 3));
      const ups = corners.keys().filter((at) => at % 3 === 0 && mesh.normals[mesh.indices[at] * 3 + 1] === 1);
      return [...ups].map((at) =>
        corners[at]
          .add(corners[at + 1])
          .add(corners[at + 2])
          .divideScalar(3),
      );
    });
  const models = {
    hills: [
      await glbOf(hills),
      probes.flatMap(({ from, toward }) => [
        [...from, ...toward],
        [...from, ...DOWN],
      ]),
    ],
    cavern: [
      await glbOf(cavern),
      [
        [40, 44, 20, ...DOWN],
        [8, -1, 13, 1, 0, 0],
      ],
    ],
    tower: [await modelGlb(towerModel, tower), [[tower.core.x + 0.5, 99, tower.core.y + 0.5, ...DOWN]]],
    city: [await modelGlb(cityModel, city), roofs.map(({ x, z }) => [x, 400, z, ...DOWN])],
  };
  for (const [name, [bytes]] of Object.entries(models)) writeFileSync(join(game, `${name}.glb`), bytes);
  await importIntoGodot(game);
  const input = Object.entries(models).map(([name, [, rays]]) => ({ path: `res://${name}.glb`, rays }));
  const [inHills, inCavern, onTower, onCity] = await runInGodot(game, PROBE, input);

  // three.js sees back faces too, so the same distance shows that Godot passed through none.
  const { cast } = await loadInThree(models.hills[0]);
  const hits = probes.map(({ from, toward }, probe) => ({
    front: Math.abs(inHills.hits[probe * 2]?.distance - cast(from, toward).distance) < 0.02,
    floor: inHills.hits[probe * 2 + 1]?.y,
  }));
  expectClosedAtPaintedHeight(probes, hits);

  expect(inCavern.hits).toMatchObject([
    { y: expect.closeTo(31, 2) },
    { distance: expect.closeTo(32 - tower.width / 2, 2) },
  ]);
  expect(inCavern.markers).toMatchObject([
    { y: -5, extras: { name: BOSS, fields: { health: 3 } } },
    { extras: { type: 'start' } },
  ]);
  expect(inCavern.start).toBe(30);
  // The core rises one floor above the roof.
  expect(onTower.hits[0].y).toBeCloseTo(39, 2);
  expect(roofs.length).toBeGreaterThanOrEqual(2 * city.buildings.length);
  expect(onCity.hits.filter((hit, roof) => !(hit?.y >= roofs[roof].y - 0.01))).toEqual([]);
  expect(onCity.markers.map(({ extras }) => extras.type)).toEqual(['gorilla', 'gorilla']);
});
