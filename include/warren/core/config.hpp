// The two things an engine may replace: where memory comes from, and what a failed assertion does.
// Define WARREN_ALLOCATOR and WARREN_ASSERT_FAILED alike in every translation unit, before any warren header.
#pragma once

#define WARREN_VERSION "1.1.0"

/// Names a stateless standard allocator template. Every allocation outside io/ goes through it.
#ifndef WARREN_ALLOCATOR
#include <memory>
#define WARREN_ALLOCATOR std::allocator
#endif

/// Called with a C string, a file name and a line when a precondition is broken. Must not return.
#ifndef WARREN_ASSERT_FAILED
#include <cstdio>
#include <cstdlib>
#define WARREN_ASSERT_FAILED(message, file, line) \
    (static_cast<void>(std::fprintf(stderr, "%s:%d: warren: %s\n", file, line, message)), std::abort())
#endif

/// A precondition that is cheap enough to test in every build.
#define WARREN_REQUIRE(condition, message) \
    ((condition) ? void() : static_cast<void>(WARREN_ASSERT_FAILED(message, __FILE__, __LINE__)))

/// A precondition on a hot path, such as an index. Tested unless NDEBUG is defined.
#ifdef NDEBUG
#define WARREN_ASSERT(condition, message) static_cast<void>(sizeof(condition))
#else
#define WARREN_ASSERT(condition, message) WARREN_REQUIRE(condition, message)
#endif

// Goes before a large function in place of `inline`, and makes it a template with nothing to deduce. An inline function
// has every template that it uses instantiated in every file that includes it; this way only its callers pay.
#define WARREN_LAZY template <class = void>

// Follows a member that returns a pointer, reference or span into its object. Clang then warns where that outlives a
// temporary, as in `for (auto& room : generate(...)->rooms())`.
#if defined(__clang__)
#define WARREN_LIFETIMEBOUND [[clang::lifetimebound]]
#elif defined(_MSC_VER) && _MSC_VER >= 1937
#define WARREN_LIFETIMEBOUND [[msvc::lifetimebound]]
#else
#define WARREN_LIFETIMEBOUND
#endif

// WARREN_INLINE keeps a tuned loop's named steps in registers at -O2; WARREN_NOINLINE keeps its rare steps out of it.
#if defined(__GNUC__)
#define WARREN_INLINE [[gnu::always_inline]] inline
#define WARREN_INLINE_LAMBDA __attribute__((always_inline))
#define WARREN_NOINLINE [[gnu::noinline]]
#elif defined(_MSC_VER)
#define WARREN_INLINE __forceinline
#define WARREN_INLINE_LAMBDA
#define WARREN_NOINLINE __declspec(noinline)
#else
#define WARREN_INLINE inline
#define WARREN_INLINE_LAMBDA
#define WARREN_NOINLINE
#endif
