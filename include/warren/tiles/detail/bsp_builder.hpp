// The rooms and corridors of a Bsp map.
#pragma once

#include <warren/search/detail/strides.hpp>
#include <warren/tiles/detail/canvas.hpp>
#include <warren/tiles/detail/partition.hpp>
#include <warren/tiles/detail/random_rect.hpp>
#include <warren/tiles/detail/room_rules.hpp>
#include <warren/tiles/detail/tile_ends.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// Each plot of a Partition gets a room. Each cut is a strip of rock between plots, as wide as a corridor, and is
/// crossed like this:
///
///     west plot   cut   east plot
///     #######      :
///     #.....+......,    #######       A lane is the row on which a corridor leaves a room.
///     #######      .    #.....#
///                  '....+.....#
///                  :    #######
///
/// So corridors meet only along a cut that they share, and what each door joins is known without a search of the
/// tiles. The code speaks of an upright cut, as drawn. For a level one, x and y are swapped.
template <Observer Watcher>
class BspBuilder {
public:
    BspBuilder(const RoomRules& rules, std::int32_t count, Seed seed, Watcher& observer)
        : rules_(rules),
          rng_(seed),
          partition_(Rect::at({}, rules.size), count, smallest_plot(rules), rules.corridor_width, rng_),
          canvas_(rules.size, observer),
          sites_(partition_.plots.size()),
          first_beside_(partition_.cuts.size()),
          area_count_(count_of(sites_)) {}

    static std::int64_t capacity(const RoomRules& rules) {
        return Partition::capacity(rules.size, smallest_plot(rules), rules.corridor_width);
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
                const Index cut = partition_.plots[id].cuts[static_cast<std::size_t>(behind)];
                if (cut != no_index && wall(id, behind).next_along_cut == no_index) join_across(cut);
            }
            if (canvas_.stopped()) return cancelled();
        }
        const Index start = farthest_from(0);
        set_end_rooms(canvas_.map(), start, farthest_from(start));
        return canvas_.finish();
    }

