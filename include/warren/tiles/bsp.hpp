// Rooms in a binary space partition.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/detail/canvas.hpp>
#include <warren/tiles/detail/partition.hpp>
#include <warren/tiles/detail/random_rect.hpp>
#include <warren/tiles/detail/room_rules.hpp>
#include <warren/tiles/detail/tile_ends.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace warren {

/// A building: rooms that fill the map evenly, with short corridors between neighbours. O(tiles) time.
///
/// The rule: cut the map in two, and each part again, until there is a plot for each room. Across each cut, join the
/// two rooms that face each other most squarely, and by chance each other two whose plots touch. A corridor runs
/// straight out to the cut and along it, and a room has at most one door in each wall.
struct Bsp {
    /// In tiles, the border included. At least 3x3.
    Size size = {80, 50};
    /// Exactly this many, at least 1. Left empty, a count that suits the size.
    std::optional<std::int32_t> rooms = {};
    /// The range of a room's walkable inside, in tiles.
    Size smallest_room = {4, 3};
    Size largest_room = {14, 9};
    /// In tiles, from 1 to 64 and at most `smallest_room`. Doors stay one tile wide.
    std::int32_t corridor_width = 1;
    /// Chance, 0 to 100, that two neighbouring rooms are joined although they need not be.
    std::int32_t loop_percent = 25;

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// Corridors meet only along the cut that they share, so what each door joins is known without a search of the tiles.
/// Code is written for an upright cut, with rooms to its west and east; a level one is transposed.
template <Observer Watcher>
class BspBuilder {
public:
    BspBuilder(const Bsp& options, std::int32_t count, Seed seed, Watcher& observer)
        : options_(options),
          rng_(seed),
          partition_(Rect::at({}, options.size), count, plot_size(options), options.corridor_width, rng_),
          canvas_(options.size, observer),
          sites_(partition_.plots.size()),
          nodes_(sites_.size()),
          first_beside_(partition_.cuts.size(), {no_index, no_index}),
          area_count_(count_of(sites_)) {}

    static auto capacity(const Bsp& options) {
        return Partition::capacity(options.size, plot_size(options), options.corridor_width);
    }

    static Size plot_size(const Bsp& options) {
        return {options.smallest_room.width + 2, options.smallest_room.height + 2};
    }

    Result<TileMap> build() {
        canvas_.map().rooms().reserve(sites_.size());
        canvas_.map().doors().reserve(3 * sites_.size());
        links_.reserve(4 * sites_.size());
        list_rooms_beside_cuts();
        for (Index id = 0; id < sites_.size(); ++id) {
            add_room(id);
            // A cut is crossed as soon as its last room stands, while the tiles there are still in the cache.
            for (const Direction behind : {Direction::north, Direction::west}) {
                const auto wall = static_cast<std::size_t>(behind);
                const Index cut = partition_.plots[id].cuts[wall];
                if (cut != no_index && sites_[id].next_beside[wall] == no_index) join_across(cut);
            }
            if (canvas_.stopped()) return cancelled();
        }

        const Index start = farthest_from(0);
        set_end_rooms(canvas_.map(), start, farthest_from(start));
        return canvas_.finish();
    }

private:
    struct Site {
        /// For each side, the next room along the cut there.
        std::array<Index, 4> next_beside{};
        /// For each side, the first row of the corridor that leaves it, or 0.
        std::array<std::int32_t, 4> lane{};
    };

    /// All that the search for the ends reads of a room, packed tight.
    struct Node {
        Point centre;
        Index first_link = no_index;
        /// 0 until the search reaches it.
        std::uint32_t walk = 0;
    };

    /// One of a room's neighbours, in a linked list.
    struct Link {
        Index to;
        Index next;
    };

    /// The first rows at which a corridor can leave a room, both ends included.
    struct Lanes {
        std::int32_t least;
        std::int32_t most;
    };

    [[nodiscard]] std::size_t side(bool is_west) const {
        const Direction onward = cut_.is_level ? Direction::south : Direction::east;
        return static_cast<std::size_t>(is_west ? onward : opposite(onward));
    }
    [[nodiscard]] Rect room(Index id) { return transposed(canvas_.map().rooms()[id].area, cut_.is_level); }
    [[nodiscard]] Rect plot(Index id) const { return transposed(partition_.plots[id].area, cut_.is_level); }

    /// A room takes at least half of what it may, so that a large plot is not wasted on a closet.
    void add_room(Index id) {
        const Rect space = partition_.plots[id].area.grown(-1);
        const Size most{smaller(space.width, options_.largest_room.width),
                        smaller(space.height, options_.largest_room.height)};
        const Size least{larger(options_.smallest_room.width, (most.width + 1) / 2),
                         larger(options_.smallest_room.height, (most.height + 1) / 2)};
        const Size inside = draw_size(least, most, rng_);
        const Rect area = draw_rect(space, inside, rng_);
        canvas_.add_room(area);
        nodes_[id].centre = area.centre();
    }

    void list_rooms_beside_cuts() {
        for (Index id = count_of(sites_); id-- > 0;) {
            unrolled<4>([&](auto wall) {
                const Index cut = partition_.plots[id].cuts[wall];
                constexpr bool is_past_cut =
                    directions[wall] == Direction::north || directions[wall] == Direction::west;
                if (cut != no_index) sites_[id].next_beside[wall] = std::exchange(first_beside_[cut][is_past_cut], id);
            });
        }
    }

