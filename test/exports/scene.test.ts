import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { planExport } from '../../src/core/index.ts';
import { renderScene } from '../../src/core/scene/layers/render-scene.ts';
import { GODOT, importIntoGodot, pictureInGodot, runInGodot, VIRTUAL_SCREEN } from '../support/godot.ts';
import { drawLdtk, LDTK_SCHEMA, ldtkFaults, ldtkSchemaFaults } from '../support/ldtk.ts';
import { differingPixels } from '../support/pixels.ts';
import { readInTiled, renderInTiled, TILED } from '../support/tiled.ts';
import { projectOf, sharedFolder } from './caves.ts';
import { BANNER, isRock, SCENE, TILE, writeScenes } from './made-up-scene.ts';

const folder = sharedFolder();
const WHOLE = { scale: TILE, left: 0, top: 0, width: SCENE.width * TILE, height: SCENE.height * TILE };
const WITH_PICTURE = { ...SCENE, layers: [...SCENE.layers, BANNER] };
/** Each program rounds a half-clear layer in its own way. A wrong pixel is off by 16 or more. */
const ROUNDING = 2;

test.skipIf(!TILED).each(['tmj', 'tmx'])("Tiled draws a scene's %s as the studio does", async (format) => {
  await writeScenes(join(folder, format), format, WITH_PICTURE);
  const file = join(folder, format, `Made up.${format}`);
  expect(differingPixels(await renderInTiled(file), renderScene(WITH_PICTURE, WHOLE), ROUNDING)).toBe(0);
  const { layers, tilesets } = await readInTiled(file);
  expect(layers.map(({ name }) => name)).toEqual(['Cave', 'Moss', 'Secret', 'Banner', 'Markers', 'Vines']);
  expect(layers.at(-1).properties).toEqual([{ name: 'in_front', type: 'bool', value: true }]);
  expect(tilesets.map(({ name }) => name)).toEqual(['Art', 'Art 2', 'Art 3']);
});

test.skipIf(!GODOT || !VIRTUAL_SCREEN)('Godot draws a scene as the studio does, and only Cave is solid', async () => {
  const game = join(folder, 'godot');
  await writeScenes(game, 'godot', WITH_PICTURE);
  await importIntoGodot(game);
  const drawn = await pictureInGodot(game, 'res://Made up.tscn', WHOLE);
  expect(differingPixels(drawn, renderScene(WITH_PICTURE, WHOLE), ROUNDING)).toBe(0);

  const script = `func run(points):
	var scene = load("res://Made up.tscn").instantiate()
	root.add_child(scene)
	for frame in 3: await physics_frame
	var query = PhysicsPointQueryParameters2D.new()
	var solid = []
	for point in points:
		query.position = Vector2(point[0], point[1])
		solid.append(not root.world_2d.direct_space_state.intersect_point(query, 1).is_empty())
	return [solid, scene.get_children().filter(func(node): return node.z_index > 0).map(func(node): return node.name)]
`;
  const cells = Array.from({ length: 48 }, (_, at) => [at % 8, at >> 3]);
  const points = cells.map((cell) => cell.map((place) => place * TILE + 3));
  expect(await runInGodot(game, script, points)).toEqual([cells.map(([x, y]) => isRock(x, y)), ['Vines']]);
});

test('LDtk holds several sheets and diagonal flips as more layers, which look the same', async () => {
  const from = join(folder, 'ldtk');
  const bare = { ...SCENE, id: 'bare', name: 'Bare', stem: 'Bare', layers: SCENE.layers.slice(0, 1) };
  const notes = await writeScenes(from, 'ldtk', bare, WITH_PICTURE);
  expect(notes).toContainEqual(expect.stringContaining('“Banner” of “Made up” is left out'));
  const project = JSON.parse(readFileSync(join(from, 'Made up.ldtk'), 'utf8'));
  expect(ldtkFaults(project)).toEqual([]);
  [bare, SCENE].forEach((scene, index) =>
    expect(differingPixels(drawLdtk(from, project.levels[index]), renderScene(scene, WHOLE), ROUNDING)).toBe(0),
  );
});

test.skipIf(!LDTK_SCHEMA)("a scene's LDtk project follows LDtk's schema", async () => {
  await writeScenes(join(folder, 'schema'), 'ldtk', SCENE);
  expect(ldtkSchemaFaults(JSON.parse(readFileSync(join(folder, 'schema', 'Made up.ldtk'), 'utf8')))).toEqual([]);
});

test.each([0.75, 3, TILE, 13.5])('at %d pixels a cell, part of a picture asks only for its own cells', (scale) => {
  const asked = [];
  const spying = (layer) => ({ ...layer, cellsIn: (area) => (asked.push(area), layer.cellsIn(area)) });
  const size = { width: Math.round(8 * scale), height: Math.round(6 * scale) };
  const part = {
    scale,
    left: size.width >> 1,
    top: size.height >> 1,
    width: size.width >> 2,
    height: size.height >> 2,
  };
  const drawn = renderScene({ ...SCENE, layers: [...SCENE.layers.map(spying), BANNER] }, part);
  const expected = new PNG(part);
  const whole = Object.assign(new PNG(size), {
    data: Buffer.from(renderScene(WITH_PICTURE, { ...WHOLE, scale, ...size }).data),
  });
  PNG.bitblt(whole, expected, part.left, part.top, part.width, part.height);
  expect(differingPixels(drawn, expected)).toBe(0);
  expect(asked.map(({ minX, minY, maxX, maxY }) => (maxX - minX) * (maxY - minY) <= 9)).toEqual([true, true, true]);
});

test('what draws no tile needs no tileset', async () => {
  const lost = { tilesets: [{ id: 'own', name: 'Own', picture: 'gone', layout: 'corners' }] };
  for (const project of [projectOf([{ tileset: 'gone' }]), projectOf([{ tileset: 'own' }], lost)]) {
    for (const options of [
      { format: 'csv' },
      ...['tmj', 'tmx', 'godot'].map((format) => ({ format, style: 'smooth' })),
    ]) {
      const { files } = await planExport(project, options);
      for (const file of files) expect(Buffer.concat([...file.chunks()]).length).toBeGreaterThan(24 * 18);
    }
    await expect(planExport(project, { format: 'godot', style: 'tiles' })).rejects.toThrow('tileset');
  }
});

test('an LDtk project too large to be read is refused', async () => {
  const planOf = (...sides) =>
    planExport(projectOf(sides.map((side) => ({ width: side, height: side }))), { format: 'ldtk' });
  await expect(planOf(2600)).rejects.toThrow('cannot read such a file');
  await expect(planOf(1900, 1900)).rejects.toThrow('cannot read such a file');
  expect((await planOf(2500)).files[0].name).toBe('Awkward.ldtk');
});
