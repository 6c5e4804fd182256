extends SceneTree
## Run inside the demo, with golden.txt beside it. With "-- time" it prints the microseconds of
## reference.cpp's rows instead.

const Demo := preload("res://dungeon.gd")

var faults: int = 0


func _initialize() -> void:
	var golden := FileAccess.get_file_as_string("res://golden.txt").split("\n", false)
	check(golden.size() > 0, "there are golden requests")
	for line in golden:
		var request := line.split("\t")
		if "time" in OS.get_cmdline_user_args():
			time(read.bind(JSON.parse_string(request[2]), request[1]))
			continue
		for recipe: Variant in [request[2], JSON.parse_string(request[2])]:
			var level := WarrenLevel.make(recipe, request[1])
			check(String.num_uint64(level.fingerprint) == request[0], line)
	if OS.get_cmdline_user_args():
		time_questions(Vector2i(80, 50))
		time_questions(Vector2i(800, 500))
	else:
		check(WarrenLevel.version() == OS.get_environment("VERSION"), "the version")
		test_errors()
		test_files()
		test_play()
		test_floors()
		test_paint()
		await test_demo()
	quit(faults)


func check(holds: Variant, claim: String) -> void:
	if not holds:
		printerr("not so: ", claim)
		faults += 1


func time(work: Callable) -> void:
	var times: Array[int] = []
	for attempt in 30:
		var before := Time.get_ticks_usec()
		work.call()
		times.append(Time.get_ticks_usec() - before)
	print(times.min())


func read(recipe: Variant, level_seed: String) -> void:
	var level := WarrenLevel.make(recipe, level_seed)
	check(level.tiles or level.masks or level.room_parts, "it has a map")


func time_questions(size: Vector2i) -> void:
	var level := WarrenLevel.make({"algorithm": "dungeon", "options": {"size": size}}, 7)
	var sources: Array[Vector2i] = [level.start]
	time(level.route.bind(level.start, level.goal))
	time(level.distances.bind(sources))
	time(level.field_of_view.bind(level.start, 8))


func test_files() -> void:
	var recipe: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("recipes/crypt.json"))
	Engine.print_error_messages = false
	var unplaced := WarrenLevel.make(recipe, 7)
	var lost := WarrenLevel.make_file("res://none.json", 7)
	var unsaved := lost.to_json()
	Engine.print_error_messages = true
	check("res://" in unplaced.error and "none.json" in lost.error and not unsaved, "lost files")
	recipe.options.vaults = "res://recipes/tombs.txt"
	var opened := WarrenLevel.make_file("res://recipes/crypt.json", 7)
	check(opened.things and opened.to_json() == WarrenLevel.make(recipe, 7).to_json(), "files")


func test_errors() -> void:
	Engine.print_error_messages = false
	var failed := WarrenLevel.make({"algorithm": "cavs"}, 1)
	var empty := failed.tiles.is_empty() and failed.rooms.is_empty() and failed.floors().is_empty()
	var unseen := failed.field_of_view(Vector2i.ZERO).is_empty() and failed.to_json() == ""
	var maze := WarrenLevel.make({"kind": "maze", "options": {"size": Vector2i(7, 3)}}, 1)
	var dug := maze.set_tiles(maze.bounds, WarrenLevel.Tile.FLOOR)
	var unseeded := WarrenLevel.make({"kind": "maze"})
	var unread := WarrenLevel.from_json("{}")
	Engine.print_error_messages = true
	check(empty and unseen and "caves" in failed.error, "a failed level is empty, and says why")
	check(not dug and "needs a tile map" in maze.error, "a maze cannot be dug")
	check(maze.masks.size() == 21 and maze.route(maze.start, maze.goal) and not maze.error, "a maze")
	check("seed" in unseeded.error and "document" in unread.error, "other errors")


