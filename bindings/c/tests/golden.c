// golden FILE checks each request's fingerprint. golden FILE time prints the microseconds of reference.cpp's rows
// instead, and golden FILE first does so for recipes that the library has not seen before.
#include "check.h"

#include <time.h>

enum { rounds = 30 };

static long least(long best, clock_t start) {
    const long taken = (long)(1e6 * (double)(clock() - start) / CLOCKS_PER_SEC);
    return best < 0 || taken < best ? taken : best;
}

static void time_level(const char* recipe, const char* seed, bool is_first) {
    long best = -1;
    for (int round = 0; round < rounds; ++round) {
        char text[1100];
        sprintf(text, "%s%*s", recipe, is_first ? round : 0, "");
        const clock_t start = clock();
        warren_level* level = warren_make(text, seed);
        CHECK(warren_view(level) != NULL);
        warren_free(level);
        best = least(best, start);
    }
    printf("%ld\n", best);
}

static void time_questions(const char* recipe) {
    warren_level* level = warren_make(recipe, "7");
    const warren_map* map = warren_view(level);
    for (int question = 0; question < 3; ++question) {
        long best = -1;
        for (int round = 0; round < rounds; ++round) {
            int32_t count = 0;
            const clock_t start = clock();
            if (question == 0) CHECK(warren_route(level, map->start, map->goal, 0, &count));
            if (question == 1) CHECK(warren_distances(level, &map->start, 1, 0));
            if (question == 2) CHECK(warren_field_of_view(level, map->start, 8, &count));
            best = least(best, start);
        }
        printf("%ld\n", best);
    }
    warren_free(level);
}

int main(int count, char** arguments) {
    FILE* file = fopen(arguments[1], "r");
    CHECK(file != NULL);
    char line[1000];
    int requests = 0;
    for (; fgets(line, sizeof line, file) != NULL; ++requests) {
        const uint64_t expected = strtoull(strtok(line, "\t"), NULL, 10);
        const char* seed = strtok(NULL, "\t");
        const char* recipe = strtok(NULL, "\n");
        if (count > 2) {
            time_level(recipe, seed, strcmp(arguments[2], "first") == 0);
            continue;
        }
        warren_level* level = warren_make(recipe, seed);
        printf("%s %s\n", recipe, warren_error(level) != NULL ? warren_error(level) : "");
        CHECK(warren_fingerprint(level) == expected);
        warren_level* loaded = warren_load(warren_json(level), strlen(warren_json(level)));
        CHECK(warren_fingerprint(loaded) == expected && strcmp(warren_json(loaded), warren_json(level)) == 0);
        warren_free(loaded);
        warren_free(level);
    }
    CHECK(requests > 0);
    if (count > 2) {
        time_questions("{\"algorithm\":\"dungeon\",\"options\":{\"size\":\"80x50\"}}");
        time_questions("{\"algorithm\":\"dungeon\",\"options\":{\"size\":\"800x500\"}}");
    }
    return fclose(file);
}
