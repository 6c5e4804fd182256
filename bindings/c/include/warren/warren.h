// warren's C interface: dungeons and mazes from a recipe and a seed. It is C99.
//
//     warren_level* level = warren_make("{\"algorithm\": \"caves\"}", "daily");
//     const warren_map* map = warren_view(level);
//     if (map == NULL) puts(warren_error(level));
//     warren_free(level);
//
// A call that fails returns NULL, false or 0, and warren_error says why. That includes a NULL argument and a lack of
// memory. Text is UTF-8. Any thread may call any function, but only one at a time may use a level and its floors.
#ifndef WARREN_WARREN_H
#define WARREN_WARREN_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming)
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(WARREN_EXPORTS)
#define WARREN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define WARREN_API __attribute__((visibility("default")))
#else
#define WARREN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- What a level holds ----

enum warren_kind { WARREN_TILES, WARREN_MAZE, WARREN_ROOMS };
enum warren_tile { WARREN_WALL, WARREN_FLOOR, WARREN_DOOR };
/// The bits of a door mask, on square cells and in rooms.
enum warren_side { WARREN_NORTH = 1, WARREN_EAST = 2, WARREN_SOUTH = 4, WARREN_WEST = 8 };
/// Stands for no room, lock or distance.
enum { WARREN_NONE = -1 };

/// x grows to the east and y to the south.
typedef struct warren_point {
    int32_t x, y;
} warren_point;

typedef struct warren_rect {
    int32_t x, y, width, height;
} warren_rect;

/// A rectangle of a room's inside. In a room map it is one cell.
typedef struct warren_part {
    warren_rect area;
    int32_t mask;  ///< In a room map, the cell's sides that have a door.
} warren_part;

typedef struct warren_room {
    warren_rect bounds;
    int32_t mask;      ///< The sides that have a door or an arch.
    int32_t distance;  ///< From the start in a room map; else WARREN_NONE.
    int32_t part_count;
    const warren_part* parts;
    const char* role;    ///< "normal", "start", "boss", "secret", or a role of the recipe's own.
    const char* name;    ///< It may be empty.
    const char* prefab;  ///< The name of the prefab that it was made from; else empty.
} warren_room;

typedef struct warren_door {
    warren_rect area;  ///< Its tiles. In a room map, the cell of `from` that has it.
    int32_t facing;    ///< The warren_side that leads from `from` to `to`.
    int32_t from, to;  ///< Rooms. In a tile map, corridors are numbered on from `room_count`.
    int32_t lock;      ///< The number of its key, or WARREN_NONE.
    int32_t secret;    ///< 0 or 1.
} warren_door;

/// One side of a maze's cell or room, or a step onto a door tile, that needs a key.
typedef struct warren_lock {
    warren_point from, to;
    int32_t lock;  ///< The number of its key.
} warren_lock;

typedef struct warren_terrain {
    const char* name;
    int32_t blocks, opaque;  ///< 0 or 1.
} warren_terrain;

enum warren_type { WARREN_FLAG, WARREN_INTEGER, WARREN_NUMBER, WARREN_TEXT };

typedef struct warren_property {
    double number;  ///< 0 for a text.
    const char* name;
    const char* text;  ///< The value of any type, exactly: "true", "12", "gold".
    int32_t type;      ///< A warren_type.
} warren_property;

typedef struct warren_thing {
    warren_rect area;
    int32_t solid;  ///< 0 or 1.
    int32_t room;   ///< The room that it was placed for, or WARREN_NONE.
    int32_t property_count;
    const warren_property* properties;
    const char* name;
} warren_thing;

/// A grid has `bounds.width * bounds.height` entries, row by row. What a kind of map lacks is NULL, or counts 0.
typedef struct warren_map {
    int32_t kind;        ///< A warren_kind.
    warren_rect bounds;  ///< It starts at 0,0, except in a room map.
    int32_t layers;      ///< A maze's layers share the rows equally, the first at the top. Mostly 1.
    warren_point start, goal;
    int32_t terrain_kind_count, room_count, door_count, key_count, lock_count, thing_count;
    const uint8_t* tiles;    ///< A grid of warren_tile.
    const uint8_t* terrain;  ///< A grid of indices into `terrain_kinds`, whose first is "none". Every tile map has it.
    const uint8_t* masks;    ///< A maze's grid of door masks, with 0 where there is no cell.
    const warren_terrain* terrain_kinds;
    const warren_room* rooms;
    const warren_door* doors;
    const warren_point* keys;
    const warren_lock* locks;
    const warren_thing* things;
} warren_map;

// ---- Making and loading ----

/// A map, or several floors, or the reason why there is none. On several floors, functions work on the first.
typedef struct warren_level warren_level;

/// A file in memory, such as the prefabs that a recipe names, under that name.
typedef struct warren_file {
    const char* name;
    const char* bytes;
    size_t size;
} warren_file;