func test_play() -> void:
	var traits := {"health": 12, "asleep": true, "drops": "gold"}
	var bats := {"step": "things", "name": "bät", "count": 3, "properties": traits}
	var level := WarrenLevel.make({"algorithm": "bsp", "options": {"locks": 2}, "steps": [bats]}, 1)
	check(level.things[2].name == "bät" and level.things[2].properties == traits, "things")
	var bosses := level.rooms.filter(func(room: Dictionary) -> bool: return room.role == "boss")
	var lair: Rect2i = bosses[0].parts[0].area
	check(bosses.size() == 1 and lair.has_point(level.goal), "rooms")
	var first: Rect2i = level.rooms[0].parts[0].area
	var numbers := [0, first.position.x, first.position.y, first.size.x, first.size.y, 0]
	check(level.room_parts.slice(0, 6) == PackedInt32Array(numbers), "the parts as numbers")
	for door in level.doors:
		var area: Rect2i = door.area
		check(level.tiles[level.index(area.position)] == WarrenLevel.Tile.DOOR, "doors")
	var tour := level.route(level.start, level.goal, WarrenLevel.Moves.FETCH_KEYS)
	check(level.keys.size() == 2 and level.keys[0] in tour and level.keys[1] in tour, "keys")
	var steps := level.distances([level.start])[level.index(level.goal)]
	check(steps == level.route(level.start, level.goal).size() - 1, "distances")
	for tile in level.field_of_view(level.start, 5):
		check(level.line_of_sight(level.start, tile), "sight")
	var image := Image.new()
	check(image.load_png_from_buffer(level.picture("png", {"solution": true})) == OK, "a picture")
	var sheet := level.picture_image("tmx", {"autotile": true})
	var png: PackedByteArray = sheet.bytes
	var map := level.picture("tmx", {"autotile": true}).get_string_from_utf8()
	check(image.load_png_from_buffer(png) == OK and sheet.name in map, "a Tiled map and its tileset")

	var corner := Rect2i(0, 0, 1, 1)
	check(level.set_tiles(corner, WarrenLevel.Tile.FLOOR) and level.tiles[0] == 1, "digging")
	check(level.set_terrain(corner, "lava", true) and not level.is_open(Vector2i.ZERO), "terrain")
	check(level.terrain_kinds[level.terrain[0]].name == "lava", "kinds of terrain")
	check(level.add_thing("ogre", corner, true) and level.move_thing(3, level.goal), "a thing")
	check(WarrenLevel.from_json(level.to_json()).fingerprint == level.fingerprint, "saving")
	check(not level.is_open(level.goal) and level.remove_thing(3) and level.is_open(level.goal), "gone")


func test_floors() -> void:
	var level := WarrenLevel.make({"algorithm": "caves", "options": {"floors": 3}}, 1)
	var floors := level.floors()
	check(floors.size() == 3 and floors[1].goal == floors[2].start and not level.things, "stairs")
	floors[0].add_thing("ogre", Rect2i(level.goal, Vector2i.ONE))
	check(level.things.size() == 1 and not floors[1].things, "floors share their edits")


func test_paint() -> void:
	var level := WarrenLevel.make({"algorithm": "bsp"}, 1)
	level.set_terrain(Rect2i(level.start, Vector2i.ONE), "mud")
	level.set_terrain(Rect2i(level.goal, Vector2i.ONE), "moss")
	var walls := range(47).map(func(number: int) -> Vector2i: return Vector2i(number, 1))
	var layer := TileMapLayer.new()
	level.paint(layer, {"wall": walls, "floor": Vector2i(1, 0), "mud": Vector2i(2, 0)}, 4)
	var numbers := level.autotile(WarrenLevel.AutotileKind.BLOB)
	check(layer.get_used_cells_by_id(4).size() == level.tiles.size(), "every tile is painted")
	for tile in layer.get_used_cells():
		var number := numbers[level.index(tile)]
		var ground := Vector2i(2, 0) if tile == level.start else Vector2i(1, 0)
		var wanted := ground if number == WarrenLevel.NO_AUTOTILE else Vector2i(number, 1)
		check(layer.get_cell_atlas_coords(tile) == wanted, "the picture at %s" % tile)
	layer.free()


# Wins the first dungeon by pressing the arrow keys.
func test_demo() -> void:
	var demo: Demo = (load("res://dungeon.tscn") as PackedScene).instantiate()
	root.add_child(demo)
	await process_frame
	check(demo.explored.size() < demo.level.tiles.size() * 0.2, "most of the dungeon is hidden")
	var tour := demo.level.route(demo.player, demo.level.goal, WarrenLevel.Moves.FETCH_KEYS)
	for tile: Vector2i in tour.slice(1):
		var press := InputEventAction.new()
		press.action = Demo.STEPS.find_key(tile - demo.player)
		press.pressed = true
		root.push_input(press)
	check(demo.depth == 2, "the stairs are reached")
