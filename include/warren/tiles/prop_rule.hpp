// Where one kind of thing may stand.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/place/detail/space.hpp>
#include <warren/tiles/properties.hpp>

#include <cstdint>

namespace warren {

enum class PropWhere : std::uint8_t { anywhere, rooms, corridors };

enum class Stance : std::uint8_t {
    any,
    by_wall,  ///< One whole side of it is against wall.
    open,     ///< Every tile round it is floor that nothing blocks.
};

/// The most things in one group.
inline constexpr std::int32_t max_group = 64;

/// One kind of thing to place.
struct PropRule {
    /// What `add_things` calls it, and errors too.
    String name = {};
    /// Exactly this many, at least 0.
    std::int32_t count = 1;
    /// The tiles that each covers, from 1x1 to 32x32.
    Size footprint = {1, 1};
    /// Whether it cannot be walked through, like a chest and unlike a monster or a coin.
    bool solid = false;
    /// The steps from the start to its nearest tile, with every door open and before this call places anything. Both
    /// are at least 0.
    std::int32_t least_distance = 0;
    std::int32_t most_distance = INT32_MAX;
    /// The fewest tiles between two of this kind, or two groups, along one axis or the other. At least 0.
    std::int32_t spacing = 0;
    /// A cave counts as corridor, but for its chambers.
    PropWhere where = PropWhere::anywhere;
    /// Only in rooms with one of these roles: the game's own, or "start", "boss", "secret" or, for none, "normal".
    Vector<String> roles = {};
    /// Only on terrain or markers of these names, "none" being bare floor. It may be terrain that blocks.
    Vector<String> on = {};
    /// On any terrain that can be walked on, but these. With neither list, a thing stands on bare floor.
    Vector<String> off = {};
    /// Like the distances, in percent of the steps from the start to the goal. A side branch can lie past 100.
    std::int32_t least_progress = 0;
    std::int32_t most_progress = INT32_MAX;
    /// Places up to `count`, and never fails for lack of room.
    bool optional = false;
    /// They stand together in groups of this many, from 1 to `max_group`. The last group has those left over.
    std::int32_t group = 1;
    Stance stance = Stance::any;
    /// A further test of your own, `bool(Point)`, that each of its tiles has to pass. It may be asked more than once.
    detail::CellRule accepts = {};
    /// What `add_things` gives each.
    Properties properties = {};
};

namespace detail {

/// How an error begins.
inline String prop_subject(const PropRule& rule, Index number) {
    if (!rule.name.empty()) return "things: \"" + rule.name + '"';
    return make_error(ErrorCode::invalid_argument, "props: rule ", number).message();
}

inline Result<void> require_prop_rule(const PropRule& rule, Index number) {
    constexpr std::int32_t longest_side = 32;
    const auto require_ranges = [&]() -> Result<void> {
        WARREN_TRY(require_count("count", rule.count, 0, max_cells));
        WARREN_TRY(require_range("the footprint's width", rule.footprint.width, 1, longest_side));
        WARREN_TRY(require_range("the footprint's height", rule.footprint.height, 1, longest_side));
        WARREN_TRY(require_range("least_distance", rule.least_distance, 0, INT32_MAX));
        WARREN_TRY(require_range("most_distance", rule.most_distance, rule.least_distance, INT32_MAX));
        WARREN_TRY(require_range("least_progress", rule.least_progress, 0, INT32_MAX));
        WARREN_TRY(require_range("most_progress", rule.most_progress, rule.least_progress, INT32_MAX));
        WARREN_TRY(require_range("group", rule.group, 1, max_group));
        return require_range("spacing", rule.spacing, 0, max_cells);
    };
    const Result<void> ranges = require_ranges();
    if (ranges) return {};
    return make_error(ranges.error().code(), prop_subject(rule, number), ": ", ranges.error().message());
}

}  // namespace detail
}  // namespace warren
