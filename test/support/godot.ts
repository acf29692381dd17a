import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodePng } from './pixels.ts';
import { findProgram, runProgram } from './programs.ts';

export const GODOT = findProgram('godot');
export const VIRTUAL_SCREEN = findProgram('xvfb-run');

/** Its settings and caches go into the game, not into the user's home. */
function environmentIn(game: string): NodeJS.ProcessEnv {
  const home = join(game, '.home');
  return { XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, GODOT_SILENCE_ROOT_WARNING: '1' };
}

/** Godot exits with 0 whatever went wrong, so its output is the only witness. */
async function godot(game: string, args: string[]): Promise<void> {
  const output = await runProgram(GODOT!, ['--headless', '--path', game, ...args], environmentIn(game));
  if (/ERROR|WARNING/.test(output)) throw new Error(`Godot complained:\n${output.slice(0, 4000)}`);
}

/** Makes a folder a Godot project and imports its pictures and models. It takes seconds: do it once, for many scenes. */
export async function importIntoGodot(game: string): Promise<void> {
  if (!existsSync(join(game, 'project.godot'))) await writeFile(join(game, 'project.godot'), 'config_version=5\n');
  await godot(game, ['--import']);
}

const RUNNER = `extends SceneTree

func _initialize():
	var input = JSON.parse_string(FileAccess.get_file_as_string("res://input.json"))
	var result = await run(input)
	FileAccess.open("res://result.json", FileAccess.WRITE).store_string(JSON.stringify(result, "", false, true))
	quit()

`;

/**
 * Runs GDScript, indented with tabs, as a SceneTree in an imported game. It defines `func run(input)`, which may await;
 * `input` and the result travel as JSON. Physics frames pass as fast as they can. Fails if Godot prints any complaint.
 */
export async function runInGodot<Result>(game: string, script: string, input: unknown = null): Promise<Result> {
  await rm(join(game, 'result.json'), { force: true });
  await writeFile(join(game, 'input.json'), JSON.stringify(input));
  await writeFile(join(game, 'runner.gd'), RUNNER + script);
  // A script error would otherwise leave Godot running for ever.
  await godot(game, ['--fixed-fps', '60', '--quit-after', '20000', '--script', 'runner.gd']);
  return JSON.parse(await readFile(join(game, 'result.json'), 'utf8')) as Result;
}

/** What Godot draws of a 2D scene in an imported game, from its origin, as RGBA. It needs VIRTUAL_SCREEN. */
export async function pictureInGodot(game: string, path: string, size) {
  return (await picturesInGodot(game, [path], size))[0]!;
}

/** Several in one run. */
export async function picturesInGodot(game: string, paths: string[], { width, height }) {
  const script = `extends SceneTree

func _initialize():
	var paths = ${JSON.stringify(paths)}
	for at in paths.size():
		var view = SubViewport.new()
		view.size = Vector2i(${width}, ${height})
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		view.add_child(load(paths[at]).instantiate())
		root.add_child(view)
		for frame in 2: await RenderingServer.frame_post_draw
		view.get_texture().get_image().save_png("res://.picture-%d.png" % at)
		view.free()
	quit()
`;
  const files = paths.map((_, at) => join(game, `.picture-${at}.png`));
  for (const file of files) await rm(file, { force: true });
  await writeFile(join(game, 'picture.gd'), script);
  const options = ['--rendering-driver', 'opengl3', '--audio-driver', 'Dummy', '--quit-after', '100'];
  const command = ['-a', GODOT!, '--path', game, ...options, '--script', 'picture.gd'];
  await runProgram(VIRTUAL_SCREEN!, command, environmentIn(game));
  return Promise.all(files.map(async (file) => decodePng(await readFile(file))));
}
