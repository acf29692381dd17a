import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bakeCave } from '../../src/core/generators/placing/bake.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { launchChromium } from '../support/chromium.ts';
import { GODOT, importIntoGodot, runInGodot } from '../support/godot.ts';
import { openInExcalibur } from '../support/ldtk.ts';
import { openInPhaser } from '../support/phaser.ts';
import { snippet } from '../support/snippets.ts';
import { breakCopy, exportTo, NASTY, sharedFolder } from './caves.ts';
import { MATERIALS, ODD } from './material-levels.ts';

const STYLES = ['tiles', 'smooth'];
const near = (pixels) => expect.toSatisfy((found) => Math.abs(found - pixels) < 2, `near ${pixels}`);
/** The middle of a player 12 pixels wide, against the side of a row or column. */
const before = (cells) => near(cells * 16 - 6);

/** Keys to hold in "Shaft", for how many frames, and where the player must then be. */
const ROUTE = [
  { does: 'lands on the platform', key: '', frames: 60, y: before(9) },
  { does: 'walks off it', key: 'left', frames: 60, y: before(12) },
  { does: 'walks under it', key: 'right', frames: 28, y: before(12) },
  { does: 'jumps', key: 'up', frames: 3 },
  { does: 'comes down on top', key: '', frames: 70, y: before(9) },
  { does: 'stops at the gate', key: 'right', frames: 220, x: before(23), told: ['water', 'ladder'] },
  { does: 'meets spikes', gain: 'bombs', key: 'right', frames: 68, told: ['water', 'ladder', 'spikes'] },
  { does: 'is back at the start', key: '', frames: 60, y: before(9) },
];

function expectRoute(route, ends) {
  route.forEach(({ does, key: _key, frames: _frames, gain: _gain, ...end }, leg) =>
    expect(ends[leg], does).toMatchObject(end),
  );
}

describe.skipIf(!GODOT)('Godot', () => {
  const game = sharedFolder();
  beforeAll(async () => {
    for (const style of STYLES) await exportTo(join(game, style), MATERIALS, { format: 'godot', style });
    for (const name of ['game.gd', 'platformer.gd']) writeFileSync(join(game, name), snippet('godot.md', name));
    await importIntoGodot(game);
  });

  const PLAY = `func run(input):
	var game = load("res://platformer.gd").new()
	game.level = input.path
	var told = []
	game.entered.connect(func(material): if material not in told: told.append(material))
	root.add_child(game)
	var ends = []
	for leg in input.route:
		if leg.has("gain"): game.gain(leg.gain)
		if leg.key: Input.action_press("ui_" + leg.key)
		for frame in int(leg.frames): await physics_frame
		if leg.key: Input.action_release("ui_" + leg.key)
		ends.append({"x": game.player.position.x, "y": game.player.position.y, "told": told.duplicate()})
	game.free()
	return ends
`;
  const route = [
    ...ROUTE,
    { does: 'drops through', key: 'down', frames: 5 },
    { does: 'is under it', key: '', frames: 60, y: before(12) },
  ];
  const play = (path) =>
    runInGodot(game, PLAY, { path, route: route.map(({ key, frames, gain }) => ({ key, frames, gain })) });

  test.each(STYLES)("the manual's platformer meets every kind of body, as %s", async (style) => {
    expectRoute(route, await play(`res://${style}/Shaft.tscn`));
  });

  test('it cannot jump through a platform that is not one-way', async () => {
    breakCopy(join(game, 'tiles/Shaft.tscn'), 'Hard.tscn', /one_way_collision = true\n/g, '');
    expect((await play('res://tiles/Hard.tscn'))[4].y).toEqual(before(12));
  });

  test.each(STYLES)('from the top, as %s, each cell has the bodies of its material and no other', async (style) => {
    const script = `func run(input):
	var scene = load(input.path).instantiate()
	root.add_child(scene)
	for frame in 3: await physics_frame
	var query = PhysicsPointQueryParameters2D.new()
	query.collide_with_areas = true
	var found = []
	for point in input.points:
		query.position = Vector2(point[0], point[1]) * 16
		var groups = {}
		for hit in root.world_2d.direct_space_state.intersect_point(query):
			groups[String(hit.collider.get_groups()[0]) if hit.collider.has_meta("material") else "rock"] = true
		found.append(groups.keys())
	var areas = scene.get_node("Areas").get_children().map(func(area): return [area.get_meta("material"), area.get_meta("needs")])
	scene.free()
	return [found, areas]
`;
    const level = MATERIALS.levels[1];
    const { materials } = new Cave(level, MATERIALS);
    const { cells } = bakeCave(MATERIALS, level.id);
    const probes = Array.from(cells, (place, at) => ({
      place,
      point: [(at % level.width) + 0.47, Math.floor(at / level.width) + 0.52],
    }))
      // Outlines and tiles differ near an edge.
      .filter(({ place, point }) => style === 'tiles' || materials.shown([place]).canvasser.get(0, ...point) < 0.2);
    const SENSED = ['water', 'lava', 'spikes', 'chasm', 'ladder', 'cracked', ODD];
    const expected = probes.map(({ place }) => {
      const { name, behaviour } = materials.list[place];
      return SENSED.includes(name) ? [name] : behaviour === 'solid' ? ['rock'] : [];
    });
    const [found, areas] = await runInGodot(game, script, {
      path: `res://${style}/Hall.tscn`,
      points: probes.map(({ point }) => point),
    });
    expect(new Set(expected.flat())).toEqual(new Set([...SENSED, 'rock']));
    expect(found).toEqual(expected);
    // The bridge parts the river.
    expect(areas).toEqual([
      ...['water', 'water', 'lava', 'spikes', 'chasm', 'ladder'].map((name) => [name, '']),
      [ODD, NASTY],
    ]);
  });
});

describe('in a browser', () => {
  const folder = sharedFolder();
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  test.each([
    ['tiles', 'platformer'],
    ['smooth', 'smooth-platformer'],
  ])("the manual's Phaser platformer meets every kind of material, as %s", async (style, name) => {
    await exportTo(join(folder, style), MATERIALS, { format: 'tmj', style });
    const { page, walk, complaints } = await openInPhaser(browser, join(folder, style), name);
    await page.evaluate(() => {
      window.told = new Set();
      scene.events.on('touch', (material) => !['platform', 'cracked'].includes(material) && told.add(material));
    });
    const ends = [];
    for (const { key, frames, gain } of ROUTE) {
      if (gain) await page.evaluate((ability) => scene.gain(ability), gain);
      const [x, y] = await walk(key ? `Arrow${key[0].toUpperCase()}${key.slice(1)}` : 'Shift', frames);
      ends.push({ x, y, told: await page.evaluate(() => [...told]) });
    }
    expectRoute(ROUTE, ends);
    expect(complaints).toEqual([]);
    await page.close();
  });

  test("in Excalibur, LDtk's grid of materials adds no collision, whatever they are called", async () => {
    await exportTo(join(folder, 'ldtk'), MATERIALS, { format: 'ldtk' });
    const game = await openInExcalibur(browser, join(folder, 'ldtk'), 'Materials.ldtk', 'Hall');
    const grids = (await game.load('Materials.ldtk')).map(({ solid }) => solid.filter((cells) => cells.includes('1')));
    expect(grids).toEqual(MATERIALS.levels.map(({ id }) => [bakeCave(MATERIALS, id).tiles.join('')]));
    expect(game.complaints).toEqual([]);
  });
});
