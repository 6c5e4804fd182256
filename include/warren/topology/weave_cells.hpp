// Square cells, under some of which a tunnel runs.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/topology/square_cells.hpp>

#include <cstdint>
#include <span>

namespace warren {

/// A cell that is a bridge over a tunnel.
struct Crossing {
    Point position = {};
    /// The way the tunnel runs: `DoorMask::north_south` or `DoorMask::east_west`. The bridge runs across it.
    DoorMask tunnel = DoorMask::east_west;

    friend constexpr bool operator==(Crossing, Crossing) = default;
};

/// Cells and exits are numbered as in SquareCells. A tunnel is no cell: it makes neighbours of the cells at its two
/// ends, one step apart, and the bridge has only its other two exits. 1 byte a cell.
class WeaveCells : public Rows {
public:
    using Doors = DoorMask;
    static constexpr Exit max_exits = 4;

    /// No crossing lies on the border or beside another.
    [[nodiscard]] static Result<WeaveCells> make(Size size, std::span<const Crossing> crossings) {
        WARREN_TRY(SquareCells{size}.validate_size());
        WeaveCells cells{size};
        for (const auto [at, tunnel] : crossings) {
            const auto refusal = [where = at](std::string_view cause) {
                return make_error(ErrorCode::invalid_argument, "weave: the crossing at ", where, cause);
            };
            if (!Rect::at({}, size).grown(-1).contains(at)) return refusal(" is not inside the border");
            if (tunnel != DoorMask::north_south && tunnel != DoorMask::east_west) {
                return refusal(" has a tunnel that is not straight");
            }
            const Index cell = cells.index_of(at);
            if (!cells.tunnel(cell).empty()) return refusal(" is given twice");
            for (const Direction side : directions) {
                if (!cells.tunnel(cells.index_of(at + side)).empty()) return refusal(" is beside another");
            }
            cells.tunnels_[cell] = tunnel;
        }
        return cells;
    }

    /// The way the tunnel under a cell runs; empty where the cell is no crossing.
    [[nodiscard]] DoorMask tunnel(Index cell) const { return tunnels_[cell]; }

    [[nodiscard]] static constexpr Index piece_count() { return 1; }
    [[nodiscard]] ExitMask sides(Index cell) const { return tunnel(cell).walls().bits(); }
    [[nodiscard]] ExitMask exits(Index cell) const { return flat_.exits(cell) & sides(cell); }
    [[nodiscard]] static constexpr Exit way_back(Index cell, Exit side) { return SquareCells::way_back(cell, side); }

    [[nodiscard]] Index neighbour(Index cell, Exit side) const {
        const Index next = flat_.neighbour(cell, side);
        return tunnel(next).has(static_cast<Direction>(side)) ? flat_.neighbour(next, side) : next;
    }

    [[nodiscard]] constexpr WorldRect bounds() const { return flat_.bounds(); }
    [[nodiscard]] constexpr WorldPoint centre(Index cell) const { return flat_.centre(cell); }
    [[nodiscard]] constexpr WallShape wall(Index cell, Exit side) const { return flat_.wall(cell, side); }

    friend bool operator==(const WeaveCells&, const WeaveCells&) = default;

private:
    explicit WeaveCells(Size size) : Rows(size), flat_(size), tunnels_(count(), DoorMask{}) {}

    SquareCells flat_;
    detail::Buffer<DoorMask> tunnels_;
};

}  // namespace warren
