// How a breadth-first search gets from a node to its neighbours without a branch, on each kind of graph.
//
// A frontier owns nothing. Over an array of steps with `margin(map)` spare elements at each end, it can `clear` the
// array, `forget` one node, `start` at a node, `settle` a popped entry, and `expand` it into the queue.
#pragma once

#include <warren/graph/passable.hpp>
#include <warren/search/detail/queue.hpp>
#include <warren/search/distances.hpp>
#include <warren/topology/topology.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// The set bits of each mask, lowest first.
inline constexpr auto nth_sides = [] {
    std::array<std::array<std::uint8_t, 4>, 16> table{};
    for (unsigned slot = 0; slot < 64; ++slot) {
        table[slot / 4][slot % 4] = static_cast<std::uint8_t>(nth_bit(slot / 4, slot % 4) % 4);
    }
    return table;
}();

struct Reached {
    Index node;
    std::uint32_t steps;
    /// False where another way got there first.
    bool is_first;
};

/// For `spread_from`. It counts no steps.
template <class Rule>
struct RuleFrontier {
    using Entry = Index;

    Rule rule;

    static void start(Index node, Queue<Entry>& queue) { queue.push(node); }
    static Reached settle(Entry node) { return {node, 0, true}; }
    WARREN_INLINE void expand(Entry node, std::uint32_t /*steps*/, Queue<Entry>& queue) const { rule(node, queue); }
};

/// For any graph. A node gets its distance when it enters the queue.
template <Graph Map>
class GraphFrontier {
public:
    using Entry = Index;

    GraphFrontier(const Map& map, std::uint32_t* steps) : map_(&map), steps_(steps) {}

    static std::size_t margin(const Map& /*map*/) { return 0; }
    void clear() const { std::fill_n(steps_, node_count(*map_), unreached<std::uint32_t>); }
    void forget(Index node) const { steps_[node] = unreached<std::uint32_t>; }

    WARREN_INLINE void start(Index node, Queue<Entry>& queue) const {
        if (std::exchange(steps_[node], 0) != 0) queue.push(node);
    }

    [[nodiscard]] WARREN_INLINE Reached settle(Entry node) const { return {node, steps_[node], true}; }

    WARREN_INLINE void expand(Entry node, std::uint32_t steps, Queue<Entry>& queue) const {
        map_->for_each_neighbour(node, [&](Index next) WARREN_INLINE_LAMBDA {
            const std::uint32_t before = steps_[next];
            steps_[next] = smaller(before, steps + 1);
            queue.make_room();
            queue.offer(next, before == unreached<std::uint32_t>);
        });
    }

protected:
    const Map* map_;
    std::uint32_t* steps_;
};

/// For tiles. Until a tile is reached, the top bits of its distance say from which sides it can be entered, so one
/// load answers "is it on the map, open and new?".
template <TileGraph Map>
class TileFrontier : public GraphFrontier<Map> {
public:
    TileFrontier(const Map& map, std::uint32_t* steps)
        : GraphFrontier<Map>(map, steps), down_(static_cast<std::ptrdiff_t>(row_stride(map))) {
        const std::array<Index, 4> strides{static_cast<Index>(-down_), static_cast<Index>(down_), 1, 0U - 1};
        unrolled<64>([&](auto slot) { moves_[slot] = strides[nth_sides[slot / 4][slot % 4]]; });
    }

    /// One row, or one tile where the map is a single row.
    static std::size_t margin(const Map& map) { return larger(row_stride(map), std::size_t{1}); }

    void clear() const {
        const Map& map = *this->map_;
        const Size size = map.numbering().size();
        const std::size_t rim = margin(map);
        const auto shut_rim = [rim](std::uint32_t* first) WARREN_INLINE_LAMBDA {
            in_blocks<4>(static_cast<std::int32_t>(rim), first, [](std::int32_t /*x*/) { return shut; });
        };
        std::uint32_t* row = this->steps_;
        shut_rim(row - rim);
        for (std::int32_t y = 0; y < size.height; ++y, row += size.width) {
            in_blocks<16>(size.width, row, [&](std::int32_t x) WARREN_INLINE_LAMBDA {
                return (0U - std::uint32_t{map.is_open({x, y})}) | shut;
            });
        }
        shut_rim(row);
        for (std::uint32_t* first = this->steps_; first != row; first += size.width) {
            first[0] &= ~from_west;
            first[size.width - 1] &= ~from_east;
        }
    }

    void forget(Index tile) const {
        const Rows& rows = this->map_->numbering();
        const std::int32_t x = rows.place_of(tile).x;
        this->steps_[tile] =
            shut | from_above_or_below | (x > 0 ? from_west : 0) | (x + 1 < rows.size().width ? from_east : 0);
    }

