// golden FILE checks each request's fingerprint. golden FILE time prints the microseconds that each takes instead.
#include "check.h"

#include <time.h>

static long best_time(const char* recipe, const char* seed) {
    clock_t best = 0;
    for (int round = 0; round < 30; ++round) {
        const clock_t start = clock();
        warren_level* level = warren_make(recipe, seed);
        CHECK(warren_view(level) != NULL);
        warren_free(level);
        const clock_t taken = clock() - start;
        if (round == 0 || taken < best) best = taken;
    }
    return (long)(1e6 * (double)best / CLOCKS_PER_SEC);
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
            printf("%ld\n", best_time(recipe, seed));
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
    return fclose(file);
}
