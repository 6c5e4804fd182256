// The shortest route across tiles, with four- or eight-way moves.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/graph/passable.hpp>
#include <warren/search/detail/queue.hpp>
#include <warren/search/detail/tile_moves.hpp>
#include <warren/search/path.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

struct RouteOptions {
    /// With eight, a diagonal costs the square root of 2.
    Neighbours neighbours = Neighbours::four;
    /// Whether a diagonal needs only its two ends open. Otherwise it needs both tiles beside it too.
    bool cut_corners = false;
};

template <class Place>
struct Route {
    /// Both ends included.
    Vector<Place> path;
    double length = 0;
};

namespace detail {

/// A*'s open list, without a heap. A move adds one of a few `detours` to the estimate, and estimates only rise, so a
/// plain queue for each detour stays sorted. Tiles with the least estimate are on a stack, which runs on to the goal.
template <class Moves>
class OpenList {
public:
    struct Entry {
        std::uint64_t estimate;
        // Where the tile is, counted from the goal, and the move that leads to it. Three fields would not fit 16 bytes.
        std::int32_t x_and_move;
        std::int32_t y;

        static Entry of(std::uint64_t estimate, Point away, unsigned move) {
            return {estimate, away.x * (1 << move_bits) + static_cast<std::int32_t>(move), away.y};
        }
        [[nodiscard]] Point away() const { return {x_and_move >> move_bits, y}; }
        [[nodiscard]] unsigned move() const { return static_cast<unsigned>(x_and_move) % (1U << move_bits); }
    };

    OpenList() {
        for (std::size_t each = 0; each < queues_.size(); ++each) queues_[each] = Line{stores_[each]};
    }

    WARREN_INLINE void add(unsigned detour, Entry entry) { queues_[detour].push(entry); }

    /// False if the list is empty.
    WARREN_INLINE bool take(Entry& entry) {
        if (!queues_[0].empty()) {
            entry = queues_[0].pop_newest();
            return true;
        }
        std::uint64_t least = UINT64_MAX;
        std::size_t best = 0;
        unrolled<Moves::detours.size() - 1>([&](auto each) WARREN_INLINE_LAMBDA {
            const std::uint64_t estimate = queues_[each + 1].peek_or(nothing).estimate;
            best = blend<std::size_t>(estimate < least, each + 1, best);
            least = smaller(estimate, least);
        });
        if (best == 0) return false;
        entry = queues_[best].pop();
        return true;
    }

private:
    using Line = Queue<Entry, 128>;
    static constexpr Entry nothing{UINT64_MAX, 0, 0};

    std::array<typename Line::Store, Moves::detours.size()> stores_;
    std::array<Line, Moves::detours.size()> queues_;
};

}  // namespace detail

/// Finds many routes on one map. It copies which tiles are open, at 1 byte a tile, so it does not see later changes.
class PathFinder {
public:
    template <TileGraph Map>
    explicit PathFinder(const Map& map, RouteOptions options = {})
        : size_(map.numbering().size()),
          options_(options),
          stride_(std::ptrdiff_t{size_.width} + 2),
          usable_(detail::require_valid_size(map)) {
        if (usable_) usable_ = detail::require_grid_size(size_);
        if (!usable_) return;
        tiles_ = {static_cast<std::size_t>(stride_ * (size_.height + 2)), 0};
        detail::copy_openness(map, tile({0, 0}), stride_, [](bool is_open) { return is_open ? open_bit : 0; });
    }

    /// Takes time for the tiles that it looks at and the rows that they lie in, not for the whole map.
    template <Observer Watcher = NoObserver>
    [[nodiscard]] Result<Route<Point>> route(Point start, Point goal, Watcher&& observer = {}) {
        WARREN_TRY(usable_);
        WARREN_TRY(detail::require_ends(passable(GridView{tile({0, 0}), size_, stride_}), start, goal));
        forget();
        if (options_.neighbours != Neighbours::eight) {
            WARREN_TRY(search<detail::FourWay>(start, goal, observer));
        } else if (options_.cut_corners) {
            WARREN_TRY(search<detail::CuttingCorners>(start, goal, observer));
        } else {
            WARREN_TRY(search<detail::EightWay>(start, goal, observer));
        }
        return walk_back(start, goal);
    }

private:
    // A tile's byte. A rim of shut tiles saves every test for the edge of the map.
    //
    //     bit   4 3 2                  1                            0
    //           the move that led here | its shortest route is known | it is open
    static constexpr std::uint8_t open_bit = 1;
    static constexpr std::uint8_t closed_bit = 2;
    static constexpr unsigned move_at = 2;

    [[nodiscard]] std::ptrdiff_t stride(Point step) const { return step.y * stride_ + step.x; }
    [[nodiscard]] std::uint8_t* tile(Point point) { return tiles_.data() + stride(point + Point{1, 1}); }