    WARREN_INLINE void expand(Index tile, std::uint32_t steps, Queue<Index>& queue) const {
        std::uint32_t* const here = this->steps_ + tile;
        const std::ptrdiff_t down = down_;
        // All loads come first, so that none waits for a store.
        const std::array<std::uint32_t, 4> before{here[-down], here[down], here[1], here[-1]};
        const std::array<std::uint32_t, 4> flags{before[0] & from_above_or_below, before[1] & from_above_or_below,
                                                 before[2] & from_west, before[3] & from_east};
        const auto after = [&](std::size_t side)
                               WARREN_INLINE_LAMBDA { return flags[side] != 0 ? steps + 1 : before[side]; };
        // In this order: in a single column, east and west stand for the same tiles as south and north.
        here[1] = after(2);
        here[-1] = after(3);
        here[-down] = after(0);
        here[down] = after(1);

        // The four flags line up as a mask, here times four. The next tile waits for its count, so that is no load.
        const std::uint64_t onward =
            (flags[0] + 2 * std::uint64_t{flags[1] | flags[2] | flags[3]}) / (from_above_or_below / 4);
        queue.make_room();
        in_blocks<4>(4, queue.spare(),
                     [&](auto nth) WARREN_INLINE_LAMBDA { return tile + (moves_.data() + onward)[nth]; });
        queue.keep(static_cast<std::size_t>(nibble_counts >> onward & 7U));
    }

private:
    static constexpr std::uint32_t shut = first_unreached<std::uint32_t>;
    static constexpr std::uint32_t from_west = shut << 2U;
    static constexpr std::uint32_t from_above_or_below = shut << 1U;
    static constexpr std::uint32_t from_east = shut << 3U;

    /// A single row has nothing above or below, so a step that way stays on its own tile, which is reached already.
    static std::size_t row_stride(const Map& map) {
        const Size size = map.numbering().size();
        return size.height > 1 ? static_cast<std::size_t>(size.width) : 0;
    }

    std::ptrdiff_t down_;
    alignas(16) std::array<Index, 64> moves_;  // What to add to a tile for the nth side of each mask.
};

/// A maze whose cells all have the same four strides.
template <class T>
concept UniformMaze =
    Graph<T> && UniformLattice<NumberingOf<T>> && NumberingOf<T>::max_exits == 4 && requires(const T& maze) {
        { maze.masks().data() } -> std::same_as<const std::uint8_t*>;
    };

/// For mazes, whose long corridors leave a processor waiting for each cell's neighbours to load. An entry carries the
/// cell, its distance, and the exits other than the way back; the next entries then follow from the cell's mask alone.
template <UniformMaze Map>
class MazeFrontier : public GraphFrontier<Map> {
public:
    using Entry = std::uint64_t;

    MazeFrontier(const Map& maze, std::uint32_t* steps)
        : GraphFrontier<Map>(maze, steps),
          masks_(maze.masks().data()),
          row_(static_cast<std::ptrdiff_t>(maze.numbering().longest_stride())) {
        std::array<Entry, 4> moves{};
        for (Exit side = 0; side < 4; ++side) {
            const Entry onward = all_exits & ~exit_bit(maze.numbering().way_back(0, side));
            moves[side] =
                static_cast<Entry>(maze.numbering().stride(0, side)) + (Entry{1} << steps_at) + (onward << exits_at);
        }
        unrolled<64>([&](auto slot) { moves_[slot % 4][slot / 4] = moves[nth_sides[slot / 4][slot % 4]]; });
    }

    WARREN_INLINE void start(Index cell, Queue<Entry>& queue) const { queue.push(cell | Entry{all_exits} << exits_at); }

    [[nodiscard]] WARREN_INLINE Reached settle(Entry entry) const {
        const auto cell = static_cast<Index>(entry);
        const auto steps = static_cast<std::uint32_t>((entry & without_exits) >> steps_at);
        if (this->steps_[cell] != unreached<std::uint32_t>) return {cell, steps, false};
        this->steps_[cell] = steps;
        return {cell, steps, true};
    }

    WARREN_INLINE void expand(Entry entry, std::uint32_t /*steps*/, Queue<Entry>& queue) const {
        const auto onward = static_cast<ExitMask>(masks_[static_cast<Index>(entry)] & entry >> exits_at);
        prefetch_around(masks_ + static_cast<Index>(entry), 3 * row_);
        prefetch_around(this->steps_ + static_cast<Index>(entry), 2 * row_);
        queue.make_room();
        unrolled<4>([&](auto nth) { queue.spare()[nth] = (entry & without_exits) + moves_[nth][onward]; });
        queue.keep(nibble_count(onward));
    }

private:
    static constexpr unsigned steps_at = 32;
    static constexpr unsigned exits_at = 60;
    static constexpr ExitMask all_exits = 15;
    static constexpr Entry without_exits = (Entry{1} << exits_at) - 1;

    const std::uint8_t* masks_;
    std::ptrdiff_t row_;
    std::array<std::array<Entry, 16>, 4> moves_;  // What to add to an entry for the nth exit of each mask.
};

/// Whether a kind of map is known to have no one-way steps.
template <Graph Map>
inline constexpr bool is_two_way = TileGraph<Map> || UniformMaze<Map>;

/// Whether a step can be taken the other way too.
template <Graph Map>
bool leads_back(const Map& map, Passage step) {
    bool found = is_two_way<Map>;
    if (!found) map.for_each_neighbour(step.to, [&](Index next) { found = found || next == step.from; });
    return found;
}

template <Graph Map>
struct BestFrontier {
    using Type = GraphFrontier<Map>;
};
template <TileGraph Map>
struct BestFrontier<Map> {
    using Type = TileFrontier<Map>;
};
template <UniformMaze Map>
struct BestFrontier<Map> {
    using Type = MazeFrontier<Map>;
};

template <Graph Map>
using FrontierFor = typename BestFrontier<Map>::Type;

}  // namespace warren::detail
