// What a file says of a map beside the map itself.
#pragma once

#include <warren/core/numbers.hpp>
#include <warren/core/role.hpp>
#include <warren/tiles/tile_room.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace warren {

/// Any other JSON value, such as `0.25`, `null` or `[-5,7]`.
struct JsonText {
    std::string text = "null";

    friend bool operator==(const JsonText&, const JsonText&) = default;
};

using OptionValue = std::variant<bool, std::int64_t, std::string, JsonText>;

/// Files hold UTF-8, and any other byte is written as U+FFFD. A seed with such a byte is written as the digits of
/// `Seed::from_text(seed)` instead, so that it still makes the same map.
struct Metadata {
    /// As it was given: digits, or any text.
    std::string seed = {};
    std::string algorithm = {};
    /// Whatever makes the map again, such as `{{"size", "20x10"}, {"braid", 50}}`.
    std::map<std::string, OptionValue> options = {};
    /// Your own name for each room's role, by room id. Rooms with an empty name, or past the end, show their
    /// `role_name` if they are a tile map's and have one, or else their Role.
    std::vector<std::string> role_names = {};
    /// The steps of the recipe that made the map, as a JSON array. Empty for none.
    std::string steps = {};
    /// Fields of your own, by the object that has them and then by name: `own_fields[""]["author"]` is at the top
    /// level, and `own_fields["rooms[3]"]["loot"]` in a room. Those of an object that the map no longer has are not
    /// written.
    std::map<std::string, std::map<std::string, JsonText>> own_fields = {};

    friend bool operator==(const Metadata&, const Metadata&) = default;
};

namespace detail {

/// Empty where the room has no name of the user's.
inline std::string_view own_role_name(const Metadata& metadata, Index room) {
    return room < metadata.role_names.size() ? std::string_view{metadata.role_names[room]} : std::string_view{};
}

inline std::string_view role_name(const Metadata& metadata, Index room, Role role) {
    const std::string_view own = own_role_name(metadata, room);
    return own.empty() ? name(role) : own;
}

inline std::string_view own_role_name(const Metadata& metadata, Index id, const TileRoom& room) {
    const std::string_view listed = own_role_name(metadata, id);
    return listed.empty() ? std::string_view{room.role_name} : listed;
}

inline std::string_view role_name(const Metadata& metadata, Index id, const TileRoom& room) {
    const std::string_view own = own_role_name(metadata, id, room);
    return own.empty() ? name(room.role) : own;
}

inline constexpr std::array<Role, 4> built_in_roles{Role::normal, Role::start, Role::boss, Role::secret};

}  // namespace detail

/// Whether the word is the `name` of a Role, and so a poor choice for one of `Metadata::role_names`.
[[nodiscard]] inline bool is_built_in_role(std::string_view word) {
    return std::any_of(detail::built_in_roles.begin(), detail::built_in_roles.end(),
                       [&](Role role) { return name(role) == word; });
}

}  // namespace warren