    void forget() {
        for (std::int32_t y = first_row_; y <= last_row_; ++y) {
            std::uint8_t* row = tile({0, y});
            detail::in_blocks<16>(size_.width, row, [row](std::int32_t x) WARREN_INLINE_LAMBDA {
                return static_cast<std::uint8_t>(row[x] & open_bit);
            });
        }
        first_row_ = INT32_MAX;
        last_row_ = -1;
    }

    template <class Moves, Observer Watcher>
    Result<void> search(Point start, Point goal, Watcher& observer) {
        std::uint8_t* const at_goal = tile(goal);
        const std::ptrdiff_t down = stride_;
        detail::OpenList<Moves> list;
        using Entry = typename detail::OpenList<Moves>::Entry;
        Entry entry = Entry::of(Moves::beeline(start - goal).length(), start - goal, 0);
        unsigned first_moves = detail::all_moves;
        do {
            const Point away = entry.away();
            const unsigned arrival = entry.move();
            std::uint8_t* const here = at_goal + away.y * down + away.x;
            if (*here != open_bit) continue;
            *here = static_cast<std::uint8_t>(open_bit | closed_bit | arrival << move_at);
            first_row_ = detail::smaller(first_row_, goal.y + away.y);
            last_row_ = detail::larger(last_row_, goal.y + away.y);

            const detail::Beeline left = Moves::beeline(away);
            if constexpr (is_watching<Watcher>) {
                const auto walked =
                    static_cast<std::uint32_t>((entry.estimate - left.length()) / detail::straight_length);
                const Index node = Rows{size_}.index_of(goal + away);
                if (!notify(observer, {.kind = StepKind::reach, .index = node, .value = walked})) return cancelled();
            }
            if (here == at_goal) return {};

            const auto [open, closed] = look_around(here, down);
            const unsigned moves = Moves::legal(open) & (Moves::worthwhile(open, arrival) | first_moves) & ~closed;
            first_moves = 0;
            detail::for_each_bit(moves, [&](unsigned move) WARREN_INLINE_LAMBDA {
                const Point next = away + detail::move_offsets[move];
                const unsigned detour = Moves::detour(left, move, Moves::beeline(next));
                list.add(detour, Entry::of(entry.estimate + Moves::detours[detour], next, move));
            });
        } while (list.take(entry));
        return detail::no_route(start, goal);
    }

    /// The masks of the moves to open tiles, and to tiles whose shortest route is known.
    WARREN_INLINE static std::pair<unsigned, unsigned> look_around(const std::uint8_t* here, std::ptrdiff_t down) {
        unsigned open = 0;
        unsigned closed = 0;
        detail::unrolled<8>([&](auto move) WARREN_INLINE_LAMBDA {
            const unsigned there = here[detail::move_offsets[move].y * down + detail::move_offsets[move].x];
            open |= (there & open_bit) << move;
            closed |= (there & closed_bit) << move;
        });
        return {open, closed / closed_bit};
    }

    Route<Point> walk_back(Point start, Point goal) {
        Route<Point> found;
        found.path.reserve(static_cast<std::size_t>(manhattan_distance(start, goal)) + 8);
        found.path.push_back(goal);
        std::int32_t diagonals = 0;
        for (Point at = goal; at != start; found.path.push_back(at)) {
            const unsigned arrival = *tile(at) >> move_at;
            at = at - detail::move_offsets[arrival];
            diagonals += static_cast<std::int32_t>(arrival % 2);
        }
        std::reverse(found.path.begin(), found.path.end());
        found.length =
            detail::Beeline{static_cast<std::int32_t>(found.path.size()) - 1 - diagonals, diagonals}.in_tiles();
        return found;
    }

    Size size_;
    RouteOptions options_;
    std::ptrdiff_t stride_;
    Result<void> usable_;  // Each route reports what is wrong with the map.
    detail::Buffer<std::uint8_t> tiles_;
    // The rows that the last search wrote to.
    std::int32_t first_row_ = INT32_MAX;
    std::int32_t last_row_ = -1;
};

/// A shortest route, by A* on tiles. In a maze, room map or other graph one step can cross any distance (a wrapped
/// edge, a large room), so the estimate is 0 there, which makes it `shortest_path`; only tiles have diagonals.
template <Graph Map, Observer Watcher = NoObserver>
[[nodiscard]] Result<Route<PlaceOf<Map>>> a_star(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal,
                                                 RouteOptions options = {}, Watcher&& observer = {}) {
    if constexpr (TileGraph<Map>) {
        return PathFinder{map, options}.route(start, goal, observer);
    } else {
        if (options.neighbours == Neighbours::eight) {
            return make_error(ErrorCode::invalid_argument, "eight-way moves need a map of tiles");
        }
        Result<PathOn<Map>> path = shortest_path(map, start, goal, observer);
        WARREN_TRY(path);
        const auto steps = static_cast<double>(path->size() - 1);
        return Route<PlaceOf<Map>>{*std::move(path), steps};
    }
}

}  // namespace warren
