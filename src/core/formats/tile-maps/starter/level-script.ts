export const LEVEL_SCRIPT = `extends Node2D
## An exported level, with its neighbours around it, and with bodies for doors and pits.
## Karst wrote this once, and will not change it. It is yours to edit.

## Collision layers.
const SOLID := 1
const LEDGES := 1 << 15
## The markers that are drawn as plain shapes, until their type has a scene.
const COLORS := {
	"door": Color.DARK_ORANGE, "key": Color.GOLD, "item": Color.MEDIUM_PURPLE, "enemy": Color.INDIAN_RED,
	"ability": Color.HOT_PINK, "link": Color.GREEN_YELLOW, "exit": Color.CORNFLOWER_BLUE,
}

## What Karst says of the level and the player, in pixels.
var rules: Dictionary
var scene: Node2D
var _markers: Array[Node2D] = []


func _init(path: String, done: Dictionary) -> void:
	scene = _add(path)
	rules = scene.get_meta("karst_play")
	for wall: Rect2 in rules.walls:
		add_child(_block(wall))
	for file: String in rules.neighbours:
		if ResourceLoader.exists(path.get_base_dir().path_join(file)):
			var neighbour := _add(path.get_base_dir().path_join(file))
			neighbour.position = rules.neighbours[file].position
			# It is only ground until the player is in it.
			for part: String in ["Markers", "Lights/Ambient", "Backdrops", "Front backdrops"]:
				if neighbour.has_node(part):
					neighbour.get_node(part).free()
	for marker: Node2D in scene.get_node("Markers").get_children():
		_markers.append(marker)
		var box := box_of(marker)
		box.position -= marker.position
		if marker.get_meta("karst_id") in done:
			put_away(marker)
		elif marker.get_meta("marker_type") == "door":
			marker.add_child(_block(box))
		if marker is Marker2D and marker.get_meta("marker_type") in COLORS:
			marker.draw.connect(marker.draw_rect.bind(box, COLORS[marker.get_meta("marker_type")]))


func box_of(marker: Node2D) -> Rect2:
	var size: Vector2 = marker.get_meta("marker_size", Vector2.ONE * rules.tile_size)
	return rules.doors.get(marker.get_meta("karst_id"), Rect2(marker.position - size / 2, size))


## A door is tried from a little way off, since nobody can stand in it.
func markers_in(box: Rect2) -> Array[Node2D]:
	var found: Array[Node2D] = []
	for marker: Variant in _markers:
		if is_instance_valid(marker) and marker.visible:
			var reach: float = 0.15 * rules.tile_size if marker.get_meta("marker_type") == "door" else 0.0
			if box_of(marker).grow(reach).intersects(box):
				found.append(marker)
	return found


## The karst_id that a marker's field refers to, in this level or another. It is empty for none.
func target_of(marker: Node2D, field: String) -> String:
	var path: Variant = marker.get_meta(field, false)
	var target: Node = marker.get_node_or_null(path) if path is NodePath and not path.is_empty() else null
	return target.get_meta("karst_id") if target else marker.get_meta(field + "_id", "")


## Where a marker is. Without one, it is the start, or else the middle.
func place_of(marker_id: String) -> Vector2:
	for marker: Node2D in scene.get_node("Markers").get_children():
		var is_start: bool = marker_id == "" and marker.get_meta("marker_type", "") == "start"
		if is_start or (marker_id != "" and marker.get_meta("karst_id", "") == marker_id):
			return marker.position
	return rules.size / 2


## The nearest place where the player touches nothing solid, since a marker may lie partly in rock.
func room_near(place: Vector2, player: CharacterBody2D) -> Vector2:
	for layer: TileMapLayer in find_children("*", "TileMapLayer", true, false):
		layer.update_internals()
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = player.shape_owner_get_shape(0, 0)
	query.collision_mask = SOLID
	query.exclude = [player.get_rid()]
	for ring: int in 256:
		for turn: int in 16:
			var away: Vector2 = Vector2.UP.rotated(turn * TAU / 16) * ring * rules.tile_size / 8
			query.transform = Transform2D(0, place + away)
			var is_inside := Rect2(Vector2.ZERO, rules.size).has_point(place + away)
			if is_inside and get_world_2d().direct_space_state.intersect_shape(query, 1).is_empty():
				return place + away
	return place


## It stays in the tree, since other markers may refer to it.
func put_away(marker: Node2D) -> void:
	marker.hide()
	marker.process_mode = Node.PROCESS_MODE_DISABLED


## Removes the gates, pits and hazards that some abilities overcome.
func open_ways(abilities: Array[String]) -> void:
	for body: Node in find_children("*", "CollisionObject2D", true, false):
		if body.get_meta("behaviour", "") in ["solid", "hazard", "pit"] and body.get_meta("needs", "") in abilities:
			body.queue_free()


func _add(path: String) -> Node2D:
	var added: Node2D = (load(path) as PackedScene).instantiate()
	add_child(added)
	for body: CollisionObject2D in added.find_children("*", "CollisionObject2D", true, false):
		if body is StaticBody2D and body.get_meta("behaviour", "") in ["platform", "ladder"]:
			body.collision_layer = LEDGES
		elif body.get_meta("behaviour", "") == "pit" and added.get_meta("karst_play").view == "top":
			var rim := StaticBody2D.new()
			for polygon: Node in body.get_children():
				rim.add_child(polygon.duplicate())
			body.add_child(rim)
	return added


func _block(box: Rect2) -> StaticBody2D:
	var collision := CollisionShape2D.new()
	collision.shape = RectangleShape2D.new()
	collision.shape.size = box.size
	var body := StaticBody2D.new()
	body.position = box.get_center()
	body.add_child(collision)
	return body
`;
