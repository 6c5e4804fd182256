// Makes the registry's entries from the library's generators and functions.
#pragma once

#include "cpp_text.hpp"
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
[[nodiscard]] Step maze_ends_step();
[[nodiscard]] Step room_roles_step();
[[nodiscard]] Algorithm flow_algorithm();
[[nodiscard]] Algorithm wfc_algorithm();
[[nodiscard]] std::vector<Step> digging_steps();
[[nodiscard]] std::vector<Step> furnishing_steps();
[[nodiscard]] Step tile_roles_step();
/// Those of LockOptions that every kind of map takes.
[[nodiscard]] Fields lock_fields();

/// Whether it worked, without what it gives.
template <class Given>
Result<void> outcome(const Result<Given>& result) {
    WARREN_TRY(result);
    return {};
}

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
        // Stairs that would come down outside a smaller floor are moved by `make_floors`.
        if (job.start && warren::Rect::at({}, placed.size).grown(-1).contains(*job.start)) placed.start = job.start;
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

inline constexpr const char* tile_size_help = "In tiles, the border included";
inline constexpr const char* vaults_help = "A file of prefabs, to be picked by their weights";
inline constexpr const char* vault_count_help = "Exactly this many vaults";
inline constexpr const char* lakes_help = "Percent of the floor that lakes cover";
inline constexpr const char* lake_kinds_help = "Such as lava:blocks,mud; without it, deep water, lava and chasms";
inline constexpr const char* secret_doors_help = "Secret doors, which no win depends on";
inline constexpr const char* locks_help = "Lock the way to the goal, with each key before its lock";
inline constexpr const char* lock_count_help = "Locks between the start and the goal, each with a key";
inline constexpr const char* locks_cpp = "warren::add_locks($map, $options, $seed).value();";

}  // namespace catalog
