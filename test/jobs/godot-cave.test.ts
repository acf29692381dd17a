// A whole job, through the app's own interface: from a photo of a sketch to a character that walks the cave in Godot.
import { copyFileSync, globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bakeCave, parseProject } from '../../src/core/index.ts';
import { confirmExport, dismissNotice, openExportDialog } from '../exporting/support.ts';
import { inspectInGodot } from '../support/godot-levels.ts';
import { GODOT, importIntoGodot, runInGodot } from '../support/godot.ts';
import { snippet } from '../support/snippets.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { Designer } from './designer.ts';
import { PASSAGES, PILLARS, ROOMS, SHAFT, sketchPhoto, TUNNEL } from './godot-sketch.ts';

const [START, KEY, DOOR, EXIT] = [
  [24.5, 9.5],
  [9.5, 25.5],
  [26.5, 32.5],
  [26.5, 39.5],
];

/** Steers the manual's player with its own input actions, along paths that Godot finds in the exported tiles. */
const PLAY_THROUGH = `
func walk_to(game, place):
	var cave = game.find_child("Cave", true, false)
	var grid = AStarGrid2D.new()
	grid.region = cave.get_used_rect()
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	grid.update()
	for cell in cave.get_used_cells(): grid.set_point_solid(cell, cave.get_cell_tile_data(cell).get_custom_data("kind") == "rock")
	for cell in grid.get_id_path(cave.local_to_map(game.player.position), cave.local_to_map(place)):
		for frame in 20:
			var away = cave.map_to_local(cell) - game.player.position
			if away.length() < 2: break
			var action = ("ui_right" if away.x > 0 else "ui_left") if abs(away.x) > abs(away.y) else ("ui_down" if away.y > 0 else "ui_up")
			Input.action_press(action)
			await physics_frame
			Input.action_release(action)
	return cell_of(game)

func cell_of(game):
	return [floori(game.player.position.x / 16), floori(game.player.position.y / 16)]

func run(_input):
	var game = load("res://doors.gd").new()
	root.add_child(game)
	await physics_frame
	var story = {"start": cell_of(game)}
	var door = get_first_node_in_group("door_markers")
	var exit = get_first_node_in_group("exit_markers")
	var key = door.get_node(door.get_meta("key"))
	var doorway = door.position
	await walk_to(game, exit.position)
	story.locked = game.player.position.y
	story.key = await walk_to(game, key.position)
	await walk_to(game, doorway)
	Input.action_press("ui_left")
	for frame in 60: await physics_frame
	Input.action_release("ui_left")
	story.wall = game.player.position.x
	story.exit = await walk_to(game, exit.position)
	var next = load("res://game.gd").new()
	next.level = "res://levels/" + exit.get_meta("level")
	game.free()
	root.add_child(next)
	story.next = cell_of(next)
	next.free()
	return story
`;

const cellOf = (point) => point.map(Math.floor);
const shapesOf = (level) => level.layers.flatMap(({ shapes }) => shapes);

async function layOutSketch(designer, photo) {
  const { studio } = designer;
  await designer.fill('Level name', 'Grotto');
  await studio.answerDialogs(photo);
  await designer.click('Choose reference picture…');
  await designer.fill('Opacity', '25');
  await designer.click('Lock reference picture');
}

