// How a breadth-first search gets from a node to its neighbours, on each kind of graph.
//
// The search itself is `spread`, in bfs.hpp. It asks a frontier to `start` at a node, to `settle` each entry that it
// pops, and to `expand` that entry into the queue. A map's frontier works on the caller's array of steps, which has
// `margin(map)` spare elements at each end; it can `clear` that array, or `forget` one node.
//
// "Is this neighbour new?" is a coin toss to a processor, and each wrong guess costs more than a whole node's work. So
// a frontier writes every neighbour after the end of the queue, new ones first, and then says how many to keep.
#pragma once

#include <warren/graph/passable.hpp>
#include <warren/search/detail/queue.hpp>
#include <warren/search/distances.hpp>
#include <warren/topology/topology.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// The set bits of each mask of four sides, lowest first: `nth_sides[0b1010]` begins with 1 and 3.
inline constexpr auto nth_sides = [] {
    std::array<std::array<std::uint8_t, 4>, 16> table{};
    for (unsigned mask = 0; mask < 16; ++mask) {
        for (unsigned nth = 0; nth < 4; ++nth) table[mask][nth] = static_cast<std::uint8_t>(nth_bit(mask, nth) % 4);
    }
    return table;
}();

/// Calls `visit(mask, nth, side)` for all of `nth_sides`, with no loop, since a small map's search has to pay for it.
WARREN_INLINE void for_each_nth_side(auto visit) {
    unrolled<16 * 4>([&](auto slot) WARREN_INLINE_LAMBDA { visit(slot / 4, slot % 4, nth_sides[slot / 4][slot % 4]); });
}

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

/// For tiles. Steps need only 28 bits, so until a tile is reached the top bits say from where it can be entered. One
/// load then answers "is that neighbour on the map, open and new?".
///
///     bit   31          30          29                    28            27 ... 0
///           from east | from west | from above or below | not reached | the steps, once it is
template <TileGraph Map>
class TileFrontier : public GraphFrontier<Map> {
public:
    TileFrontier(const Map& map, std::uint32_t* steps) : GraphFrontier<Map>(map, steps), down_(row_stride(map)) {
        const std::array<std::ptrdiff_t, 4> strides{-down_, down_, 1, -1};
        for_each_nth_side([&](unsigned mask, unsigned nth, unsigned side)
                              WARREN_INLINE_LAMBDA { moves_[4 * mask + nth] = static_cast<Index>(strides[side]); });
    }

    /// A shut row above the map and one below it, so that no step needs a test for the edge.
    static std::size_t margin(const Map& map) {
        return static_cast<std::size_t>(larger<std::ptrdiff_t>(row_stride(map), 1));
    }

    void clear() const {
        const Map& map = *this->map_;
        const std::int32_t width = map.numbering().size().width;
        std::uint32_t* const past = this->steps_ + node_count(map);
        for (std::uint32_t* rim : {this->steps_ - margin(map), past}) {
            in_blocks<4>(static_cast<std::int32_t>(margin(map)), rim, [](std::int32_t /*x*/) { return shut; });
        }
        copy_openness(map, this->steps_, width,
                      [](bool is_open) WARREN_INLINE_LAMBDA { return blend(is_open, UINT32_MAX, shut); });
        for (std::uint32_t* row = this->steps_; row != past; row += width) {
            row[0] &= ~from_west;
            row[width - 1] &= ~from_east;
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
        const std::array<std::uint32_t, 4> is_new{before[north] & from_above_or_below,
                                                  before[south] & from_above_or_below, before[east] & from_west,
                                                  before[west] & from_east};
        const auto after = [&](Side side) WARREN_INLINE_LAMBDA { return is_new[side] != 0 ? steps + 1 : before[side]; };
        // In this order: in a single column, east and west stand for the same tiles as south and north.
        here[1] = after(east);
        here[-1] = after(west);
        here[-down] = after(north);
        here[down] = after(south);

        // With all but north moved up by one, the four flags are a mask of Sides in bits 29 to 32. Four times that
        // mask is its place both in `moves_` and in `nibble_counts`.
        const std::uint64_t flags = is_new[north] + 2 * std::uint64_t{is_new[south] | is_new[east] | is_new[west]};
        const std::uint64_t place = flags / (from_above_or_below / 4);
        queue.make_room();
        in_blocks<4>(4, queue.spare(),
                     [&](auto nth) WARREN_INLINE_LAMBDA { return tile + (moves_.data() + place)[nth]; });
        queue.keep(static_cast<std::size_t>((nibble_counts >> place) % 16));
    }

private:
    enum Side : std::uint8_t { north, south, east, west };

    static constexpr std::uint32_t shut = first_unreached<std::uint32_t>;
    static constexpr std::uint32_t from_above_or_below = shut << 1U;
    static constexpr std::uint32_t from_west = shut << 2U;
    static constexpr std::uint32_t from_east = shut << 3U;

    /// A single row has nothing above or below, so a step that way stays on its own tile, which is reached already.
    static std::ptrdiff_t row_stride(const Map& map) {
        const Size size = map.numbering().size();
        return size.height > 1 ? size.width : 0;
    }

    std::ptrdiff_t down_;
    alignas(16) std::array<Index, std::size_t{16} * 4> moves_;  // What to add to a tile for the nth side of each mask.
};

/// A maze whose cells all have the same four strides.
template <class T>
concept UniformMaze =
    Graph<T> && UniformLattice<NumberingOf<T>> && NumberingOf<T>::max_exits == 4 && requires(const T& maze) {
        { maze.masks().data() } -> std::same_as<const std::uint8_t*>;
    };

/// For mazes, whose long corridors would leave a processor waiting for each cell's neighbours to load. So it looks at
/// none: it goes on by every passage but the one that it came by, and `settle` drops what a loop brings round again.
/// An entry holds all that this takes, so that one addition moves it, counts the step and bars the way back.
///
///     bit   63 ... 60                  59 ... 32   31 ... 0
///           the exits that lead onward | the steps | the cell
template <UniformMaze Map>
class MazeFrontier : public GraphFrontier<Map> {
public:
    using Entry = std::uint64_t;

