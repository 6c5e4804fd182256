// Makes each allocation of a game fail in turn. The call must report it, and leak nothing. For glibc.
#include "check.h"

void* __libc_malloc(size_t size);
void __libc_free(void* block);

static long allowed = -1;
static long live = 0;

void* malloc(size_t size) {
    if (allowed-- == 0) return NULL;
    ++live;
    return __libc_malloc(size);
}

void free(void* block) {
    live -= block != NULL;
    __libc_free(block);
}

static bool use(warren_level* level) {
    const warren_map* map = warren_view(level);
    if (map == NULL) return false;
    const warren_point start = map->start;
    const warren_rect corner = {0, 0, 1, 1};
    int32_t count = 0;
    return warren_route(level, start, map->goal, WARREN_FETCH_KEYS, &count) && warren_distances(level, &start, 1, 0) &&
           warren_field_of_view(level, start, 5, &count) && warren_autotile(level, WARREN_BLOB, NULL) &&
           warren_set_tiles(level, corner, WARREN_FLOOR) && warren_add_thing(level, "ogre", corner, true) &&
           warren_set_terrain(level, corner, &(warren_terrain){"lava", 1, 0}) &&
           warren_picture(level, "svg", "{\"solution\":true}", NULL) && warren_json(level);
}

static void game(void) {
    // Each game has a recipe of its own, since one that was read lately is not read again.
    static int games = 0;
    char recipe[200];
    sprintf(recipe, "{\"about\":\"%09d\",\"algorithm\":\"bsp\",%s}", ++games,
            "\"options\":{\"size\":[30,20]},\"steps\":[{\"step\":\"locks\"}]");
    warren_level* level = warren_make(recipe, "daily");
    if (use(level)) {
        warren_level* loaded = warren_load(warren_json(level), strlen(warren_json(level)));
        warren_free(level);
        level = loaded;
    }
    CHECK(warren_error(level) == NULL || (allowed < 0 && says(level, "memory")));
    warren_free(level);
}

int main(void) {
    for (int i = 0; i < 20; ++i) game();  // The catalog's tables and the last few recipes are kept.
    const long kept = live;
    allowed = -1;
    game();
    const long each = -allowed;
    CHECK(each > 100);
    for (long failing = 0; failing < each; ++failing) {
        allowed = failing;
        game();
        CHECK(live == kept);
    }
    return 0;
}
