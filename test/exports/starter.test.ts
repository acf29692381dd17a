import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { planExport, writeExport } from '../../src/core/index.ts';
import { jumpArc } from '../../src/core/play/movement/jump-arc.ts';
import { folderAt } from '../../src/host/node/folder.ts';
import { gameFinder } from '../../src/host/node/godot-game.ts';
import { GODOT, importIntoGodot, runInGodot } from '../support/godot.ts';
import { sharedFolder } from './caves.ts';
import { PLAYER, SIDE_GAME, TOP_GAME } from './game-levels.ts';

const STYLES = ['tiles', 'smooth'];
const scratch = sharedFolder();

async function exportGame(folder, project, options = {}) {
  const plan = await planExport(project, { format: 'godot', starter: true, ...options });
  return writeExport(folderAt(folder), plan, { findGame: gameFinder(folder) });
}

/** Keys, what they are held until, and what must then be so. x and y are the player's middle, in cells. */
const WALKS = {
  side: [
    ['', 'frames > 5', 'level == "Pool" and player.is_on_floor()'],
    ['Right', 'x > 10'],
    ['Right Space', 'x > 18', 'player.is_swimming'],
    ['Down', '"brass" in done', 'y > 19'],
    ['Up', 'frames > 90', 'player.is_swimming and abs(y - 16) < 0.3'],
    ['Right', 'x > 21'],
    ['Right Space', 'x > 23'],
    ['Right', 'x > 27.3'],
    ['', 'player.is_on_floor()', 'abs(y - 15.4) < 0.1'],
    ['Up', 'y < 8', 'player.is_climbing'],
    ['Up', 'y < 5.5'],
    ['', 'frames > 30', 'player.is_on_floor() and abs(y - 5.4) < 0.1'],
    ['Right', 'level == "Ledge"', 'x < 0.5 and abs(y - 11.4) < 0.2'],
    ['Right', 'x > 9', 'player.air_jumps == 1'],
    ['Space', 'frames > 17'],
    ['', 'frames > 1'],
    ['Space', 'frames > 60', 'player.is_on_floor() and abs(y - 7.4) < 0.1'],
    ['Right', 'level == "End"'],
    ['Right', 'is_won'],
  ],
  step: [['Right', 'frames > 100', 'x > 13.5']],
  locked: [
    ['Right', 'x > 10'],
    ['Right Space', 'x > 18'],
    ['Right Up', 'x > 21'],
    ['Up', 'frames > 90'],
    ['Right Space', 'x > 23'],
    ['Right', 'x > 27.3'],
    ['Up', 'y < 5.5'],
    ['Right', 'frames > 150', 'abs(x - 33.65) < 0.1'],
    ['Left', 'x < 27.7'],
    ['Down', 'frames > 200', 'abs(y - 15.4) < 0.1'],
  ],
  top: [
    ['Up', 'y < 3.6'],
    ['Up', 'y > 4.5', 'frames < 20'],
    ['Right', 'x > 7.5', 'abs(player.velocity.x / 16 - 7 * 0.55) < 0.1'],
    ['Right', 'frames > 120', 'abs(x - 11.65) < 0.1'],
    ['Down', 'frames > 60', '"wings" in player.abilities'],
    ['Right', 'y > 12', '"gem" in done and abs(x - 5) < 0.3'],
    ['Right', 'level == "Vault"', 'abs(x - 4) < 0.3'],
    ['Right', 'is_won'],
  ],
};

