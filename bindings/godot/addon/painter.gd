extends RefCounted
## What [method WarrenLevel.paint] does.

const TILE_NAMES: Array[String] = ["wall", "floor", "door"]
const TILE_COLOURS: Array[Color] = [Color("3a3542"), Color("d9cdb4"), Color("a4692f")]
const TERRAIN_COLOURS: Dictionary = {
	"deep water": Color("2f62a8"),
	"water": Color("4f8fd0"),
	"shallow water": Color("8fbfe0"),
	"lava": Color("e2571e"),
	"chasm": Color("121016"),
	"bridge": Color("b08a55"),
	"grass": Color("86ad5c"),
}
const PLAIN_TILE_SIZE := Vector2i(16, 16)
const PLAIN_NAME: String = "warren's plain colours"
const AUTOTILES: Dictionary = {
	16: WarrenLevel.AutotileKind.EDGES,
	47: WarrenLevel.AutotileKind.BLOB,
}


## Returns what is wrong, or nothing.
static func paint(level: WarrenLevel, layer: TileMapLayer, palette: Dictionary, source: int) -> String:
	if level.tiles.is_empty():
		return level.error if level.error else 'paint needs a tile map: add the step "tiles"'
	if palette.is_empty():
		if layer.tile_set != null and layer.tile_set.resource_name != PLAIN_NAME:
			return "paint needs a palette for a layer that has a tile set"
		palette = _use_plain_colours(level, layer, source)
	for name: String in palette:
		var entry: Variant = palette[name]
		var fits: bool = entry is Array and name not in ["floor", "door"] and len(entry) in AUTOTILES
		if not (entry is Vector2i or fits):
			return 'the palette\'s "%s" must be a Vector2i, or for walls and terrain 16 or 47' % name

	# Terrain that the palette has covers its tile, and a door that it lacks is floor.
	var names := TILE_NAMES.duplicate()
	for kind: Dictionary in level.terrain_kinds.slice(1):
		names.append(kind.name)
	var entries: Array = names.map(func(name: String) -> Variant: return palette.get(name))
	entries[WarrenLevel.Tile.DOOR] = palette.get("door", palette.get("floor"))
	var numbers: Dictionary = {}
	for slot in names.size():
		if entries[slot] is Array:
			var kind: WarrenLevel.AutotileKind = AUTOTILES[len(entries[slot])]
			var terrain_name: String = "" if slot == WarrenLevel.Tile.WALL else names[slot]
			numbers[slot] = level.autotile(kind, terrain_name)

	var tiles := level.tiles
	var terrain := level.terrain
	var width := level.bounds.size.x
	layer.clear()
	for index in tiles.size():
		var slot := TILE_NAMES.size() + terrain[index] - 1
		if terrain[index] == 0 or entries[slot] == null:
			slot = tiles[index]
		if entries[slot] != null:
			var coords: Vector2i = entries[slot][numbers[slot][index]] if slot in numbers else entries[slot]
			@warning_ignore("integer_division")
			layer.set_cell(Vector2i(index % width, index / width), source, coords)
	return ""


# Gives the layer a tile set with a square for each tile and terrain, and returns its palette.
static func _use_plain_colours(level: WarrenLevel, layer: TileMapLayer, source: int) -> Dictionary:
	var colours: Dictionary = {}
	for kind: Dictionary in level.terrain_kinds.slice(1):
		var name: String = kind.name
		var own := Color.from_hsv(name.hash() % 360 / 360.0, 0.45, 0.5 if kind.blocks else 0.8)
		colours[name] = TERRAIN_COLOURS.get(name, own)
	for tile in TILE_NAMES.size():
		colours[TILE_NAMES[tile]] = TILE_COLOURS[tile]

	var palette: Dictionary = {}
	var size := PLAIN_TILE_SIZE * Vector2i(colours.size(), 1)
	var image := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGB8)
	for name: String in colours:
		var coords := Vector2i(palette.size(), 0)
		var square := Rect2i(coords * PLAIN_TILE_SIZE, PLAIN_TILE_SIZE)
		var colour: Color = colours[name]
		image.fill_rect(square, colour.darkened(0.08))
		image.fill_rect(square.grow_individual(0, 0, -1, -1), colour)
		palette[name] = coords

	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	atlas.texture_region_size = PLAIN_TILE_SIZE
	for coords: Vector2i in palette.values():
		atlas.create_tile(coords)
	layer.tile_set = TileSet.new()
	layer.tile_set.resource_name = PLAIN_NAME
	layer.tile_set.tile_size = PLAIN_TILE_SIZE
	layer.tile_set.add_source(atlas, source)
	return palette
