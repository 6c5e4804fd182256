// What each function gives, against answers worked out from the flat arrays.
#include "check.h"

static const char* const locked = "{\"algorithm\":\"bsp\",\"options\":{\"size\":\"60x40\",\"locks\":2}}";

static int at(const warren_map* map, warren_point point) { return point.y * map->bounds.width + point.x; }
static bool same(warren_point a, warren_point b) { return a.x == b.x && a.y == b.y; }
static warren_rect tile_at(warren_point point) { return (warren_rect){point.x, point.y, 1, 1}; }

static int place_in(const warren_point* points, int32_t count, warren_point wanted) {
    for (int i = 0; i < count; ++i) {
        if (same(points[i], wanted)) return i;
    }
    return WARREN_NONE;
}

static void refused(warren_level* level, const char* words) {
    int32_t count = 1;
    const warren_point origin = {0, 0};
    CHECK(warren_view(level) == NULL && warren_json(level) == NULL && warren_floor_count(level) == 0);
    CHECK(warren_route(level, origin, origin, 0, &count) == NULL && count == 0);
    CHECK(warren_autotile(level, WARREN_BLOB, NULL) == NULL && warren_picture(level, "svg", NULL, NULL) == NULL);
    CHECK(!warren_set_tiles(level, tile_at(origin), WARREN_FLOOR) && says(level, words));
    warren_level* floor = warren_floor(level, 0);
    CHECK(says(floor, words));
    warren_free(floor);
    warren_free(level);
}

static void bad_requests(void) {
    refused(NULL, "NULL");
    refused(warren_make(NULL, "1"), "the recipe is NULL");
    refused(warren_make(locked, NULL), "no seed");
    refused(warren_make(locked, ""), "seed is empty");
    refused(warren_make("{", "1"), "line 1");
    refused(warren_make("[]", "1"), "object");
    refused(warren_make("{\"algorithm\":\"cavs\"}", "1"), "caves");
    refused(warren_make("{\"algorithm\":\"caves\",\"options\":{\"size\":\"wide\"}}", "1"), "options.size");
    refused(warren_make("{\"algorithm\":\"caves\",\"options\":{\"size\":100000}}", "1"), "limit");
    refused(warren_make("{\"algorithm\":\"dungeon\",\"options\":{\"lake-percent\":5}}", "1"), "\"lakes\"");
    refused(warren_load(NULL, 9), "NULL");
    refused(warren_load("{}", 2), "not a warren document");
}

static void bad_arguments(void) {
    warren_level* level = warren_make(locked, "1");
    const warren_point start = warren_view(level)->start;
    const warren_point far = {INT32_MAX, INT32_MIN};
    const warren_rect huge = {1, 1, INT32_MAX, INT32_MAX};
    const uint64_t before = warren_fingerprint(level);
    int32_t count = 0;
    CHECK(!warren_route(level, start, far, 0, &count) && says(level, "outside"));
    CHECK(!warren_route(level, start, start, WARREN_FLEE, &count) && says(level, "flags 8"));
    CHECK(!warren_route(level, start, start, 0, NULL) && !warren_field_of_view(level, start, 5, NULL));
    CHECK(!warren_distances(level, NULL, 1, 0) && !warren_distances(level, &start, -1, 0));
    CHECK(!warren_distances(level, &far, 1, 0) && !warren_field_of_view(level, far, 5, &count));
    CHECK(!warren_autotile(level, 3, NULL) && !warren_picture(level, NULL, NULL, NULL));
    CHECK(!warren_picture(level, "png", "{\"sollution\":true}", NULL) && says(level, "solution"));
    CHECK(!warren_set_tiles(level, huge, WARREN_WALL) && !warren_set_tiles(level, tile_at(start), 256));
    CHECK(!warren_set_terrain(level, huge, NULL) && !warren_set_terrain(level, tile_at(start), &(warren_terrain){0}));
    CHECK(!warren_add_thing(level, NULL, tile_at(start), false) && !warren_add_thing(level, "ogre", huge, true));
    CHECK(!warren_move_thing(level, -1, start) && !warren_remove_thing(level, 0) && says(level, "no thing 0"));
    CHECK(!warren_is_open(level, far) && !warren_line_of_sight(level, start, far, 9) && warren_error(level) == NULL);
    CHECK(warren_fingerprint(level) == before);
    warren_free(level);
}

