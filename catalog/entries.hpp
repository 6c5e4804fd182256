// Makes the registry's entries from the library's generators and functions.
#pragma once

#include "registry.hpp"

#include <warren/core/generate.hpp>

#include <concepts>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace catalog {

[[nodiscard]] Kind maze_kind();
[[nodiscard]] Kind rooms_kind();
[[nodiscard]] Kind tiles_kind();

[[nodiscard]] std::vector<Step> maze_steps();
[[nodiscard]] std::vector<Shortcut> maze_shortcuts();
[[nodiscard]] Step room_roles_step();

template <class Map>
Result<warren::AnyMap> erased(Result<Map> made) {
    WARREN_TRY(made);
    return warren::AnyMap{std::move(*made)};
}

template <class Map>
Result<void> replace(warren::Document& document, Result<Map> made) {
    WARREN_TRY(made);
    document.map = std::move(*made);
    return {};
}

// A step gets only the kind of map that it is listed under.
inline warren::RoomMap& rooms_in(warren::Document& document) { return std::get<warren::RoomMap>(document.map); }
inline warren::TileMap& tiles_in(warren::Document& document) { return std::get<warren::TileMap>(document.map); }

template <class Options>
concept TakesStart = std::same_as<decltype(Options::start), std::optional<warren::Point>>;

template <warren::Generator Options>
Result<warren::AnyMap> make_with(const Job& job) {
    if constexpr (TakesStart<Options>) {
        Options placed = job.options<Options>();
        if (job.start) placed.start = job.start;
        return erased(warren::generate(placed, job.seed, Relay{job.watcher}));
    } else {
        return erased(warren::generate(job.options<Options>(), job.seed, Relay{job.watcher}));
    }
}

/// A generator of room maps or tile maps. `type` is its name in C++.
template <warren::Generator Options>
Algorithm generator(const char* name, const char* type, const char* help, std::initializer_list<Field> fields) {
    return {name, help, type, Fields::of<Options>(fields), make_with<Options>, nullptr, {}, false, TakesStart<Options>};
}

inline constexpr const char* locks_help = "Lock the way to the goal, with each key before its lock";
inline constexpr const char* lock_count_help = "Locks between the start and the goal, each with a key";
inline constexpr const char* locks_cpp = "warren::add_locks($map, $options, $seed).value();";

}  // namespace catalog