async function paintCave(designer) {
  const rooms = Object.values(ROOMS);
  await designer.click('Room');
  await designer.pinch([2, 2], 1.4);
  for (const room of rooms.filter(([x, y]) => x < 32 && y < 30)) await designer.dragBox(room);
  await designer.scroll([12, 0]);
  await designer.dragBox(ROOMS.gallery);
  await designer.fitView();
  for (const room of rooms.filter(([x, y]) => (x >= 32 || y >= 30) && x !== ROOMS.gallery[0]))
    await designer.dragBox(room);

  await designer.press('p');
  for (const passage of PASSAGES) await designer.drag(passage);

  await designer.press('w');
  await designer.choose('Ellipse');
  for (const pillar of PILLARS) await designer.dragBox(pillar);

  await designer.press('ControlOrMeta+a');
  await designer.fill('Roughness', '0.85');
  await designer.click('Passage');
  await designer.choose('Point to point');
  await designer.fill('Roughness', '0');
  await designer.fill('Width', '0.5');
  for (const point of TUNNEL) await designer.clickAt(point);
  await designer.press('Enter');
  await designer.fill('Width', '2');
  await designer.click('Snap');
  for (const [x, y] of SHAFT) await designer.clickAt([x + 0.2, y - 0.2]);
  await designer.press('Enter', 's');
}

async function placeMarkers(designer) {
  const { page } = designer.studio;
  await designer.click('Add level');
  await designer.click('Add level');
  await page.getByRole('button', { name: /^Grotto/ }).click();
  await designer.click('Marker');
  for (const [type, place] of Object.entries({ start: START, key: KEY, door: DOOR })) {
    await designer.choose(type);
    await designer.clickAt(place);
  }
  await designer.click('key');
  await page.getByRole('option', { name: /^key/ }).click();
  await designer.choose('exit');
  await designer.clickAt(EXIT);
  await page.getByRole('combobox', { name: 'level', exact: true }).selectOption('Level 2');
}

async function widenPinch(designer) {
  const { page } = designer.studio;
  await page.getByRole('button', { name: /^\d+ problems$/ }).click();
  await page.getByRole('button', { name: 'The key cannot be reached from the start' }).waitFor();
  await page.getByRole('button', { name: /^A way through is open in the smooth outlines.*,\s2[34]\)$/ }).click();
  await designer.press(...Array(4).fill(']'));
  // The exit leads to a level that is still solid rock.
  await page.getByRole('button', { name: '1 problem', exact: true }).waitFor();
  await page.getByRole('button', { name: /^This level has no room for the player/ }).waitFor();
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await designer.fitView();
}

async function copyHall(designer) {
  await designer.press('v', 'Escape');
  await designer.clickAt([30.5, 19]);
  await designer.holding('Shift', async () => {
    for (const pillar of PILLARS) await designer.clickAt(pillar);
  });
  await designer.press('ControlOrMeta+c', 'PageDown');
  await designer.hover([32, 24]);
  await designer.press('ControlOrMeta+v', 'm');
  await designer.choose('start');
  await designer.clickAt([32.5, 24.5]);
  await designer.press('PageDown', 'ControlOrMeta+v', 'Shift+H');
  await designer.press('PageUp', 'PageUp');
}

/** Each file's time and bytes, but for Karst's own and Godot's caches. */
function gameFiles(game) {
  return globSync(['*.*', 'levels/*.{import,txt}'], { cwd: game })
    .sort()
    .map((name) => [name, statSync(join(game, name)).mtimeMs, readFileSync(join(game, name), 'utf8')]);
}