/// `recipe` is JSON. A seed of digits alone is a number, and any other is text; NULL takes the recipe's own.
WARREN_API warren_level* warren_make(const char* recipe, const char* seed);
/// From a recipe on disk, with the files that it names, which are found from its folder. No other function opens one.
WARREN_API warren_level* warren_make_file(const char* path, const char* seed);
/// For a recipe that names files which the game holds itself.
WARREN_API warren_level* warren_make_with(const char* recipe, const char* seed, const warren_file* files,
                                          int32_t file_count);
/// NULL, or the name of the file for lack of which the level could not be made. Add it, and make the level again.
WARREN_API const char* warren_missing_file(const warren_level* level);
/// Reads what `warren_json` wrote.
WARREN_API warren_level* warren_load(const char* bytes, size_t size);
WARREN_API int32_t warren_floor_count(warren_level* level);
/// One floor, counted from 0, which shares its edits with `level`. Free each of the two, in any order.
WARREN_API warren_level* warren_floor(warren_level* level, int32_t floor);
/// For every level that those functions return, a failed one too. NULL is allowed.
WARREN_API void warren_free(warren_level* level);

/// NULL, or why the level could not be made, or else why the last call on it failed, which lasts until the next call.
WARREN_API const char* warren_error(const warren_level* level);

// ---- Reading. What these return lasts until the level is edited or freed. ----

WARREN_API const warren_map* warren_view(warren_level* level);
/// The level's document. Several floors have a line each.
WARREN_API const char* warren_json(warren_level* level);
/// The same for the same map, on every platform and in every language.
WARREN_API uint64_t warren_fingerprint(warren_level* level);

// ---- Asking. What one of these returns lasts until it is called again on the level, or the level is freed. ----

/// Flags for routes and distances. Mazes and room maps have no diagonals.
enum warren_moves {
    WARREN_DIAGONALS = 1,
    WARREN_CUT_CORNERS = 2,  ///< A diagonal needs only its two ends open.
    WARREN_FETCH_KEYS = 4,   ///< A route gets each key before it passes the lock. Otherwise all doors are open.
    WARREN_FLEE = 8          ///< Distances fall away from the sources, toward ways of escape. For tile maps.
};
#define WARREN_UNREACHED INT32_MAX

/// A shortest route, with both its ends. Where there is none, `*count` is 0, which is no failure.
WARREN_API const warren_point* warren_route(warren_level* level, warren_point from, warren_point to, int32_t moves,
                                            int32_t* count);
/// A grid of the steps to the nearest source, or WARREN_UNREACHED. A room map has one entry for each room instead.
WARREN_API const int32_t* warren_distances(warren_level* level, const warren_point* sources, int32_t source_count,
                                           int32_t moves);

// The rest of these, and the edits, are for tile maps.

/// False on a wall, blocking terrain or a solid thing, and off the map.
WARREN_API bool warren_is_open(warren_level* level, warren_point tile);
/// The tiles that are seen from `eye`, with the walls and doors that end the view. INT32_MAX is no limit.
WARREN_API const warren_point* warren_field_of_view(warren_level* level, warren_point eye, int32_t radius,
                                                    int32_t* count);
WARREN_API bool warren_line_of_sight(warren_level* level, warren_point eye, warren_point target, int32_t radius);

enum warren_autotile_kind {
    WARREN_EDGES,   ///< 16 pictures, numbered as door masks.
    WARREN_BLOB,    ///< 47 pictures, with inner corners.
    WARREN_CORNERS  ///< 16 pictures on a dual grid, which is one wider and one higher.
};
enum { WARREN_NO_AUTOTILE = 255 };

/// A grid of the picture that each tile needs: for the terrain of that name, or with NULL for the walls.
WARREN_API const uint8_t* warren_autotile(warren_level* level, int32_t kind, const char* terrain);

/// Any map as "text", "svg", "png" or another of the command's formats, followed by a 0 that `*size` leaves out.
/// `options` is JSON, such as {"solution": true}. It may be NULL, and so may `size`.
WARREN_API const char* warren_picture(warren_level* level, const char* format, const char* options, size_t* size);
/// The PNG that belongs beside that picture: the tileset of a "tiled" or "tmx" map, under the name by which the map
/// looks for it, or the game master's copy of a "vtt" map.
WARREN_API const warren_file* warren_picture_image(warren_level* level, const char* format, const char* options);

// ---- Editing. Rooms, doors and keys follow the tiles. ----

WARREN_API bool warren_set_tiles(warren_level* level, warren_rect area, int32_t tile);
/// A new name adds a kind. NULL clears the area.
WARREN_API bool warren_set_terrain(warren_level* level, warren_rect area, const warren_terrain* kind);
/// It becomes the last of `things`.
WARREN_API bool warren_add_thing(warren_level* level, const char* name, warren_rect area, bool solid);
WARREN_API bool warren_move_thing(warren_level* level, int32_t thing, warren_point to);
/// The numbers of those after it go down by one.
WARREN_API bool warren_remove_thing(warren_level* level, int32_t thing);

// ---- The library ----

/// Such as "1.1.0".
WARREN_API const char* warren_version(void);
/// Every generator, step and option as JSON, with its type, range, default and help.
WARREN_API const char* warren_describe(void);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