static void rooms_doors_and_keys(void) {
    warren_level* level = warren_make(locked, "1");
    const warren_map* map = warren_view(level);
    CHECK(map->kind == WARREN_TILES && map->bounds.width == 60 && map->bounds.height == 40 && map->masks == NULL);
    int bosses = 0;
    for (const warren_room* room = map->rooms; room < map->rooms + map->room_count; ++room) {
        CHECK(room->mask != 0 && map->tiles[at(map, (warren_point){room->parts->area.x, room->parts->area.y})]);
        bosses += strcmp(room->role, "boss") == 0;
    }
    CHECK(bosses == 1 && map->key_count == 2 && map->lock_count >= 2);
    int32_t count = 0;
    const warren_point* route = warren_route(level, map->start, map->goal, WARREN_FETCH_KEYS, &count);
    int locks_passed = 0;
    for (const warren_door* door = map->doors; door < map->doors + map->door_count; ++door) {
        const warren_point tile = {door->area.x, door->area.y};
        CHECK(map->tiles[at(map, tile)] == WARREN_DOOR);
        if (door->lock == WARREN_NONE || place_in(route, count, tile) == WARREN_NONE) continue;
        const int fetched = place_in(route, count, map->keys[door->lock]);
        CHECK(fetched != WARREN_NONE && fetched < place_in(route, count, tile));
        ++locks_passed;
    }
    CHECK(locks_passed >= 2);
    warren_free(level);
}

static void sight_and_autotiles(void) {
    warren_level* level = warren_make("{\"algorithm\":\"caves\",\"seed\":5}", NULL);
    const warren_map* map = warren_view(level);
    const int width = map->bounds.width;
    int32_t count = 0;
    const warren_point* seen = warren_field_of_view(level, map->start, 9, &count);
    const uint8_t* edges = warren_autotile(level, WARREN_EDGES, NULL);
    CHECK(count > 1);
    for (warren_point tile = {1, 1}; tile.y < map->bounds.height - 1; ++tile.y) {
        for (tile.x = 1; tile.x < width - 1; ++tile.x) {
            const uint8_t* here = map->tiles + at(map, tile);
            const int walls = !here[-width] * WARREN_NORTH + !here[1] * WARREN_EAST + !here[width] * WARREN_SOUTH +
                              !here[-1] * WARREN_WEST;
            CHECK(edges[at(map, tile)] == (*here == WARREN_WALL ? walls : WARREN_NO_AUTOTILE));
            CHECK(warren_line_of_sight(level, map->start, tile, 9) == (place_in(seen, count, tile) != WARREN_NONE));
        }
    }
    CHECK(warren_distances(level, &map->start, 1, WARREN_FLEE)[at(map, map->goal)] < 0);
    size_t size = 0;
    CHECK(memcmp(warren_picture(level, "png", "{\"scale\":2}", &size), "\x89PNG", 4) == 0 && size > 100);
    CHECK(strchr(warren_picture(level, "text", "{\"solution\":true}", NULL), '*') != NULL);
    warren_free(level);
}

static void edits(void) {
    warren_level* level = warren_make(locked, "1");
    const warren_point start = warren_view(level)->start;
    const warren_point goal = warren_view(level)->goal;
    const warren_point corner = {0, 0};
    int32_t count = 1;
    CHECK(strstr(warren_json(level), "lava") == NULL && !warren_is_open(level, corner));
    CHECK(warren_set_tiles(level, tile_at(corner), WARREN_FLOOR) && warren_view(level)->tiles[0] == WARREN_FLOOR);
    CHECK(warren_route(level, start, corner, 0, &count) != NULL && count == 0);
    CHECK(warren_distances(level, &start, 1, 0)[0] == WARREN_UNREACHED);
    CHECK(warren_set_terrain(level, tile_at(corner), &(warren_terrain){"lava", 1, 0}));
    CHECK(!warren_is_open(level, corner) && strstr(warren_json(level), "lava") != NULL);
    CHECK(warren_autotile(level, WARREN_EDGES, "lava")[0] == 0);
    CHECK(warren_autotile(level, WARREN_EDGES, "mud")[0] == WARREN_NO_AUTOTILE);
    CHECK(warren_set_terrain(level, (warren_rect){1, 0, 1, 1}, &warren_view(level)->terrain_kinds[1]));
    CHECK(warren_set_terrain(level, tile_at(corner), NULL) && warren_is_open(level, corner));
    CHECK(warren_view(level)->terrain[0] == 0 && warren_view(level)->terrain[1] == 1);
    CHECK(warren_add_thing(level, "ogre", tile_at(start), true) && !warren_is_open(level, start));
    CHECK(warren_move_thing(level, 0, goal) && warren_is_open(level, start) && !warren_is_open(level, goal));
    CHECK(strcmp(warren_view(level)->things[0].name, "ogre") == 0 && warren_view(level)->things[0].area.x == goal.x);
    CHECK(warren_remove_thing(level, 0) && warren_view(level)->thing_count == 0);
    warren_free(level);
}