test('a cave for a Godot game', { timeout: 240_000 }, async ({ skip }) => {
  const home = scratchFolder();
  const [file, photo, game] = ['cave.karst', 'sketch.jpg', 'game'].map((name) => join(home, name));
  const levels = join(game, 'levels');
  mkdirSync(levels, { recursive: true });
  writeFileSync(photo, sketchPhoto());
  for (const script of ['game.gd', 'doors.gd']) writeFileSync(join(game, script), snippet('godot.md', script));
  writeFileSync(join(levels, 'notes.txt'), 'The game’s own file, among the levels.');
  const studio = await openStudio({ viewport: { width: 1280, height: 720 } });
  const designer = await Designer.at(studio);
  const saved = async () => {
    await designer.press('ControlOrMeta+s');
    await expect.poll(() => studio.page.title()).toBe('cave.karst – Karst');
    return parseProject(readFileSync(file, 'utf8'));
  };

  await layOutSketch(designer, photo);
  await paintCave(designer);
  await placeMarkers(designer);
  await widenPinch(designer);
  await copyHall(designer);

  // The first save is made in mid-play.
  await designer.press('t');
  await studio.answerDialogs(file);
  const project = await saved();
  const [grotto, second, third] = project.levels;
  const cave = bakeCave(project, grotto.id);
  const stage = studio.page.getByRole('application', { name: 'Play' });
  await designer.walk(cave, KEY, () => stage.getByRole('list', { name: 'Carried' }).getByText('key').isVisible());
  await designer.walk(cave, EXIT, () => stage.getByText('Level 2', { exact: true }).isVisible());
  await designer.press('Escape');

  expect(grotto.reference).toMatchObject({ opacity: 0.25, locked: true, x: 32, y: 24 });
  const shapes = shapesOf(grotto);
  const rooms = shapes.filter(({ role }) => role === 'room');
  expect(
    rooms.map(({ x, y, width, height }) => [x, y, width, height]).sort((a, b) => a[0] - b[0] || a[1] - b[1]),
  ).toEqual(
    Object.values(ROOMS)
      .toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
      .map((room) => room.map((cells) => expect.closeTo(cells, 0))),
  );
  expect(shapes.map(({ roughness }) => roughness)).toEqual([...Array(23).fill(0.85), 0, 0]);
  const shaftRows = [31, 32, 33].map((row) => cave.tiles.slice(row * 64 + 24, row * 64 + 30).join(''));
  expect(shaftRows).toEqual(Array(3).fill('110011'));

  const formOf = ([hall, ...pillars], way) =>
    [hall, ...pillars].map(({ x, y, width, seed }) => [
      Math.round(way * (x - hall.x) * 100) + 0,
      Math.round((y - hall.y) * 100),
      width,
      seed,
    ]);
  const hall = [rooms.find(({ width }) => width > 15), ...shapes.filter(({ role }) => role === 'wall')];
  expect([formOf(shapesOf(second), 1), formOf(shapesOf(third), -1)]).toEqual([formOf(hall, 1), formOf(hall, 1)]);
  expect(shapesOf(third).map(({ mirrored }) => mirrored)).toEqual([true, true, true]);

  await studio.answerDialogs(levels);
  const dialog = await openExportDialog(studio.page, 'Godot 4');
  await dialog.getByText('5 files to write').waitFor();
  await expect.poll(() => dialog.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await confirmExport(dialog);
  await dismissNotice(studio.page, 'Exported 5 files to levels');
  await saved();
  copyFileSync(join(levels, 'Grotto.tscn'), join(levels, 'Earlier.tscn'));
  if (GODOT) await importIntoGodot(game);
  const own = gameFiles(game);

  // Another day.
  await studio.restart(file);
  await designer.fitView();
  await designer.press('v');
  await designer.drag([
    [56, 36],
    [57, 39],
  ]);
  await designer.press('ControlOrMeta+e');
  await studio.page.getByText('Exported 1 file to levels').waitFor();
  expect(gameFiles(game)).toEqual(own);

  skip(!GODOT, 'Godot is not installed, so the export was not played.');
  const [before, after] = await inspectInGodot(
    game,
    ['Earlier', 'Grotto'].map((name) => ({ path: `res://levels/${name}.tscn`, points: [] })),
  );
  const changed = [...after.tiles.keys()].filter((at) => after.tiles[at] !== before.tiles[at]);
  expect(changed.length).toBeGreaterThan(20);
  expect(changed.filter((at) => at % 64 < 46 || at / 64 < 31)).toEqual([]);
  expect(await runInGodot(game, PLAY_THROUGH)).toEqual({
    start: cellOf(START),
    locked: expect.closeTo(32 * 16 - 6, 0),
    key: cellOf(KEY),
    wall: expect.closeTo(26 * 16 + 6, 0),
    exit: cellOf(EXIT),
    next: [32, 24],
  });
});
