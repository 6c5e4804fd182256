// Choosing a tile map's start and goal.
#pragma once

#include <warren/tiles/detail/room_ways.hpp>
#include <warren/tiles/detail/stairs.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren {

struct EndOptions {
    /// The id of the room that gets that end, or `no_index` for any.
    Index start_room = no_index;
    Index goal_room = no_index;
    /// Whether the start stays where it is.
    bool keep_start = false;
    /// Where the map has things of these names, the end goes on one.
    String start_marker = "start";
    String goal_marker = "goal";
};

namespace detail {

/// A place scores the square of its walk, times its weight for that end. It refers to the map, whose doors are linked.
class EndChooser {
public:
    EndChooser(const TileMap& map, const EndOptions& options, Seed seed)
        : map_(map), options_(options), luck_(seed.child("ends")), ways_(map), floor_(open_floor(map)) {}

    /// The start and the goal.
    [[nodiscard]] Result<std::pair<Point, Point>> choose() const {
        const Buffer<Place> starts =
            options_.keep_start ? Buffer<Place>(1, {map_.start(), 1}) : places_for(Role::start);
        const Buffer<Place> goals = places_for(Role::boss);
        const std::optional<Point> anchor = find_anchor(starts, goals);
        if (!anchor) return make_error(ErrorCode::impossible, "ends: the map has no open floor for them");

        // Without a start to measure from, a place's walk is that to the farther of two tiles that lie far apart.
        const bool knows_start = starts.size() == 1;
        const Steps first = steps_from(knows_start ? starts[0].at : steps_from(*anchor).farthest());
        const std::optional<Steps> second = knows_start ? std::nullopt : std::optional{steps_from(first.farthest())};
        const std::optional<Point> goal =
            best_of(goals, [&](Point at) { return larger(first.to(at), second ? second->to(at) : std::nullopt); });
        if (!goal) return no_two_places();
        if (knows_start) return std::pair{starts[0].at, *goal};
        const Steps from_goal = steps_from(*goal);
        const std::optional<Point> start = best_of(starts, [&](Point at) { return from_goal.to(at); });
        if (!start) return no_two_places();
        return std::pair{*start, *goal};
    }

private:
    using Steps = Distances<Rows>;

    struct Place {
        Point at;
        std::uint32_t weight;
    };

    static constexpr std::uint32_t any_floor = 1;
    static constexpr std::uint32_t open_ground = 5;
    static constexpr std::uint32_t any_room = 8;
    static constexpr std::uint32_t largest_room = 56;

    static Error no_two_places() {
        return make_error(ErrorCode::impossible, "ends: no way without a secret door joins a place for the start to ",
                          "another for the goal");
    }

    [[nodiscard]] Steps steps_from(Point from) const { return steps_without_secrets(map_, from, true); }

    /// A tile of the part of the map that gets the ends: that of an end which is given, or else the largest.
    [[nodiscard]] std::optional<Point> find_anchor(const Buffer<Place>& starts, const Buffer<Place>& goals) const {
        if (starts.empty() || goals.empty()) return std::nullopt;
        const Regions parts = *label_regions(unbarred_bits(map_));
        const Buffer<Place>& scarcer = starts.size() < goals.size() ? starts : goals;
        if (parts.count() == 1) return scarcer[0].at;
        const auto is_smaller = [&](Place a, Place b) {
            return parts[parts.label(a.at)].count < parts[parts.label(b.at)].count;
        };
        return std::max_element(scarcer.begin(), scarcer.end(), is_smaller)->at;
    }

    [[nodiscard]] std::optional<Point> best_of(const Buffer<Place>& places, const auto& walk_to) const {
        std::optional<Point> best;
        std::uint64_t best_score = 0;
        for (const Place& place : places) {
            const std::uint64_t walk = smaller(walk_to(place.at).value_or(0), 1U << 22U);
            const std::uint64_t score = walk * walk * place.weight * (256 + (luck_.draw(packed(place.at)) >> 58U));
            if (score <= best_score) continue;
            best = place.at;
            best_score = score;
        }
        return best;
    }