static void things(void) {
    warren_level* level = warren_make(
        "{\"algorithm\":\"bsp\",\"steps\":[{\"step\":\"things\",\"name\":\"bat\",\"count\":3,"
        "\"properties\":{\"asleep\":true,\"drops\":\"gold\",\"health\":12}}]}",
        "1");
    CHECK(warren_error(level) == NULL && warren_view(level)->thing_count == 3);
    const warren_thing bat = warren_view(level)->things[2];
    CHECK(bat.property_count == 3 && bat.properties[0].type == WARREN_FLAG && bat.properties[0].number == 1);
    CHECK(bat.properties[1].type == WARREN_TEXT && strcmp(bat.properties[1].text, "gold") == 0);
    CHECK(bat.properties[2].type == WARREN_INTEGER && bat.properties[2].number == 12);
    warren_free(level);
}

static void floors(void) {
    warren_level* all = warren_make("{\"algorithm\":\"bsp\",\"options\":{\"floors\":3}}", "1");
    warren_level* second = warren_floor(all, 1);
    CHECK(warren_floor_count(all) == 3 && warren_floor_count(second) == 1);
    CHECK(same(warren_view(all)->goal, warren_view(second)->start));
    CHECK(strstr(warren_json(all), warren_json(second)) != NULL);
    CHECK(warren_add_thing(second, "ogre", tile_at(warren_view(second)->goal), false));
    CHECK(strstr(warren_json(all), "ogre") != NULL && warren_view(all)->thing_count == 0);
    refused(warren_floor(all, 3), "from 0 to 2");
    warren_free(all);
    CHECK(warren_view(second)->thing_count == 1);
    warren_free(second);
}

/// Along a shortest route, the distances count up, and each cell has a door.
static void maze(const char* options, int32_t width, int32_t height) {
    char recipe[200];
    sprintf(recipe, "{\"kind\":\"maze\",\"options\":{%s}}", options);
    warren_level* level = warren_make(recipe, "1");
    const warren_map* map = warren_view(level);
    CHECK(map != NULL && map->kind == WARREN_MAZE && map->bounds.width == width && map->bounds.height == height);
    int32_t count = 0;
    const warren_point* route = warren_route(level, map->start, map->goal, 0, &count);
    const int32_t* distances = warren_distances(level, &map->start, 1, 0);
    CHECK(count > 1 && same(route[0], map->start) && same(route[count - 1], map->goal));
    for (int step = 0; step < count; ++step) CHECK(distances[at(map, route[step])] == step);
    for (int cell = 0; cell < width * height; ++cell) CHECK(!map->masks[cell] == (distances[cell] == WARREN_UNREACHED));
    CHECK(!warren_set_tiles(level, map->bounds, WARREN_WALL) && says(level, "needs a tile map"));
    warren_free(level);
}

static void room_map(void) {
    warren_level* level =
        warren_make("{\"algorithm\":\"growth\",\"options\":{\"rooms\":30,\"large-percent\":40}}", "1");
    const warren_map* map = warren_view(level);
    CHECK(map != NULL && map->kind == WARREN_ROOMS && map->room_count == 30 && map->tiles == NULL);
    const int32_t* distances = warren_distances(level, &map->start, 1, 0);
    int sides = 0;
    for (int id = 0; id < map->room_count; ++id) {
        CHECK(distances[id] == map->rooms[id].distance);
        for (int part = 0; part < map->rooms[id].part_count; ++part) {
            for (int mask = map->rooms[id].parts[part].mask; mask != 0; mask >>= 1) sides += mask & 1;
        }
    }
    CHECK(sides == 2 * map->door_count);
    warren_free(level);
}

