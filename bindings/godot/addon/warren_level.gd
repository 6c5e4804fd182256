class_name WarrenLevel
extends RefCounted
## A dungeon or a maze, made from a recipe and a seed.
##
## A call that fails reports warren's message, leaves it in [member error], and returns an empty
## value. Grids are row by row: see [method index]. Arrays are copies, so read them again after an
## edit. Use a level and its floors on one thread at a time.

enum Kind { TILES, MAZE, ROOMS }
enum Tile { WALL, FLOOR, DOOR }
## The bits of a door mask.
enum Sides { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 }
## Flags for [method route] and [method distances].
enum Moves {
	DIAGONALS = 1,
	CUT_CORNERS = 2,  ## A diagonal needs only its two ends open.
	FETCH_KEYS = 4,  ## A route gets each key before it passes the lock.
	FLEE = 8,  ## Distances fall away from the sources, toward ways of escape.
}
enum AutotileKind {
	EDGES,  ## 16 pictures, numbered as door masks.
	BLOB,  ## 47 pictures, with inner corners.
	CORNERS,  ## 16 pictures on a dual grid, which is one wider and one higher.
}

## No room, lock or distance.
const NONE: int = -1
const UNREACHED: int = 0x7fffffff
const NO_AUTOTILE: int = 255

## Why the level could not be made, or why the last call failed. Otherwise empty.
var error: String = ""

var kind: Kind:
	get:
		return _read(&"kind")
## It starts at 0,0, except in a room map.
var bounds: Rect2i:
	get:
		return _read(&"bounds")
## A maze's layers share the rows equally, the first at the top.
var layers: int:
	get:
		return _read(&"layers")
var start: Vector2i:
	get:
		return _read(&"start")
var goal: Vector2i:
	get:
		return _read(&"goal")
## A grid of [enum Tile].
var tiles: PackedByteArray:
	get:
		return _read(&"tiles")
## A grid of indices into [member terrain_kinds].
var terrain: PackedByteArray:
	get:
		return _read(&"terrain")
## A maze's grid of door masks.
var masks: PackedByteArray:
	get:
		return _read(&"masks")
## Each has name, blocks and opaque. The first is "none".
var terrain_kinds: Array[Dictionary]:
	get:
		return _read_list(&"terrain_kinds", TYPE_DICTIONARY)
## Each has bounds, parts (each with area and mask), mask, distance, role, name and prefab.
var rooms: Array[Dictionary]:
	get:
		return _read_list(&"rooms", TYPE_DICTIONARY)
## The parts of all rooms, six numbers each: room, x, y, width, height and mask. For thousands of
## rooms it is far quicker than [member rooms].
var room_parts: PackedInt32Array:
	get:
		return _read(&"room_parts")
## Each has area, facing, from, to, lock (the number of its key, or [constant NONE]) and secret.
var doors: Array[Dictionary]:
	get:
		return _read_list(&"doors", TYPE_DICTIONARY)
var keys: Array[Vector2i]:
	get:
		return _read_list(&"keys", TYPE_VECTOR2I)
## The steps that need a key. Each has from, to and lock (the number of its key).
var locks: Array[Dictionary]:
	get:
		return _read_list(&"locks", TYPE_DICTIONARY)
## Each has name, area, solid, room and properties.
var things: Array[Dictionary]:
	get:
		return _read_list(&"things", TYPE_DICTIONARY)
## The same for the same map everywhere. It is signed here: see [method String.num_uint64].
var fingerprint: int:
	get:
		return _read(&"fingerprint")

var _handle: WarrenHandle
# Why it could not be made, where the handle does not know.
var _fault: String
# What has been read since the last edit: by this level, and by it and each of its floors.
var _copies: Dictionary = {}
var _family: Array[Dictionary] = [_copies]
var _floors: Array[WarrenLevel] = []


## [param recipe] is a Dictionary or JSON text, and [param level_seed] an int or a String. With no
## seed it takes the recipe's own. It may name files of the project, such as "res://tombs.txt".
static func make(recipe: Variant, level_seed: Variant = "") -> WarrenLevel:
	var json: String = recipe if recipe is String else _json(recipe)
	return _make(json, level_seed, "")


## From a recipe's file, with the files that it names, which are found from its folder.
static func make_file(path: String, level_seed: Variant = "") -> WarrenLevel:
	if not FileAccess.file_exists(path):
		return WarrenLevel.new(WarrenHandle.new(), _not_found(path))
	return _make(FileAccess.get_file_as_string(path), level_seed, path)


## Of the addon, such as "1.1.0".
static func version() -> String:
	return WarrenHandle.new().version()


## Reads what [method to_json] wrote.
static func from_json(json: String) -> WarrenLevel:
	var handle := WarrenHandle.new()
	handle.read_json(json)
	return WarrenLevel.new(handle)


func _init(handle: WarrenHandle, fault: String = "") -> void:
	_handle = handle
	_fault = fault
	_checked(null)


## The level's document. Several floors have a line each.
func to_json() -> String:
	return _checked(_handle.json())


## From the top. They share their edits with this level, whose own members show the first.
func floors() -> Array[WarrenLevel]:
	if _handle.floor_count() == 1:
		return [self]
	if _floors.is_empty():
		for handle: WarrenHandle in _handle.floors():
			var level := WarrenLevel.new(handle)
			level._family = _family
			_family.append(level._copies)
			_floors.append(level)
	return _floors.duplicate()


## A tile's or a cell's place in a grid.
func index(at: Vector2i) -> int:
	return at.y * bounds.size.x + at.x