    /// The markers if there are any, or else the middle of the room that is given, or else all vacant floor.
    [[nodiscard]] Buffer<Place> places_for(Role end) const {
        const Index given = end == Role::start ? options_.start_room : options_.goal_room;
        Buffer<Place> places = markers(end == Role::start ? options_.start_marker : options_.goal_marker, given);
        if (!places.empty()) return places;
        const BitGrid vacant = vacant_floor(map_);
        places = middles(end, given, vacant);
        if (given != no_index) return places;
        for_each_set_point(vacant.count() > 1 ? vacant : floor_, [&](Point at) {
            const bool is_ground = !ways_.rooms().covered()[at] && is_in_the_open(floor_, at);
            places.push_back({at, is_ground ? open_ground : any_floor});
        });
        return places;
    }

    [[nodiscard]] Buffer<Place> markers(std::string_view marker, Index given) const {
        Buffer<Place> places;
        for (const Thing& thing : map_.things()) {
            if (thing.name != marker || !floor_[thing.position]) continue;
            if (given == no_index || ways_.rooms().at(thing.position) == given) places.push_back({thing.position, 1});
        }
        return places;
    }

    /// Of the room that is given, or else of each that is not secret and has no role of the game's.
    [[nodiscard]] Buffer<Place> middles(Role end, Index given, const BitGrid& vacant) const {
        std::int64_t most_tiles = 0;
        for (const TileRoom& room : map_.rooms()) most_tiles = larger(most_tiles, tile_count(room));
        Buffer<Place> places;
        for (Index id = 0; id < map_.rooms().size(); ++id) {
            const TileRoom& room = map_.rooms()[id];
            if (given == no_index ? !room.role_name.empty() || room.role == Role::secret : id != given) continue;
            const std::optional<Point> middle = middle_of(room, vacant, floor_);
            if (middle) places.push_back({*middle, end == Role::start ? any_room : weight_as_lair(id, most_tiles)});
        }
        return places;
    }

    /// More for a large room, and half as much again for one way in.
    [[nodiscard]] std::uint32_t weight_as_lair(Index id, std::int64_t most_tiles) const {
        const auto for_size = static_cast<std::uint32_t>(tile_count(map_.rooms()[id]) * largest_room / most_tiles);
        return (any_room + for_size) * (ways_.is_dead_end(id) ? 3 : 2) / 2;
    }

    const TileMap& map_;
    const EndOptions& options_;
    Seed luck_;
    RoomWays ways_;
    BitGrid floor_;
};

}  // namespace detail

/// Moves the start and the goal far apart, with their roles: onto markers, or else to the middle of a room or open
/// ground. For the goal it favours a large room with one way in. No secret door lies between them, and on a map in
/// pieces they go in the largest. Add locks afterwards. An error leaves the map as it was. O(tiles) time.
inline Result<void> choose_ends(TileMap& map, const EndOptions& options, Seed seed) {
    for (const Index room : {options.start_room, options.goal_room}) {
        if (room == no_index || room < map.rooms().size()) continue;
        return make_error(ErrorCode::invalid_argument, "ends: the map has no room ", room);
    }
    if (!map.locks().empty()) {
        return make_error(ErrorCode::invalid_argument,
                          "ends: the map has locks, which moving its ends would break; add them afterwards");
    }
    Result<TileMap> work = detail::working_copy(map);
    WARREN_TRY(work);
    if (options.keep_start) WARREN_TRY(detail::require_open_floor(*work, map.start(), "the start"));
    const Result<std::pair<Point, Point>> ends = detail::EndChooser{*work, options, seed}.choose();
    WARREN_TRY(ends);
    detail::move_ends(*work, ends->first, ends->second);
    map = std::move(*work);
    return {};
}

}  // namespace warren
