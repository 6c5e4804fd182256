// What keeps warren's copies of the stb libraries apart from a program's own, whichever a file includes first.
//
// Each header here compiles one library into a namespace of warren's, with internal linkage. It sets aside every
// macro that the library reads or leaves behind, the include guard among them, and puts them back afterwards.
#pragma once
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC system_header  // GCC 16 warns where `__cplusplus` is set aside.
#endif

// stb includes these, which must not happen first inside a namespace.
// NOLINTBEGIN(modernize-deprecated-headers)
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
// NOLINTEND(modernize-deprecated-headers)

#define WARREN_PRAGMA(words) _Pragma(#words)
#define WARREN_SET_ASIDE(name) WARREN_PRAGMA(push_macro(name))
#define WARREN_PUT_BACK(name) WARREN_PRAGMA(pop_macro(name))
