// Cells with thin walls between them.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/memory.hpp>
#include <warren/graph/ends.hpp>
#include <warren/graph/graph.hpp>
#include <warren/graph/lock.hpp>
#include <warren/topology/topology.hpp>

#include <algorithm>
#include <concepts>
#include <span>
#include <utility>

namespace warren {

/// A door in the outer wall: an entrance, an exit, or a way out of a window on an endless maze.
struct Opening {
    Index cell = 0;
    Exit side = 0;

    friend constexpr auto operator<=>(Opening, Opening) = default;
};

/// One mask of open exits a cell. Functions that take a Place are for games; those that take a cell's number are for
/// generators and solvers.
template <Topology Cells>
class Maze {
public:
    using Place = typename Cells::Place;
    using Mask = detail::UnsignedFor<Cells::max_exits>;

    /// A maze with every wall standing, from the first cell to the last unless the topology has `default_ends`.
    [[nodiscard]] static Result<Maze> make(Cells topology) {
        WARREN_TRY(detail::require_valid_size(topology));
        WARREN_TRY(detail::require_count("maze: the cell count", topology.count(), 1, max_cells));
        return Maze{std::move(topology)};
    }

    [[nodiscard]] const Cells& topology() const WARREN_LIFETIMEBOUND { return topology_; }
    [[nodiscard]] Index cell_count() const { return topology_.count(); }
    [[nodiscard]] bool contains(const Place& place) const { return topology_.index_of(place) != no_index; }

    [[nodiscard]] Place start() const { return topology_.place_of(start_); }
    [[nodiscard]] Place goal() const { return topology_.place_of(goal_); }

    /// See MapWithEnds.
    Result<void> set_ends(const Place& new_start, const Place& new_goal) {
        WARREN_TRY(validate_size());
        WARREN_TRY(detail::require_ends_on(topology_, new_start, new_goal, "maze"));
        start_ = topology_.index_of(new_start);
        goal_ = topology_.index_of(new_goal);
        return {};
    }

    /// The open sides of a cell, openings in the outer wall included: a DoorMask on square cells, else an ExitMask.
    [[nodiscard]] auto doors(const Place& place) const {
        const ExitMask open_sides = doors_of(topology_.index_of(place));
        if constexpr (requires { typename Cells::Doors; }) {
            return typename Cells::Doors{open_sides};
        } else {
            return open_sides;
        }
    }

    /// Like `doors`, by cell number.
    [[nodiscard]] ExitMask doors_of(Index cell) const {
        ExitMask open_sides = passages(cell);
        auto opening = std::lower_bound(openings_.begin(), openings_.end(), Opening{cell, 0});
        for (; opening != openings_.end() && opening->cell == cell; ++opening) open_sides |= exit_bit(opening->side);
        return open_sides;
    }

    /// The open exits that lead to another cell.
    [[nodiscard]] ExitMask passages(Index cell) const {
        WARREN_ASSERT(cell < cell_count(), "the cell is outside the maze");
        return masks_[margin() + cell];
    }

    /// Takes a wall down, from both sides. On a side that has no neighbour it makes an Opening.
    void open(Index cell, Exit side) { set_side(cell, side, true); }
    /// Puts a wall up, from both sides.
    void close(Index cell, Exit side) { set_side(cell, side, false); }

    void open(const Place& place, Direction side)
        requires HasDirections<Cells>
    {
        open(topology_.index_of(place), static_cast<Exit>(side));
    }
    void close(const Place& place, Direction side)
        requires HasDirections<Cells>
    {
        close(topology_.index_of(place), static_cast<Exit>(side));
    }

    /// Every cell's `passages`. Whoever writes them sets only exits that exist, and each from both sides. On a
    /// Lattice, `longest_stride()` zeros can be read before the first and after the last.
    [[nodiscard]] std::span<Mask> masks() WARREN_LIFETIMEBOUND { return {masks_.data() + margin(), cell_count()}; }
    [[nodiscard]] std::span<const Mask> masks() const WARREN_LIFETIMEBOUND {
        return {masks_.data() + margin(), cell_count()};
    }

    /// Ordered by cell, then side.
    [[nodiscard]] std::span<const Opening> openings() const WARREN_LIFETIMEBOUND { return openings_; }

    [[nodiscard]] std::span<const Lock> locks() const WARREN_LIFETIMEBOUND { return locks_; }
    void set_locks(Vector<Lock> placed) { locks_ = std::move(placed); }

    /// An error for a maze that has been moved from.
    [[nodiscard]] Result<void> validate_size() const {
        if (!masks_.empty()) return {};
        return make_error(ErrorCode::invalid_map, "maze: the maze has been moved from");
    }

    [[nodiscard]] const Cells& numbering() const WARREN_LIFETIMEBOUND { return topology_; }

    template <CallableWith<Index> Visit>
    WARREN_INLINE void for_each_neighbour(Index cell, Visit&& visit) const {
        detail::for_each_bit(passages(cell),
                             [&](Exit side) WARREN_INLINE_LAMBDA { visit(topology_.neighbour(cell, side)); });
    }

    [[nodiscard]] Point position(Index cell) const
        requires std::same_as<Place, Point> || requires(const Cells& cells) { cells.position(cell); }
    {
        if constexpr (std::same_as<Place, Point>) {
            return topology_.place_of(cell);
        } else {
            return topology_.position(cell);
        }
    }

    friend bool operator==(const Maze&, const Maze&) = default;

private:
    explicit Maze(Cells cells)
        : topology_(std::move(cells)),
          masks_(cell_count() + 2 * margin(), 0),
          start_(detail::default_ends_of(topology_).from),
          goal_(detail::default_ends_of(topology_).to) {}

    [[nodiscard]] std::size_t margin() const { return detail::margin_of(topology_); }

    void set_side(Index cell, Exit side, bool is_open) {
        WARREN_REQUIRE(cell < cell_count() && side < Cells::max_exits, "no such cell or exit");
        if ((topology_.exits(cell) & exit_bit(side)) == 0) {
            WARREN_REQUIRE(!is_open || (sides_of(topology_, cell) & exit_bit(side)) != 0, "the cell has no such side");
            set_opening({cell, side}, is_open);
            return;
        }
        set_bit(cell, side, is_open);
        set_bit(topology_.neighbour(cell, side), topology_.way_back(cell, side), is_open);
    }

    void set_bit(Index cell, Exit side, bool is_open) {
        Mask& mask = masks()[cell];
        mask = static_cast<Mask>(is_open ? mask | exit_bit(side) : mask & ~exit_bit(side));
    }

    void set_opening(Opening opening, bool is_open) {
        const auto at = std::lower_bound(openings_.begin(), openings_.end(), opening);
        const bool was_open = at != openings_.end() && *at == opening;
        if (is_open && !was_open) openings_.insert(at, opening);
        if (!is_open && was_open) openings_.erase(at);
    }

    Cells topology_;
    detail::Buffer<Mask> masks_;
    // Apart from the masks, so that no solver has to test for the edge of the map.
    Vector<Opening> openings_;
    Vector<Lock> locks_;
    Index start_;
    Index goal_;
};

}  // namespace warren
