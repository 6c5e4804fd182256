extends Node2D
## Walk with the arrow keys, or click a tile that you have seen. Keys open the doors of their
## colour, and the green stairs lead to the next dungeon.

const RECIPE: Dictionary = {
	"algorithm": "dungeon",
	"options": {"size": Vector2i(64, 40), "lakes": 10, "locks": 2},
}
const SIGHT: int = 10
const KEY_COLOURS: Array[Color] = [Color.GOLD, Color.MEDIUM_ORCHID]
const STEPS: Dictionary = {
	&"ui_up": Vector2i.UP,
	&"ui_right": Vector2i.RIGHT,
	&"ui_down": Vector2i.DOWN,
	&"ui_left": Vector2i.LEFT,
}

var depth: int = 0
var level: WarrenLevel
var player: Vector2i
var held: Array[int] = []
var route: Array[Vector2i] = []
var in_view: Dictionary = {}
var explored: Dictionary = {}

@onready var layer: TileMapLayer = $Tiles
@onready var status: Label = $Status


func _ready() -> void:
	descend()


func _unhandled_input(event: InputEvent) -> void:
	for action: StringName in STEPS:
		if event.is_action_pressed(action, true):
			route.clear()
			var step: Vector2i = STEPS[action]
			walk_to(player + step)
	if event is InputEventMouseButton and event.is_pressed():
		var target := layer.local_to_map(layer.get_local_mouse_position())
		if target in explored and level.is_open(target):
			route = level.route(player, target).slice(1)


func _draw() -> void:
	draw_rect(square(level.goal).grow(-2), Color.SEA_GREEN)
	for key in level.keys.size():
		if key not in held:
			draw_circle(square(level.keys[key]).get_center(), 5, KEY_COLOURS[key])
	for step in level.locks:
		var door: Vector2i = step.to
		if step.lock not in held:
			draw_rect(square(door), KEY_COLOURS[step.lock])
	draw_circle(square(player).get_center(), 6, Color.CRIMSON)
	for tile in layer.get_used_cells():
		if tile not in in_view:
			draw_rect(square(tile), Color(0, 0, 0, 0.6 if tile in explored else 1.0))


func descend() -> void:
	depth += 1
	level = WarrenLevel.make(RECIPE, "depth %d" % depth)
	level.paint(layer)
	held.clear()
	route.clear()
	explored.clear()
	walk_to(level.start)


func follow_route() -> void:
	if route:
		var next: Vector2i = route.pop_front()
		walk_to(next)


func walk_to(tile: Vector2i) -> void:
	var shuts := func(step: Dictionary) -> bool: return step.to == tile and step.lock not in held
	if not level.is_open(tile) or level.locks.any(shuts):
		route.clear()
		return
	if tile == level.goal:
		descend()
		return
	player = tile
	var key := level.keys.find(tile)
	if key >= 0 and key not in held:
		held.append(key)
	in_view.clear()
	for seen in level.field_of_view(player, SIGHT):
		in_view[seen] = true
	explored.merge(in_view)
	status.text = "Depth %d    Keys %d of %d    Arrows or a click to walk" % [
		depth, held.size(), level.keys.size()
	]
	queue_redraw()


func square(tile: Vector2i) -> Rect2:
	return Rect2(tile * layer.tile_set.tile_size, layer.tile_set.tile_size)
