import { LANDING_DEPTH } from '../../../play/movement/climbing.ts';
import { SKIN, STEP_SECONDS } from '../../../play/movement/gait.ts';
import { STEEPEST } from '../../../play/movement/rules.ts';
import { FASTEST_FALL, GRAVITY, NEAR_MISS, SECONDS_TO_FULL_SPEED } from '../../../play/movement/running.ts';
import { DROP_STEPS, GRACE_STEPS } from '../../../play/movement/side-gait.ts';
import { DRAG } from '../../../play/movement/swimming.ts';
import { CORNER_HELP, PACES, type Pace } from '../../../play/movement/walking.ts';

const float = (value: number): string => value.toFixed(2).replace(/0$/, '');
const pace = ({ share, seconds }: Pace): string => `Vector2(${share}, ${seconds})`;

/** Its numbers are Play's own. */
export const PLAYER_SCRIPT = `extends CharacterBody2D
## Moves as the player does in Karst. The arrow keys steer, and Space or Up jumps.
## Karst wrote this once, and will not change it. It is yours to edit.

signal hurt

const Level := preload("karst_level.gd")
## In cells and seconds.
const GRAVITY_HELD := ${float(GRAVITY.held)}
const GRAVITY_RELEASED := ${float(GRAVITY.released)}
const GRAVITY_FALLING := ${float(GRAVITY.falling)}
const FASTEST_FALL := ${float(FASTEST_FALL)}
const DRAG := ${float(DRAG)}
const NEAR_MISS := ${NEAR_MISS}
const CORNER_HELP := ${CORNER_HELP}
const LATE_JUMP := ${float(GRACE_STEPS.late * STEP_SECONDS)}
const EARLY_JUMP := ${float(GRACE_STEPS.early * STEP_SECONDS)}
## A share of the player's speed, and the seconds that reaching all of it would take.
const WALKING := ${pace(PACES.walking)}
const LEAPING := Vector2(1, ${SECONDS_TO_FULL_SPEED.air})
const WADING := ${pace(PACES.wading)}
const SWIMMING := ${pace(PACES.swimming)}
const CLIMBING := ${pace(PACES.climbing)}

var abilities: Array[String] = []
var air_jumps := 0
## The highest jump that an ability has given, in cells.
var best_jump := 0.0
## In pixels, as the level gives them.
var cell := 16.0
var size := Vector2.ONE
var speed := 0.0
var jump := 0.0
var step := 0.0
var is_climbing := false
var is_swimming := false
var _is_side_view := false
var _is_leaping := false
var _air_jumps_used := 0
var _may_jump_for := 0.0
var _wants_jump_for := 0.0
var _drops_for := 0.0


func _draw() -> void:
	draw_rect(Rect2(-size / 2, size), Color.BLACK)
	draw_rect(Rect2(-size / 2, size).grow(-cell / 12), Color.WHITE)


func _physics_process(delta: float) -> void:
	var way := Vector2(Input.get_axis("ui_left", "ui_right"), Input.get_axis("ui_up", "ui_down"))
	if _is_side_view:
		_move_from_side(way, delta)
	else:
		_steer(way, WADING if _meets("liquid", Rect2(position, Vector2.ZERO)) else WALKING, delta)
		_glide(delta)
	if _meets("hazard", box().grow(-0.05 * cell)):
		hurt.emit()


func adopt(rules: Dictionary) -> void:
	cell = rules.tile_size
	# A little less, to fit a gap of exactly the player's size.
	size = rules.player_size - Vector2.ONE * ${2 * SKIN} * cell
	speed = rules.player_speed
	jump = rules.player_jump
	step = rules.player_step
	_is_side_view = rules.view == "side"
	motion_mode = MOTION_MODE_GROUNDED if _is_side_view else MOTION_MODE_FLOATING
	wall_min_slide_angle = 0
	floor_max_angle = atan(${STEEPEST})
	floor_snap_length = cell / 4
	safe_margin = cell / 400
	var shape := RectangleShape2D.new()
	shape.size = size
	($Collision as CollisionShape2D).shape = shape
	queue_redraw()


func learn(ability: Node2D) -> void:
	if ability.get_meta("grants", ""):
		abilities.append(ability.get_meta("grants"))
	best_jump = maxf(best_jump, ability.get_meta("jump", 0.0))
	air_jumps = maxi(air_jumps, ability.get_meta("airJumps", 0))


func box() -> Rect2:
	return Rect2(position - size / 2, size)


func _move_from_side(way: Vector2, delta: float) -> void:
	var has_hold := (way.y != 0 or is_climbing) and _has_hold(way.y)
	# A jump carries on past a ladder, and out of a liquid, until it has slowed.
	_is_leaping = _is_leaping and velocity.y < -speed * CLIMBING.x
	if is_climbing != (has_hold and not _is_leaping):
		is_climbing = not is_climbing
		velocity.y = 0
	is_swimming = not is_climbing and not _is_leaping and _is_wet(position)
	var is_at_surface := is_swimming and not _is_wet(position + Vector2.UP * (size.y / 2 + NEAR_MISS * cell))
	var is_supported := is_climbing or is_at_surface or (is_on_floor() and not is_swimming)
	_jump(Input.is_action_just_pressed("ui_accept") or (Input.is_action_just_pressed("ui_up") and not has_hold), is_supported, delta)

	# Down drops through a ledge, and a climber passes those that the ladder goes on below.
	var below := Rect2(position + Vector2(0, size.y / 2 + cell / 2), Vector2(0, cell * 1.5))
	_drops_for = ${float(DROP_STEPS * STEP_SECONDS)} if Input.is_action_just_pressed("ui_down") else _drops_for - delta
	var passes := _meets("ladder", below) if is_climbing else _drops_for > 0
	collision_mask = Level.SOLID if passes else Level.SOLID | Level.LEDGES

	if is_climbing:
		_steer(way, CLIMBING, delta)
		_glide(delta)
	elif is_swimming:
		if velocity.y > speed * SWIMMING.x:
			velocity.y = move_toward(velocity.y, speed * SWIMMING.x, DRAG * cell * delta)
		_steer(Vector2(way.x, -1.0 if Input.is_action_pressed("ui_accept") else way.y), SWIMMING, delta)
		if velocity.y < 0 and not _is_wet(position + Vector2(0, velocity.y * delta)):
			velocity.y = 0
		if is_at_surface:
			_sidestep(Vector2(velocity.x * delta, 0), Vector2.UP, step)
		_glide(delta)
	else:
		_run(way, delta)


func _jump(is_pressed: bool, is_supported: bool, delta: float) -> void:
	_wants_jump_for = EARLY_JUMP if is_pressed else _wants_jump_for - delta
	_may_jump_for = LATE_JUMP if is_supported else _may_jump_for - delta
	if is_supported or is_swimming:
		_air_jumps_used = 0
	if is_pressed and _may_jump_for <= 0 and not is_swimming and _air_jumps_used < air_jumps:
		_air_jumps_used += 1
	elif _wants_jump_for <= 0 or _may_jump_for <= 0:
		return
	velocity.y = -sqrt(2 * GRAVITY_HELD * cell * maxf(jump, best_jump * cell))
	_wants_jump_for = 0
	_may_jump_for = 0
	_is_leaping = true
	is_climbing = false
	is_swimming = false


func _run(way: Vector2, delta: float) -> void:
	var is_standing := is_on_floor() and velocity.y >= 0
	velocity.x = move_toward(velocity.x, way.x * speed, speed * delta / (WALKING if is_standing else LEAPING).y)
	_sidestep(Vector2(velocity.x * delta, 0), Vector2.UP, step if is_standing else NEAR_MISS * cell)
	var is_held := Input.is_action_pressed("ui_accept") or way.y < 0
	var gravity := GRAVITY_FALLING if velocity.y >= 0 else GRAVITY_HELD if is_held else GRAVITY_RELEASED
	# Half before the move and half after, so that a jump is the same at any frame rate.
	velocity.y += gravity * cell * delta / 2
	for side: Vector2 in [Vector2.LEFT, Vector2.RIGHT]:
		_sidestep(Vector2(0, minf(0, velocity.y * delta)), side, NEAR_MISS * cell)
	move_and_slide()
	velocity.y = minf(velocity.y + gravity * cell * delta / 2, FASTEST_FALL * cell)


func _steer(way: Vector2, pace: Vector2, delta: float) -> void:
	var wanted := way.limit_length() * speed * pace.x
	var change := speed * delta / pace.y
	velocity = Vector2(move_toward(velocity.x, wanted.x, change), move_toward(velocity.y, wanted.y, change))


## Moves with no gravity, along walls and round corners.
func _glide(delta: float) -> void:
	for side: int in [-1, 1]:
		_sidestep(velocity * delta, velocity.normalized().orthogonal() * side, CORNER_HELP * cell)
	move_and_slide()


## If a move is blocked, goes aside by as little as clears it: up a step, or round a corner.
func _sidestep(move: Vector2, side: Vector2, most: float) -> void:
	if move.is_zero_approx() or not test_move(global_transform, move):
		return
	for sixteenths: int in range(1, 17):
		var aside := side * (most + cell / 50) * sixteenths / 16
		if test_move(global_transform, aside):
			return
		# A step has a tread beyond it, which a steep wall lacks.
		var tread := move.normalized() * maxf(move.length(), aside.length() / ${STEEPEST} if side == Vector2.UP else 0.0)
		if not test_move(global_transform.translated(aside), tread):
			position += aside
			return


## A ledge that is painted over a ladder, or just above one, is climbed through.
func _has_hold(way: float) -> bool:
	var grip := box().grow_individual(-size.x / 4, 0, -size.x / 4, (cell / 16 if way > 0 else -cell / 100))
	if _meets("ladder", grip):
		return true
	var ledges := _query(grip.grow_side(SIDE_TOP, cell), Level.LEDGES, false)
	return is_climbing and not ledges.is_empty() and _meets("ladder", grip.grow_side(SIDE_BOTTOM, ${LANDING_DEPTH} * cell))


## A ladder takes the place of the liquid that it stands in.
func _is_wet(point: Vector2) -> bool:
	var spot := Rect2(point, Vector2.ZERO)
	return _meets("liquid", spot.grow_individual(cell, 0, cell, 0) if _meets("ladder", spot) else spot)


## Whether an area has a material of this behaviour. A liquid whose ability the player lacks is a hazard.
func _meets(behaviour: String, area: Rect2) -> bool:
	for hit: Dictionary in _query(area, Level.SOLID, true):
		var found := str(hit.collider.get_meta("behaviour", ""))
		var needs := str(hit.collider.get_meta("needs", ""))
		if behaviour == ("hazard" if found == "liquid" and needs and needs not in abilities else found):
			return true
	return false


func _query(area: Rect2, layers: int, wants_areas: bool) -> Array[Dictionary]:
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = RectangleShape2D.new()
	query.shape.size = area.size.max(Vector2(0.01, 0.01))
	query.transform = Transform2D(0, area.get_center())
	query.collision_mask = layers
	query.collide_with_areas = wants_areas
	query.collide_with_bodies = not wants_areas
	return get_world_2d().direct_space_state.intersect_shape(query)
`;
