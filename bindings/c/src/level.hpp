// What lies behind a handle, and how a Result or an exception becomes its error.
#pragma once

#include "view.hpp"

#include <warren/warren.h>
#include <warren/io/document.hpp>

#include <concepts>
#include <cstdint>
#include <exception>
#include <memory>
#include <new>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace binding {

using warren::Result;
using Documents = std::vector<warren::Document>;

/// `view` and `json` are made when they are first asked for, and dropped by an edit.
struct Floor {
    warren::Document document;
    std::unique_ptr<View> view = {};
    std::string json = {};
};

/// What a level shares with the handles of its floors.
struct Family {
    std::vector<Floor> each;
    std::string json = {};
};

inline constexpr const char* no_memory = "there is not enough memory";

}  // namespace binding

struct warren_level {  // NOLINT(readability-identifier-naming)
    /// Null where it could not be made.
    std::shared_ptr<binding::Family> shared;
    /// Those that this handle stands for.
    std::span<binding::Floor> floors;

    const char* error = nullptr;
    std::string message;
    std::string missing_file;

    // The last answers.
    std::vector<warren_point> route;
    std::vector<warren_point> seen;
    std::vector<std::int32_t> distances;
    warren::Grid<std::uint8_t> autotile;
    std::string picture;
    std::string image_name;
    std::string image_bytes;
    warren_file image = {};

    [[nodiscard]] warren::Document& document() const { return floors.front().document; }
};

namespace binding {

template <warren::Describable... Parts>
[[nodiscard]] warren::Error refusal(const Parts&... parts) {
    return warren::make_error(warren::ErrorCode::invalid_argument, parts...);
}

inline Result<void> require_given(const void* argument, std::string_view name) {
    return argument != nullptr ? Result<void>{} : refusal(name, " is NULL");
}

/// The bytes that `write(stream)` makes. A stream hides a failed allocation, and only goes bad.
template <std::invocable<std::ostream&> Write>
Result<std::string> bytes_of(const Write& write) {
    std::ostringstream stream;
    const Result<void> written = write(stream);
    if (stream.bad()) return refusal(no_memory);
    WARREN_TRY(written);
    return stream.str();
}

/// The level's map, if it is made of tiles. `task` starts the error: "autotile".
Result<warren::TileMap*> tiles_of(const warren_level& level, std::string_view task);

/// Makes that the level's error. It never throws.
void fail(warren_level& level, const char* message) noexcept;

/// The value of `work()`, or a zero with the level's error set.
template <std::invocable Work, class Value = typename std::invoke_result_t<Work>::value_type>
Value outcome_of(warren_level& level, const Work& work) noexcept {
    try {
        const Result<Value> result = work();
        if (result) return *result;
        fail(level, result.error().message().c_str());
    } catch (const std::bad_alloc&) {
        level.error = no_memory;
    } catch (const std::exception& failure) {
        fail(level, failure.what());
    }
    return {};
}

/// The same for a caller's handle, which may be null or have failed already.
template <std::invocable Work, class Value = typename std::invoke_result_t<Work>::value_type>
Value attempt(warren_level* level, const Work& work) noexcept {
    if (level == nullptr || !level->shared) return {};
    level->error = nullptr;
    return outcome_of(*level, work);
}

/// Gives a new level its floors, of which there is at least one.
Result<bool> take(warren_level& level, Result<Documents> documents);

/// A new handle, which `fill(level)` completes, mostly by `take`.
template <std::invocable<warren_level&> Fill>
warren_level* new_level(const Fill& fill) noexcept {
    auto* level = new (std::nothrow) warren_level;
    if (level != nullptr) outcome_of(*level, [&] { return fill(*level); });
    return level;
}

}  // namespace binding