    MazeFrontier(const Map& maze, std::uint32_t* steps)
        : GraphFrontier<Map>(maze, steps),
          masks_(maze.masks().data()),
          row_(static_cast<std::ptrdiff_t>(maze.numbering().longest_stride())),
          outgrows_cache_(node_count(maze) > cells_in_cache) {
        std::array<Entry, 4> moves{};
        for (Exit side = 0; side < 4; ++side) {
            const Entry onward = all_exits & ~exit_bit(maze.numbering().way_back(0, side));
            moves[side] = static_cast<Entry>(maze.numbering().stride(0, side)) + one_step + (onward << exits_at);
        }
        for_each_nth_side([&](unsigned mask, unsigned nth, unsigned side)
                              WARREN_INLINE_LAMBDA { moves_[mask][nth] = moves[side]; });
    }

    WARREN_INLINE void start(Index cell, Queue<Entry>& queue) const { queue.push(cell | Entry{all_exits} << exits_at); }

    [[nodiscard]] WARREN_INLINE Reached settle(Entry entry) const {
        const auto cell = static_cast<Index>(entry);
        const auto steps = static_cast<std::uint32_t>((entry & without_exits) / one_step);
        if (this->steps_[cell] != unreached<std::uint32_t>) return {cell, steps, false};
        this->steps_[cell] = steps;
        return {cell, steps, true};
    }

    WARREN_INLINE void expand(Entry entry, std::uint32_t /*steps*/, Queue<Entry>& queue) const {
        const auto cell = static_cast<Index>(entry);
        const auto onward = static_cast<ExitMask>(masks_[cell] & entry >> exits_at);
        if (outgrows_cache_) {
            prefetch_around(masks_ + cell, 3 * row_);
            prefetch_around(this->steps_ + cell, 2 * row_);
        }
        queue.make_room();
        unrolled<4>([&](auto nth) { queue.spare()[nth] = (entry & without_exits) + moves_[onward][nth]; });
        queue.keep(nibble_count(onward));
    }

private:
    static constexpr Index cells_in_cache = 1U << 14U;
    static constexpr Entry one_step = Entry{1} << 32U;
    static constexpr unsigned exits_at = 60;
    static constexpr ExitMask all_exits = 0b1111;
    static constexpr Entry without_exits = (Entry{1} << exits_at) - 1;

    const std::uint8_t* masks_;
    std::ptrdiff_t row_;
    bool outgrows_cache_;
    alignas(16) std::array<std::array<Entry, 4>, 16> moves_;  // What to add to an entry for the nth exit of each mask.
};

template <Graph Map>
GraphFrontier<Map> best_frontier(const Map& map);
template <TileGraph Map>
TileFrontier<Map> best_frontier(const Map& map);
template <UniformMaze Map>
MazeFrontier<Map> best_frontier(const Map& map);

template <Graph Map>
using FrontierFor = decltype(best_frontier(std::declval<const Map&>()));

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

}  // namespace warren::detail
