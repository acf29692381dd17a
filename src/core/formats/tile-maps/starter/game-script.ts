export const GAME_SCRIPT = `extends Node2D
## Goes from level to level, and gives markers their meaning.
## Karst wrote this once, and will not change it. It is yours to edit.

signal took(marker: Node2D)
signal entered(file: String)
signal won

const Level := preload("karst_level.gd")
const Player := preload("karst_player.gd")
const CELLS_IN_VIEW := 20.0

## A scene in this folder. The argument --level=Name.tscn, after a lone --, overrides it.
@export var first_level: String

var level: Level
## Where a hazard sends the player.
var entrance: Vector2
## The karst_id of all that has been picked up or opened, in any level.
var done := {}
var is_won := false
var _touching: Array[Node2D] = []

@onready var player: Player = $Player


func _ready() -> void:
	var file := first_level
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with("--level="):
			file = argument.trim_prefix("--level=")
	player.hurt.connect(func() -> void: _arrive(entrance))
	travel(file, "")


func _physics_process(_delta: float) -> void:
	if not level or is_won:
		return
	for file: String in level.rules.neighbours:
		var place: Rect2 = level.rules.neighbours[file]
		if place.has_point(player.position) and _enter(file):
			player.position -= place.position
			entrance = player.position
			return
	var before := _touching
	_touching = level.markers_in(player.box())
	for marker: Node2D in _touching:
		if _touch(marker, marker not in before):
			return


## Takes the player to a marker, by its karst_id, or else to the level's start.
func travel(file: String, marker_id: String) -> void:
	if _enter(file):
		entrance = level.room_near(level.place_of(marker_id), player)
		_arrive(entrance)


func say(text: String) -> void:
	($Hud/Message as Label).text = text


func _enter(file: String) -> bool:
	var path := scene_file_path.get_base_dir().path_join(file)
	if not ResourceLoader.exists(path):
		say("%s has not been exported." % file)
		return false
	if level:
		remove_child(level)
		level.queue_free()
	level = Level.new(path, done)
	add_child(level)
	move_child(level, 0)
	level.open_ways(player.abilities)
	player.adopt(level.rules)
	_touching = level.markers_in(player.box())
	var camera: Camera2D = $Player/Camera
	camera.zoom = Vector2.ONE * maxf(0.25, get_viewport_rect().size.y / CELLS_IN_VIEW / player.cell)
	entered.emit(file)
	return true


func _arrive(place: Vector2) -> void:
	player.position = place
	player.velocity = Vector2.ZERO
	# An exit that the player arrives on works only once they have stepped off it.
	_touching = level.markers_in(player.box())


## Gives whether the player has been taken elsewhere.
func _touch(marker: Node2D, is_new: bool) -> bool:
	var type: String = marker.get_meta("marker_type")
	var is_plain: bool = type in level.rules.plain_types
	if type == "door":
		var key := level.target_of(marker, "key")
		if key == "" or key in done:
			_use_up(marker)
		elif is_new:
			say("The door is locked.")
	elif type == "ability" and not is_plain:
		player.learn(marker)
		level.open_ways(player.abilities)
		_take(marker)
	elif type in ["key", "item"] or marker.get_meta("karst_id") in level.rules.key_ids:
		_take(marker)
	elif is_new and type == "exit":
		return _leave_by(marker, "" if is_plain else level.target_of(marker, "to"))
	elif is_new and type == "link" and not is_plain:
		var needs: String = marker.get_meta("needs", "")
		var target := level.target_of(marker, "to")
		return target != "" and (needs == "" or needs in player.abilities) and _leave_by(marker, target)
	return false


func _leave_by(marker: Node2D, target: String) -> bool:
	var file: String = marker.get_meta("to_level" if target else "level", "")
	if file:
		travel(file, target)
	elif target:
		_arrive(level.room_near(level.place_of(target), player))
	else:
		is_won = true
		player.set_physics_process(false)
		say("You have reached the end.")
		won.emit()
	return true


func _take(marker: Node2D) -> void:
	var title: String = marker.get_meta("marker_name")
	say("Found: %s" % (title if title else marker.get_meta("marker_type")))
	took.emit(marker)
	_use_up(marker)


func _use_up(marker: Node2D) -> void:
	done[marker.get_meta("karst_id")] = true
	level.put_away(marker)
`;