private:
    static constexpr std::int32_t no_lane = 0;

    struct Wall {
        /// The next room to the south on this side of the cut that the wall faces.
        Index next_along_cut = no_index;
        std::int32_t lane = no_lane;
    };

    /// What is known of a room beyond its area.
    struct Site {
        std::array<Wall, 4> walls;
        Point centre;
        Index first_link = no_index;
    };

    /// One of the rooms that a room is joined to, in a linked list.
    struct Link {
        Index to;
        Index next;
    };

    /// A room on each side of a cut.
    struct Facing {
        Index west = no_index;
        Index east = no_index;
    };

    /// A range of lanes, both ends included.
    struct Lanes {
        std::int32_t least;
        std::int32_t most;
    };

    static Size smallest_plot(const RoomRules& rules) { return Rect::at({}, rules.smallest).grown(1).size(); }

    Wall& wall(Index id, Direction side) { return sites_[id].walls[static_cast<std::size_t>(side)]; }

    // These three see the map with the cut at hand upright.
    [[nodiscard]] Direction east() const { return cut_.is_level ? Direction::south : Direction::east; }
    [[nodiscard]] Rect room(Index id) { return transposed(canvas_.map().rooms()[id].area, cut_.is_level); }
    [[nodiscard]] Rect plot(Index id) const { return transposed(partition_.plots[id].area, cut_.is_level); }

    /// A room takes at least half of what it may, so that a large plot is not wasted on a closet.
    void add_room(Index id) {
        const Rect space = partition_.plots[id].area.grown(-1);
        const Size most{smaller(space.width, rules_.largest.width), smaller(space.height, rules_.largest.height)};
        const Size least{larger(rules_.smallest.width, (most.width + 1) / 2),
                         larger(rules_.smallest.height, (most.height + 1) / 2)};
        const Size inside = draw_room_size(least, most, sites_.size() == 1, rng_);
        const Rect area = draw_rect(space, inside, rng_);
        canvas_.add_room(area);
        sites_[id].centre = area.centre();
    }

    /// Going backward, each room joins the front of the list for each cut that it faces.
    void list_rooms_beside_cuts() {
        for (Index id = count_of(sites_); id-- > 0;) {
            unrolled<4>([&](auto side) {
                const Index cut = partition_.plots[id].cuts[side];
                if (cut == no_index) return;
                constexpr bool is_east = directions[side] == Direction::north || directions[side] == Direction::west;
                Index& first = is_east ? first_beside_[cut].east : first_beside_[cut].west;
                wall(id, directions[side]).next_along_cut = std::exchange(first, id);
            });
        }
    }

    /// Visits each two rooms whose plots face each other across the cut, from north to south.
    template <class Visit>
    void for_each_facing(Index cut, Visit&& visit) {
        for (Facing pair = first_beside_[cut]; pair.west != no_index && pair.east != no_index;) {
            const Rect a = plot(pair.west);
            const Rect b = plot(pair.east);
            if (a.y < b.bottom() && b.y < a.bottom()) visit(pair);
            if (a.bottom() <= b.bottom()) {
                pair.west = wall(pair.west, east()).next_along_cut;
            } else {
                pair.east = wall(pair.east, opposite(east())).next_along_cut;
            }
        }
    }

    /// Joins the two rooms that share the most rows, and others by chance.
    void join_across(Index cut) {
        cut_ = partition_.cuts[cut];
        corridor_end_ = 0;
        Facing squarest;
        std::int32_t most_shared = INT32_MIN;
        for_each_facing(cut, [&](Facing pair) {
            const Rect a = room(pair.west);
            const Rect b = room(pair.east);
            const std::int32_t shared = smaller(a.bottom(), b.bottom()) - larger(a.y, b.y);
            squarest = shared > most_shared ? pair : squarest;
            most_shared = larger(shared, most_shared);
        });
        for_each_facing(cut, [&](Facing pair) {
            const bool is_squarest = pair.west == squarest.west && pair.east == squarest.east;
            if (is_squarest || rng_.chance(rules_.loop_percent)) join(pair);
        });
    }

    /// The lane of a wall that has a door already. Otherwise any, away from the corners if the wall is long enough.
    Lanes lanes(Index id, Direction side) {
        const std::int32_t taken = wall(id, side).lane;
        if (taken != no_lane) return {taken, taken};
        const Rect area = room(id);
        const std::int32_t inset = area.height >= rules_.corridor_width + 2 ? 1 : 0;
        return {area.y + inset, area.bottom() - rules_.corridor_width - inset};
    }

    /// The corridor is straight where the two rooms have a lane in common.
    void join(Facing pair) {
        const Lanes a = lanes(pair.west, east());
        const Lanes b = lanes(pair.east, opposite(east()));
        const Lanes both{larger(a.least, b.least), smaller(a.most, b.most)};
        const bool is_straight = both.least <= both.most;
        const std::int32_t west_lane =
            is_straight ? rng_.between(both.least, both.most) : rng_.between(a.least, a.most);
        const std::int32_t east_lane = is_straight ? west_lane : rng_.between(b.least, b.most);

        const std::int32_t top = smaller(west_lane, east_lane);
        if (top > corridor_end_) ++area_count_;  // Otherwise it runs into the last corridor, and is part of that.
        corridor_end_ = larger(west_lane, east_lane) + rules_.corridor_width;
        dig_to_cut(pair.west, east(), west_lane);
        canvas_.dig(transposed({cut_.at, top, rules_.corridor_width, corridor_end_ - top}, cut_.is_level));
        dig_to_cut(pair.east, opposite(east()), east_lane);

        links_.push_back({pair.east, std::exchange(sites_[pair.west].first_link, count_of(links_))});
        links_.push_back({pair.west, std::exchange(sites_[pair.east].first_link, count_of(links_))});
    }

    /// Makes a door in that wall and a corridor from it, unless it has them.
    void dig_to_cut(Index id, Direction side, std::int32_t lane) {
        if (std::exchange(wall(id, side).lane, lane) != no_lane) return;
        const bool leads_east = side == east();
        const std::int32_t width = rules_.corridor_width;
        const std::int32_t column = leads_east ? room(id).right() : room(id).x - 1;
        const Point door = transposed({column, lane + width / 2, 1, 1}, cut_.is_level).origin();
        canvas_.set(door, Tile::door);
        canvas_.map().doors().push_back({.position = door, .facing = side, .from = id, .to = area_count_ - 1});

        const std::int32_t first = leads_east ? column + 1 : cut_.at + width;
        canvas_.dig(transposed({first, lane, (leads_east ? cut_.at : column) - first, width}, cut_.is_level));
    }

    /// The room that is the longest walk from centre to centre, going by the fewest rooms.
    Index farthest_from(Index source) {
        Buffer<Index> walks(sites_.size(), no_index);
        walks[source] = 0;
        Index farthest = source;
        spread_by_offers(std::array{source}, [&](Index id, Queue<Index>& queue) WARREN_INLINE_LAMBDA {
            farthest = blend(walks[id] > walks[farthest], id, farthest);
            for (Index link = sites_[id].first_link; link != no_index; link = links_[link].next) {
                const Index next = links_[link].to;
                const bool is_new = walks[next] == no_index;
                const auto leg = static_cast<Index>(manhattan_distance(sites_[id].centre, sites_[next].centre));
                walks[next] = blend(is_new, walks[id] + leg, walks[next]);
                queue.make_room();
                queue.offer(next, is_new);
            }
        });
        return farthest;
    }

    RoomRules rules_;
    Rng rng_;
    Partition partition_;
    Canvas<Watcher> canvas_;
    Buffer<Site> sites_;           // By room.
    Buffer<Facing> first_beside_;  // By cut: the northmost room on each side.
    Buffer<Link> links_;
    Index area_count_;               // The rooms, and the corridors so far.
    Partition::Cut cut_{};           // The one that is being crossed.
    std::int32_t corridor_end_ = 0;  // The row past the last corridor along it.
};

}  // namespace warren::detail