const SCRIPT = `func start(folder, file = ""):
	var game = load("res://%s/karst_starter.tscn" % folder).instantiate()
	if file: game.first_level = file
	root.add_child(game)
	return game

func hold(keys, is_pressed):
	for key in keys.split(" ", false):
		var event = InputEventKey.new()
		event.keycode = OS.find_keycode_from_string(key)
		event.pressed = is_pressed
		Input.parse_input_event(event)

func holds(game, condition, frames):
	var expression = Expression.new()
	expression.parse(condition, ["x", "y", "level", "frames"])
	return expression.execute([game.player.position.x / 16, game.player.position.y / 16, str(game.level.scene.name), frames], game)

func walk(folder, steps):
	var game = start(folder)
	var faults = []
	for step in steps:
		hold(step[0], true)
		var frames = 0
		while frames < 500 and not holds(game, step[1], frames):
			await physics_frame
			frames += 1
		hold(step[0], false)
		if frames == 500 or (step.size() > 2 and not holds(game, step[2], frames)):
			faults.append("%s: at %s in %s after %d" % [step, game.player.position / 16, game.level.scene.name, frames])
			break
	game.free()
	return faults

func jump(folder):
	var game = start(folder, "End.tscn")
	hold("Right", true)
	for frame in 30: await physics_frame
	hold("Space", true)
	var from = game.player.position
	while game.player.is_on_floor():
		from = game.player.position
		await physics_frame
	var top = from.y
	while not game.player.is_on_floor():
		top = min(top, game.player.position.y)
		await physics_frame
	hold("Right Space", false)
	var size = [(from.y - top) / 16, (game.player.position.x - from.x) / 16]
	game.free()
	return size

func with_ball(body, radius):
	var shape = CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	shape.shape.radius = radius
	body.add_child(shape)
	return body

func roll(folder, x):
	var level = load("res://%s/End.tscn" % folder).instantiate()
	var ball = with_ball(RigidBody2D.new(), 8)
	ball.position = Vector2(x, 100)
	level.add_child(ball)
	root.add_child(level)
	for frame in 40: await physics_frame
	var hop = 0.0
	for frame in 165:
		ball.linear_velocity.x = 500
		await physics_frame
		hop = max(hop, 120 - ball.position.y)
	var rolled = [hop, ball.position.x / 16]
	level.free()
	return rolled

func navigate(folder):
	var level = load("res://%s/Vault.tscn" % folder).instantiate()
	var body = with_ball(CharacterBody2D.new(), 5)
	var agent = NavigationAgent2D.new()
	agent.path_desired_distance = 2
	agent.target_desired_distance = 2
	body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	body.position = Vector2(4, 20) * 16
	body.add_child(agent)
	level.add_child(body)
	root.add_child(level)
	# Godot builds its map on another thread.
	while NavigationServer2D.map_get_closest_point(agent.get_navigation_map(), body.position) != body.position if NavigationServer2D.map_get_iteration_id(agent.get_navigation_map()) else true:
		await physics_frame
	agent.target_position = Vector2(32, 6) * 16
	var seen = {"bumps": 0, "lowest": 0.0}
	for frame in 700:
		await physics_frame
		body.velocity = body.position.direction_to(agent.get_next_path_position()) * 120
		seen.bumps += int(body.move_and_slide())
		if abs(body.position.x / 16 - 20.5) < 0.5: seen.lowest = body.position.y / 16
		if agent.is_navigation_finished(): break
	seen.left = body.position.distance_to(agent.target_position)
	var bat = level.get_node("Markers/Bat")
	seen.bat = [bat.scene_file_path, bat.health, bat.get_meta("health"), bat.get_node(bat.prey).get_meta("karst_id"), bat.position.x, bat.get_groups()]
	level.free()
	for frame in 5: await physics_frame
	return seen

func run(input):
	await physics_frame
	var results = {}
	for style in input.styles:
		results[style] = {
			"side": await walk("side/" + style, input.walks.side),
			"locked": await walk("side/" + style, input.walks.locked),
			"step": await walk("side/" + style, input.walks.step),
			"top": await walk("top/" + style, input.walks.top),
			"jump": await jump("side/" + style),
			"roll": [await roll("side/" + style, 64), await roll("side/" + style, 66), await roll("side/" + style, 69)],
			"navigation": await navigate("top/" + style),
		}
	var levels = ["Pool", "Ledge"].map(func(file): return load("res://side/tiles/%s.tscn" % file).instantiate())
	results.shared = levels[0].get_node("Cave").tile_set == levels[1].get_node("Cave").tile_set
	for level in levels: level.free()
	return results
`;

