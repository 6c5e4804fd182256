// Passages that cross over and under.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/maze/maze.hpp>
#include <warren/topology/weave_cells.hpp>

#include <cstdint>

namespace warren {

struct WeaveOptions {
    /// The chance, 0 to 100, of a tunnel wherever one fits.
    std::int32_t percent = 70;
};

namespace detail {

/// Chooses the crossings, and joins the cells that their bridges and tunnels link.
inline Buffer<Crossing> choose_crossings(const Maze<SquareCells>& maze, std::int32_t percent, Rng& rng,
                                         DisjointSets& joined) {
    const SquareCells& cells = maze.topology();
    Buffer<Crossing> crossings;
    for_each_point(Rect::at({}, cells.size()).grown(-1), [&](Point at) {
        const Index cell = cells.index_of(at);
        const DoorMask bridge{maze.passages(cell)};
        if (bridge != DoorMask::north_south && bridge != DoorMask::east_west) return;
        // So far, only a crossing and the cells beside it are joined to anything.
        if (joined.size_of(cell) > 1) return;
        const Exit over = lowest_bit(bridge.bits());
        const Passage above{cells.neighbour(cell, over), cells.neighbour(cell, over ^ 2U)};
        const Passage below{cells.neighbour(cell, over ^ 1U), cells.neighbour(cell, over ^ 3U)};
        if (maze.passages(below.from) == 0 || maze.passages(below.to) == 0) return;
        const auto merged = [&, from = joined.find(above.from), to = joined.find(above.to)](Index member) {
            const Index set = joined.find(member);
            return set == from ? to : set;
        };
        if (joined.joined(above.from, above.to) || merged(below.from) == merged(below.to)) return;
        if (!rng.chance(percent)) return;
        joined.join(above.from, cell);
        joined.join(cell, above.to);
        joined.join(below.from, below.to);
        crossings.push_back({at, bridge.walls()});
    });
    return crossings;
}

}  // namespace detail

/// Digs tunnels under the straight corridors of a maze on square cells, and shuts one passage for each, so that a
/// perfect maze stays perfect. The start, goal and openings stay. Braid and lock afterwards. O(n) time, 12 bytes a
/// cell.
///
/// The rule: row by row, a straight cell becomes a crossing by chance, unless it is on the border or beside a crossing
/// or the crossings alone would make a loop. Then shuffle the other passages, and keep each that makes no loop.
WARREN_LAZY [[nodiscard]] Result<Maze<WeaveCells>> weave(const Maze<SquareCells>& maze, WeaveOptions options,
                                                         Seed seed) {
    WARREN_TRY(detail::require_range("weave: the percentage", options.percent, 0, 100));
    if (!maze.locks().empty()) {
        return make_error(ErrorCode::invalid_argument, "weave: routes change, so add the locks afterwards");
    }
    const SquareCells& flat = maze.topology();
    Rng rng{seed.child("weave")};
    DisjointSets joined{maze.cell_count()};
    const auto crossings = detail::choose_crossings(maze, options.percent, rng, joined);
    Result<Maze<WeaveCells>> woven =
        Maze<WeaveCells>::make(*WeaveCells::make(flat.size(), {crossings.data(), crossings.size()}));
    WARREN_TRY(woven);
    for (const auto [at, tunnel] : crossings) {
        for (const Direction side : tunnel.walls()) woven->open(at, side);
        woven->open(at + opposite(*tunnel.begin()), *tunnel.begin());
    }

    // A passage is its north or west cell, times 2, plus 1 if it leads south.
    const auto masks = woven->masks();
    Vector<Index> passages;
    passages.reserve(maze.cell_count());
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        const DoorMask onward = DoorMask{maze.passages(cell) & ~ExitMask{masks[cell]}};
        if (onward.has(Direction::east)) passages.push_back(2 * cell);
        if (onward.has(Direction::south)) passages.push_back(2 * cell + 1);
    }
    rng.shuffle(passages);
    Index shut = 0;
    for (const Index passage : passages) {
        const Index cell = passage / 2;
        const Exit side = 1 + passage % 2;
        const Index next = flat.neighbour(cell, side);
        const bool stays = joined.join(cell, next);
        masks[cell] |= static_cast<std::uint8_t>(ExitMask{stays} << side);
        masks[next] |= static_cast<std::uint8_t>(ExitMask{stays} << flat.way_back(cell, side));
        shut += !stays;
    }
    if (shut > crossings.size()) {
        return make_error(ErrorCode::invalid_argument, "weave: the maze has loops, so braid it afterwards");
    }
    for (const Opening opening : maze.openings()) woven->open(opening.cell, opening.side);
    WARREN_TRY(woven->set_ends(maze.start(), maze.goal()));
    return woven;
}

}  // namespace warren