    /// Visits each two rooms whose plots face each other across the cut, from north to south.
    template <class Visit>
    void for_each_facing(Index cut, Visit&& visit) {
        for (auto [west, east] = first_beside_[cut]; west != no_index && east != no_index;) {
            const Rect a = plot(west);
            const Rect b = plot(east);
            if (a.y < b.bottom() && b.y < a.bottom()) visit(Passage{west, east});
            if (a.bottom() <= b.bottom()) {
                west = sites_[west].next_beside[side(true)];
            } else {
                east = sites_[east].next_beside[side(false)];
            }
        }
    }

    void join_across(Index cut) {
        cut_ = partition_.cuts[cut];
        corridor_end_ = 0;
        Passage squarest;
        std::int32_t most_shared = INT32_MIN;
        for_each_facing(cut, [&](Passage pair) {
            const Rect a = room(pair.from);
            const Rect b = room(pair.to);
            const std::int32_t shared = smaller(a.bottom(), b.bottom()) - larger(a.y, b.y);
            squarest = shared > most_shared ? pair : squarest;
            most_shared = larger(shared, most_shared);
        });
        for_each_facing(cut, [&](Passage pair) {
            if (pair == squarest || rng_.chance(options_.loop_percent)) join(pair.from, pair.to);
        });
    }

    /// Away from the corners, where the wall is long enough.
    Lanes lanes(Index id, bool is_west) {
        const std::int32_t taken = sites_[id].lane[side(is_west)];
        if (taken != 0) return {taken, taken};
        const Rect area = room(id);
        const std::int32_t inset = area.height >= options_.corridor_width + 2 ? 1 : 0;
        return {area.y + inset, area.bottom() - options_.corridor_width - inset};
    }

    void join(Index west, Index east) {
        const Lanes a = lanes(west, true);
        const Lanes b = lanes(east, false);
        const Lanes both{larger(a.least, b.least), smaller(a.most, b.most)};
        const bool is_straight = both.least <= both.most;
        const std::int32_t west_lane =
            is_straight ? rng_.between(both.least, both.most) : rng_.between(a.least, a.most);
        const std::int32_t east_lane = is_straight ? west_lane : rng_.between(b.least, b.most);

        const std::int32_t top = smaller(west_lane, east_lane);
        if (top > corridor_end_) ++area_count_;
        corridor_end_ = larger(west_lane, east_lane) + options_.corridor_width;
        leave(west, true, west_lane);
        canvas_.dig(transposed({cut_.at, top, options_.corridor_width, corridor_end_ - top}, cut_.is_level));
        leave(east, false, east_lane);

        links_.push_back({east, std::exchange(nodes_[west].first_link, count_of(links_))});
        links_.push_back({west, std::exchange(nodes_[east].first_link, count_of(links_))});
    }

    /// Makes the door, and the corridor from it to the cut.
    void leave(Index id, bool is_west, std::int32_t lane) {
        if (std::exchange(sites_[id].lane[side(is_west)], lane) != 0) return;
        const std::int32_t width = options_.corridor_width;
        const std::int32_t wall = is_west ? room(id).right() : room(id).x - 1;
        const Point door = transposed({wall, lane + width / 2, 1, 1}, cut_.is_level).origin();
        canvas_.set(door, Tile::door);
        canvas_.map().doors().push_back({door, directions[side(is_west)], id, area_count_ - 1});

        const std::int32_t first = is_west ? wall + 1 : cut_.at + width;
        canvas_.dig(transposed({first, lane, (is_west ? cut_.at : wall) - first, width}, cut_.is_level));
    }

    /// The room that is the longest walk from centre to centre, going by the fewest rooms.
    Index farthest_from(Index source) {
        for (Node& node : nodes_) node.walk = 0;
        Buffer<Index> queue(nodes_.size() + 1);
        Index farthest = source;
        queue[0] = source;
        nodes_[source].walk = 1;
        for (Index head = 0, tail = 1; head < tail; ++head) {
            const Node here = nodes_[queue[head]];
            farthest = blend(here.walk > nodes_[farthest].walk, queue[head], farthest);
            for (Index link = here.first_link; link != no_index; link = links_[link].next) {
                Node& next = nodes_[links_[link].to];
                const bool is_new = next.walk == 0;
                const auto leg = static_cast<std::uint32_t>(manhattan_distance(here.centre, next.centre));
                next.walk = blend(is_new, here.walk + leg, next.walk);
                queue[tail] = links_[link].to;
                tail += is_new ? 1 : 0;
            }
        }
        return farthest;
    }

    Bsp options_;
    Rng rng_;
    Partition partition_;
    Canvas<Watcher> canvas_;
    Vector<Site> sites_;
    Vector<Node> nodes_;
    Vector<std::array<Index, 2>> first_beside_;  // By cut: the first room to its west, and to its east.
    Vector<Link> links_;
    Index area_count_;
    typename Partition::Cut cut_{};
    std::int32_t corridor_end_ = 0;  // The row past the last corridor along this cut.
};

}  // namespace detail

template <Observer Watcher>
Result<TileMap> Bsp::generate(Seed seed, Watcher&& observer) const {
    using Builder = detail::BspBuilder<std::remove_reference_t<Watcher>>;
    const detail::RoomRules rules{size, rooms, smallest_room, largest_room, corridor_width, loop_percent};
    WARREN_TRY(rules.require_ranges());
    const auto count = rules.room_count(Builder::capacity(*this), 58);
    WARREN_TRY(count);
    return Builder{*this, *count, seed, observer}.build();
}

}  // namespace warren