describe.skipIf(!GODOT)('in Godot', () => {
  const game = join(scratch, 'game');
  let results;
  beforeAll(async () => {
    await exportGame(game, SIDE_GAME);
    writeFileSync(join(game, 'bat.gd'), 'extends Node2D\n@export var health := 1\n@export var prey: NodePath\n');
    writeFileSync(
      join(game, 'bat.tscn'),
      '[gd_scene format=3]\n[ext_resource type="Script" path="bat.gd" id="1"]\n[node name="Bat" type="Node2D"]\nscript = ExtResource("1")\n',
    );
    for (const style of STYLES) {
      await exportGame(join(game, 'side', style), SIDE_GAME, { style });
      await exportGame(join(game, 'top', style), TOP_GAME, { style });
    }
    await importIntoGodot(game);
    results = await runInGodot(game, SCRIPT, { styles: STYLES, walks: WALKS });
  });

  describe.each(STYLES)('%s', (style) => {
    test('from the side, the starter fetches a key, swims, climbs, opens a door, changes level and ends', () => {
      expect([...results[style].side, ...results[style].locked]).toEqual([]);
    });

    test('from the top, it meets lava, water, a pit, an ability, a gate, a link and a door', () => {
      expect(results[style].top).toEqual([]);
    });

    test("its jump is within a quarter of a cell of Play's", () => {
      const arc = jumpArc(PLAYER, [0, 0], 1, 0.001);
      const [height, length] = results[style].jump;
      expect(Math.abs(height + Math.min(...arc.map(([, y]) => y)))).toBeLessThan(0.25);
      expect(Math.abs(length - arc.at(-1)[0])).toBeLessThan(0.25);
    });

    test('a ball rolls along a flat floor without a hop', () => {
      // It hops only if a frame ends just short of a seam, so it starts from several places.
      for (const [hop, end] of results[style].roll) {
        expect(hop).toBeLessThan(0.1);
        expect(end).toBeGreaterThan(80);
      }
    });

    test('an agent finds its way through a tunnel, and round lava and a prop, without touching a wall', () => {
      const { bumps, lowest, left } = results[style].navigation;
      expect([bumps, lowest > 19, left < 3]).toEqual([0, true, true]);
    });
  });

  test("a type's scene stands at its marker, with its fields", () => {
    expect(results.tiles.navigation.bat).toEqual(['res://bat.tscn', 5, 5, 'porch', 480, ['bat_markers']]);
  });

  test('as in Play, a whole cell is a step in tiles, and a wall in the smooth style', () => {
    expect([results.tiles.step.length, results.smooth.step.length]).toEqual([0, 1]);
  });

  test('levels share a tile set', () => expect(results.shared).toBe(true));
});

test('the starter never replaces a file or blocks an export, and moving a room changes one level', async () => {
  const folder = join(scratch, 'again');
  expect((await exportGame(folder, SIDE_GAME)).written).toContain('project.godot');
  for (const name of ['karst_player.gd', 'project.godot']) writeFileSync(join(folder, name), 'mine');
  const moved = structuredClone(SIDE_GAME);
  moved.levels[1].layers[0].shapes[0].x += 1;
  expect(await exportGame(folder, moved)).toMatchObject({ written: ['Ledge.tscn'], leftovers: [] });
  expect(await exportGame(folder, moved, { starter: false, level: 'End' })).toMatchObject({ written: [] });
  expect(readFileSync(join(folder, 'karst_player.gd'), 'utf8')).toBe('mine');
});

test('inside a game there is no project.godot, and a scene that the game lacks is reported', async () => {
  const [game, folder] = [join(scratch, 'theirs'), join(scratch, 'theirs/levels/caves')];
  mkdirSync(game);
  writeFileSync(join(game, 'project.godot'), '');
  expect((await exportGame(folder, TOP_GAME)).notes).toEqual([expect.stringContaining('no res://bat.tscn')]);
  expect(existsSync(join(folder, 'project.godot'))).toBe(false);
  writeFileSync(join(game, 'bat.tscn'), '');
  expect((await exportGame(folder, TOP_GAME)).notes).toBeUndefined();
});