## Replaces the layer's cells with a tile map's. [param palette] has the atlas coordinates for
## "wall", "floor", "door" and any terrain's name; for walls and terrain, also an Array of 16 or 47
## that fit their neighbours. With no palette, a layer with no tile set gets one of plain colours.
func paint(layer: TileMapLayer, palette: Dictionary = {}, source_id: int = 0) -> void:
	error = preload("painter.gd").paint(self, layer, palette, source_id)
	if error:
		push_error("warren: " + error)


## A shortest route, with both its ends. Empty where there is none.
func route(from: Vector2i, to: Vector2i, moves: int = 0) -> Array[Vector2i]:
	return _typed(_checked(_handle.route(from, to, moves)), TYPE_VECTOR2I)


## A grid of the steps to the nearest source, or [constant UNREACHED]. A room map has one entry for
## each room instead.
func distances(sources: Array[Vector2i], moves: int = 0) -> PackedInt32Array:
	for source in sources:
		_handle.add_source(source)
	return _checked(_handle.distances(moves))


## False on a wall, blocking terrain or a solid thing, and off the map.
func is_open(tile: Vector2i) -> bool:
	return _checked(_handle.is_open(tile))


## The tiles that are seen, with the walls and doors that end the view.
func field_of_view(eye: Vector2i, radius: int = UNREACHED) -> Array[Vector2i]:
	return _typed(_checked(_handle.field_of_view(eye, radius)), TYPE_VECTOR2I)


func line_of_sight(eye: Vector2i, target: Vector2i, radius: int = UNREACHED) -> bool:
	return _checked(_handle.line_of_sight(eye, target, radius))


## A grid of the picture that each tile needs: for that terrain, or by default for the walls.
func autotile(autotile_kind: AutotileKind, terrain_name: String = "") -> PackedByteArray:
	return _checked(_handle.autotile(autotile_kind, terrain_name))


## Any map as the bytes of a "png", "svg" or "text", with options such as {"solution": true}.
func picture(format: String, options: Dictionary = {}) -> PackedByteArray:
	return _checked(_handle.picture(format, _json(options)))


## The name and bytes of the PNG that belongs beside that picture: the tileset of a "tiled" or "tmx"
## map, or the game master's copy of a "vtt" map.
func picture_image(format: String, options: Dictionary = {}) -> Dictionary:
	return _checked(_handle.picture_image(format, _json(options)))


## Rooms, doors and keys follow the tiles. Each edit returns whether it worked.
func set_tiles(area: Rect2i, tile: Tile) -> bool:
	return _edited(_handle.set_tiles(area, tile))


## A new name adds a kind, and an empty one clears the area.
func set_terrain(area: Rect2i, name: String, blocks: bool = false, opaque: bool = false) -> bool:
	return _edited(_handle.set_terrain(area, name, blocks, opaque))


## It becomes the last of [member things].
func add_thing(name: String, area: Rect2i, solid: bool = false) -> bool:
	return _edited(_handle.add_thing(name, area, solid))


func move_thing(thing: int, to: Vector2i) -> bool:
	return _edited(_handle.move_thing(thing, to))


## The numbers of those after it go down by one.
func remove_thing(thing: int) -> bool:
	return _edited(_handle.remove_thing(thing))


func _checked(result: Variant) -> Variant:
	error = _fault if _fault else _handle.error()
	if error:
		push_error("warren: " + error)
	return result


func _edited(result: Variant) -> bool:
	for copies in _family:
		copies.clear()
	return _checked(result)


func _read(part: StringName) -> Variant:
	if not _copies.has(part):
		_copies[part] = _handle.call(part)
	return _copies[part]


func _read_list(part: StringName, type: Variant.Type) -> Array:
	if not _copies.has(part):
		_copies[part] = _typed(_handle.call(part), type)
	return _copies[part]


# A recipe that has no [param source] file can read only the project's own files.
static func _make(json: String, level_seed: Variant, source: String) -> WarrenLevel:
	var handle := WarrenHandle.new()
	var seed_text := str(_plain(level_seed))
	var missing: String = handle.make(json, seed_text)
	while missing:
		var path := missing if missing.is_absolute_path() else source.get_base_dir().path_join(missing)
		if not source and (not path.begins_with("res://") or ".." in path):
			var advice := 'give "%s" as a path under res://, or use make_file' % missing
			return WarrenLevel.new(handle, advice)
		if not FileAccess.file_exists(path):
			return WarrenLevel.new(handle, _not_found(path))
		handle.add_file(missing, FileAccess.get_file_as_string(path))
		missing = handle.make(json, seed_text)
	return WarrenLevel.new(handle)


static func _not_found(path: String) -> String:
	return 'there is no file "%s"; an exported game needs it in the export\'s filters' % path


static func _typed(list: Variant, type: Variant.Type) -> Array:
	var items: Array = list
	return Array(items, type, &"", null)


static func _json(value: Variant) -> String:
	return JSON.stringify(_plain(value), "", false, true)


# Vectors and rectangles become lists. Godot reads all of JSON's numbers as floats, so whole ones
# become ints again.
static func _plain(value: Variant) -> Variant:
	var plain: Variant = value
	match typeof(value):
		TYPE_FLOAT:
			var number: float = value
			if float(int(number)) == number:
				plain = int(number)
		TYPE_VECTOR2I, TYPE_VECTOR2:
			plain = _plain([value.x, value.y])
		TYPE_RECT2I:
			plain = [value.position.x, value.position.y, value.size.x, value.size.y]
		TYPE_ARRAY:
			var items: Array = value
			plain = items.map(_plain)
		TYPE_DICTIONARY:
			plain = {}
			for key: Variant in value:
				var item: Variant = value[key]
				plain[key] = item if item is String or item is int else _plain(item)
	return plain