static uint64_t fingerprint_of(warren_level* level) {
    const uint64_t fingerprint = warren_fingerprint(level);
    CHECK(warren_error(level) == NULL && warren_missing_file(level) == NULL);
    warren_free(level);
    return fingerprint;
}

static void save(const char* name, const char* text) {
    FILE* file = fopen(name, "wb");
    CHECK(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void files(void) {
    const char* recipe = "{\"algorithm\":\"wfc\",\"options\":{\"size\":20,\"sample\":\"sample.txt\"}}";
    const char* samples[] = {"....\n.#..\n....\n....\n", ".....\n.##..\n.##..\n.....\n.....\n"};
    uint64_t fingerprints[2];
    save("named.json", recipe);
    for (int i = 0; i < 2; ++i) {
        const warren_file sample = {"sample.txt", samples[i], strlen(samples[i])};
        save(sample.name, sample.bytes);
        fingerprints[i] = fingerprint_of(warren_make_file("named.json", "1"));
        CHECK(fingerprint_of(warren_make_with(recipe, "1", &sample, 1)) == fingerprints[i]);
    }
    CHECK(fingerprints[0] != fingerprints[1]);

    warren_level* lacking = warren_make(recipe, "1");
    CHECK(strcmp(warren_missing_file(lacking), "sample.txt") == 0);
    refused(lacking, "options.sample");
    CHECK(remove("sample.txt") == 0);
    refused(warren_make_file("named.json", "1"), "cannot read sample.txt");
    refused(warren_make_file(".", "1"), "cannot read");
    refused(warren_make_file(NULL, "1"), "NULL");
    refused(warren_make_with(recipe, "1", NULL, 1), "NULL");
    refused(warren_make("named.json", "1"), "a file's name");
    CHECK(warren_missing_file(NULL) == NULL);
    CHECK(fingerprint_of(warren_make_file("recipes/crypt.json", "1")) != 0);
    save("named.json", "{\"algorithm\":\"flow\",\"options\":{\"flow\":\"flows/keep.json\"}}");
    CHECK(fingerprint_of(warren_make_file("flows/keep.json", "1")) ==
          fingerprint_of(warren_make_file("named.json", "1")));
}

static void exports(void) {
    warren_level* level = warren_make(locked, "1");
    const char* options[] = {NULL, "{\"autotile\":true}"};
    for (int i = 0; i < 2; ++i) {
        const warren_file* image = warren_picture_image(level, "tmx", options[i]);
        CHECK(image != NULL && image->size > 8 && memcmp(image->bytes + 1, "PNG", 3) == 0);
        CHECK(strstr(warren_picture(level, "tmx", options[i], NULL), image->name) != NULL);
        CHECK(strstr(warren_picture(level, "tiled", options[i], NULL), image->name) != NULL);
    }
    CHECK(warren_picture_image(level, "svg", NULL) == NULL && says(level, "no image"));
    warren_free(level);
}

/// More than are kept, twice over.
static void many_recipes(void) {
    for (int i = 0; i < 60; ++i) {
        const int width = 2 + i / 2 % 15;
        char recipe[100];
        sprintf(recipe, "{\"kind\":\"maze\",\"options\":{\"size\":%d}}", width);
        warren_level* level = warren_make(recipe, "1");
        CHECK(warren_view(level)->bounds.width == width);
        warren_free(level);
    }
}

int main(void) {
    files();
    exports();
    many_recipes();
    bad_requests();
    bad_arguments();
    rooms_doors_and_keys();
    sight_and_autotiles();
    edits();
    things();
    floors();
    maze("\"size\":\"7x3\"", 7, 3);
    maze("\"size\":\"9x9\",\"weave\":50", 9, 9);
    maze("\"size\":\"7x3\",\"cells\":\"hex\",\"layers\":2", 7, 6);
    maze("\"size\":2,\"cells\":\"polar\"", 6, 2);
    maze("\"mask-rows\":\"#../.../..#\"", 3, 3);
    room_map();
    CHECK(strstr(warren_describe(), warren_version()) != NULL);
    return 0;
}
