#include <games/dungeon/rules.hpp>

#include <warren/graph/ends.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/rooms/movement.hpp>
#include <warren/rooms/random_walk.hpp>

#include <algorithm>
#include <utility>

namespace games::dungeon {

warren::Result<Crawl> Crawl::make(Options options, warren::Seed seed) {
    if (options.rooms < 2 || options.rooms > 200 || options.locks < 0 || options.locks > most_locks) {
        return warren::make_error(warren::ErrorCode::invalid_argument,
                                  "dungeon: there must be 2 to 200 rooms and 0 to ", most_locks, " locks, not ",
                                  options.rooms, " and ", options.locks);
    }
    auto map = warren::generate(warren::RandomWalk{.rooms = options.rooms, .distance = options.distance}, seed);
    WARREN_TRY(map);
    const auto doors_to_boss =
        static_cast<std::int32_t>(*warren::bfs_distances(*map, start_of(*map))->to(goal_of(*map)));
    WARREN_TRY(warren::add_locks(*map, {.count = std::min(options.locks, doors_to_boss)}, seed));
    return Crawl{std::move(*map), seed};
}

Crawl::Crawl(warren::RoomMap made, warren::Seed seed)
    : map_(std::move(made)),
      chambers_(furnish(map_, seed.child("props"))),
      visited_(chambers_.size()),
      room_(start_of(map_)) {
    visited_[room_] = true;
}

void Crawl::move(warren::Direction way) {
    if (is_won()) return;
    rattled_ = warren::no_index;
    const warren::Point target = tile_ + way;
    if (target == door_tile(way)) leave(way);
    if (floor_tiles.contains(target)) enter(target);
}

void Crawl::leave(warren::Direction side) {
    if (!warren::can_move(map_, room_, side)) return;
    if (is_locked(room_, side)) {
        rattled_ = chambers_[room_].lock(side);
        return;
    }
    room_ = warren::step(map_, room_, side);
    visited_[room_] = true;
    enter(door_tile(opposite(side)) + side);
}

void Crawl::enter(warren::Point target) {
    std::vector<Prop>& props = chambers_[room_].props;
    const auto prop = std::ranges::find_if(props, [&](const Prop& each) { return each.tiles.contains(target); });
    if (prop != props.end()) {
        if (prop->is_solid()) return;
        if (prop->kind == Kind::key) keys_.set(prop->lock);
        if (prop->kind == Kind::coin) ++coins_;
        props.erase(prop);
    }
    tile_ = target;
    ++steps_;
}

bool Crawl::is_locked(warren::Index id, warren::Direction side) const {
    const warren::Index lock = chambers_[id].lock(side);
    return lock != warren::no_index && !has_key(lock);
}

bool Crawl::is_won() const { return room_ == goal_of(map_) && dais_tiles.contains(tile_); }

std::int32_t Crawl::rooms_visited() const {
    return static_cast<std::int32_t>(std::count(visited_.begin(), visited_.end(), true));
}

std::int32_t Crawl::coins_left() const {
    std::ptrdiff_t left = 0;
    for (const Chamber& each : chambers_) left += std::ranges::count(each.props, Kind::coin, &Prop::kind);
    return static_cast<std::int32_t>(left);
}

}  // namespace games::dungeon
