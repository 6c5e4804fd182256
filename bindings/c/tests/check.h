// What the C tests share.
#ifndef WARREN_TESTS_CHECK_H
#define WARREN_TESTS_CHECK_H

#include <warren/warren.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition), exit(1)))

/// Whether the level's error has those words in it.
static inline bool says(const warren_level* level, const char* words) {
    return warren_error(level) != NULL && strstr(warren_error(level), words) != NULL;
}

#endif
