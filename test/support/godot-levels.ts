import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runInGodot } from './godot.ts';
import { snippet } from './snippets.ts';

const INSPECT = `
func plain(marker, value):
	if value is Vector2: return [value.x, value.y]
	if value is NodePath: return {"marker": null if value.is_empty() else marker.get_node(value).get_meta("marker_name")}
	return value

func describe(marker):
	var meta = {}
	for key in marker.get_meta_list(): meta[key] = plain(marker, marker.get_meta(key))
	return {"name": marker.name, "position": plain(marker, marker.global_position), "groups": marker.get_groups(), "meta": meta}

func inspect(path, points):
	var scene = load(path).instantiate()
	root.add_child(scene)
	for frame in 3: await physics_frame
	var result = {"rock": [], "tiles": [], "polygons": {}}
	var query = PhysicsPointQueryParameters2D.new()
	for point in points:
		query.position = Vector2(point[0], point[1])
		result.rock.append(not root.world_2d.direct_space_state.intersect_point(query, 1).is_empty())
	for layer in scene.find_children("Cave", "TileMapLayer"):
		var atlas = layer.tile_set.get_source(0)
		for cell in layer.get_used_cells():
			var tile = layer.get_cell_atlas_coords(cell)
			result.tiles.append(tile.y * atlas.get_atlas_grid_size().x + tile.x if atlas.has_tile(tile) else -1)
	for type in ["Polygon2D", "CollisionPolygon2D", "LightOccluder2D"]:
		result.polygons[type] = scene.find_children("*", type).filter(func(node): return node.get_parent().name == "Rock").map(func(node): return hash([node.position, node.occluder.polygon if node is LightOccluder2D else node.polygon]))
	for node in scene.find_children("*", "Polygon2D"):
		if Geometry2D.triangulate_polygon(node.polygon).is_empty(): push_error("Cannot draw " + node.name)
	result.pictures = scene.find_children("Piece*", "Sprite2D").map(func(node): return [node.position.x, node.position.y, node.texture.get_width(), node.texture.get_height()])
	result.markers = scene.find_children("*", "Marker2D").map(describe)
	scene.free()
	return result

func run(scenes):
	var results = []
	for scene in scenes: results.append(await inspect(scene.path, scene.points))
	return results
`;

/**
 * Loads scenes of an imported game, by their `res://` paths, in one run. For each: whether physics finds `rock` at each
 * point, its `tiles` in order, hashes of its `polygons` by node type, its `pictures` and its `markers`.
 */
export function inspectInGodot(game: string, scenes: { path: string; points: number[][] }[]) {
  return runInGodot(game, INSPECT, scenes);
}

const WALK = `
func run(walks):
	var ends = []
	for walk in walks:
		var game = load("res://game.gd").new()
		game.level = walk.path
		root.add_child(game)
		Input.action_press("ui_" + walk.direction)
		for frame in int(walk.frames): await physics_frame
		Input.action_release("ui_" + walk.direction)
		ends.append([game.player.position.x, game.player.position.y])
		game.free()
	return ends
`;

/** Plays the game of docs/godot.md, holding one direction, and gives where each walk ends. A frame is 2 pixels. */
export async function walkInGodot(game: string, walks: { path: string; direction: string; frames: number }[]) {
  await writeFile(join(game, 'game.gd'), snippet('godot.md', 'game.gd'));
  return runInGodot<number[][]>(game, WALK, walks);
}
