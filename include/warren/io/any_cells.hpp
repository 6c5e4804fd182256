// Cells whose shape and adaptors are chosen at run time.
#pragma once

#include <warren/topology/hex_cells.hpp>
#include <warren/topology/layered.hpp>
#include <warren/topology/masked.hpp>
#include <warren/topology/polar_cells.hpp>
#include <warren/topology/square_cells.hpp>
#include <warren/topology/triangle_cells.hpp>
#include <warren/topology/wrapped.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <variant>

namespace warren {

enum class CellShape : std::uint8_t { square, hex, triangle, polar };

inline constexpr std::array<CellShape, 4> cell_shapes{CellShape::square, CellShape::hex, CellShape::triangle,
                                                      CellShape::polar};

[[nodiscard]] constexpr std::string_view name(CellShape shape) {
    return std::array<std::string_view, 4>{"square", "hex", "triangle", "polar"}[static_cast<std::size_t>(shape) % 4];
}

namespace detail {

/// One of the four shapes. It is a Tiling so that it can be Wrapped, but polar cells must have `Wrap::none`.
class AnyShape {
    template <class Ask>
    [[nodiscard]] WARREN_INLINE auto with(Ask ask) const {
        if (const auto* squares = std::get_if<SquareCells>(&cells_)) return ask(*squares);
        if (const auto* hexes = std::get_if<HexCells>(&cells_)) return ask(*hexes);
        if (const auto* triangles = std::get_if<TriangleCells>(&cells_)) return ask(*triangles);
        return ask(*std::get_if<PolarCells>(&cells_));
    }

public:
    using Place = Point;
    static constexpr Exit max_exits = 6;

    /// Polar cells have `size.height` rings.
    AnyShape(CellShape chosen, Size size) : cells_(SquareCells{size}), size_(size) {
        if (chosen == CellShape::hex) cells_ = HexCells{size};
        if (chosen == CellShape::triangle) cells_ = TriangleCells{size};
        if (chosen == CellShape::polar) cells_ = PolarCells{size.height};
    }

    [[nodiscard]] CellShape shape() const { return cell_shapes[cells_.index()]; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Point middle() const {
        return shape() == CellShape::polar ? PolarCells::middle() : Rect::at({}, size_).centre();
    }

    [[nodiscard]] Result<void> validate_size() const {
        return with([](const auto& cells) { return cells.validate_size(); });
    }
    [[nodiscard]] static constexpr Index piece_count() { return 1; }

    [[nodiscard]] Index count() const {
        return with([](const auto& cells) { return cells.count(); });
    }
    [[nodiscard]] Index index_of(Point place) const {
        return with([=](const auto& cells) { return cells.index_of(place); });
    }
    [[nodiscard]] Point place_of(Index cell) const {
        return with([=](const auto& cells) { return cells.place_of(cell); });
    }

    [[nodiscard]] ExitMask sides(Index cell) const {
        return with([=](const auto& cells) { return sides_of(cells, cell); });
    }
    [[nodiscard]] ExitMask exits(Index cell) const {
        return with([=](const auto& cells) { return cells.exits(cell); });
    }
    [[nodiscard]] Index neighbour(Index cell, Exit side) const {
        return with([=](const auto& cells) { return cells.neighbour(cell, side); });
    }
    [[nodiscard]] Exit way_back(Index cell, Exit side) const {
        return with([=](const auto& cells) { return cells.way_back(cell, side); });
    }

    [[nodiscard]] Size period() const {
        if (shape() == CellShape::square) return SquareCells::period();
        return shape() == CellShape::hex ? HexCells::period() : TriangleCells::period();
    }
    [[nodiscard]] Point beyond(Point at, Exit side) const {
        if (shape() == CellShape::square) return SquareCells::beyond(at, side);
        return shape() == CellShape::hex ? HexCells::beyond(at, side) : TriangleCells::beyond(at, side);
    }

    [[nodiscard]] WorldRect bounds() const {
        return with([](const auto& cells) { return cells.bounds(); });
    }
    [[nodiscard]] WorldPoint centre(Index cell) const {
        return with([=](const auto& cells) { return cells.centre(cell); });
    }
    [[nodiscard]] WallShape wall(Index cell, Exit side) const {
        return with([=](const auto& cells) { return cells.wall(cell, side); });
    }

    friend bool operator==(const AnyShape&, const AnyShape&) = default;

private:
    std::variant<SquareCells, HexCells, TriangleCells, PolarCells> cells_;
    Size size_;
};

/// The same cells as its base, which would choose a shape and fold the edges anew for every step. In a tiling, where a
/// cell's exits lead depends only on its kind: whether its column is the first, the last, even or odd, and its row
/// likewise. So one cell of each kind is asked beforehand.
class AnyPlane : public Wrapped<AnyShape> {
public:
    AnyPlane(AnyShape cells, Wrap edges) : Wrapped(cells, edges), rows_(cells.size()) {
        if (cells.shape() == CellShape::polar || !validate_size()) return;
        is_tiling_ = true;
        is_plain_square_ = cells.shape() == CellShape::square && edges == Wrap::none;
        for (const std::int32_t y : {0, 1, 2, size().height - 1}) {
            for (const std::int32_t x : {0, 1, 2, size().width - 1}) {
                const Index cell = index_of({x, y});
                if (cell != no_index) kinds_[kind_of(cell)] = asked(cell);
            }
        }
    }

    [[nodiscard]] WARREN_INLINE ExitMask exits(Index cell) const {
        return is_tiling_ ? kinds_[kind_of(cell)].exits : base().exits(cell);
    }
    [[nodiscard]] WARREN_INLINE Index neighbour(Index cell, Exit side) const {
        if (is_plain_square_) return rows_.neighbour(cell, side % SquareCells::max_exits);
        return is_tiling_ ? cell + kinds_[kind_of(cell)].strides[side] : base().neighbour(cell, side);
    }
    [[nodiscard]] WARREN_INLINE ExitMask exits_toward(Index cell, auto test) const {
        if (!is_tiling_) return detail::exits_toward(base(), cell, test);
        const Kind& kind = kinds_[kind_of(cell)];
        ExitMask found = 0;
        unrolled<exits_in_use>(
            [&](auto side) WARREN_INLINE_LAMBDA { found += ExitMask{test(cell + kind.strides[side])} << side; });
        return found & kind.exits;
    }

    friend bool operator==(const AnyPlane& a, const AnyPlane& b) {
        return a.base() == b.base() && a.wrap() == b.wrap();
    }

private:
    struct Kind {
        ExitMask exits = 0;
        /// 0 for an exit that it lacks.
        std::array<Index, max_exits> strides{};
    };

    [[nodiscard]] Kind asked(Index cell) const {
        Kind kind{Wrapped::exits(cell)};
        for_each_bit(kind.exits, [&](Exit side) { kind.strides[side] = Wrapped::neighbour(cell, side) - cell; });
        return kind;
    }

    [[nodiscard]] WARREN_INLINE std::size_t kind_of(Index cell) const {
        // Even 0, odd 1, first 2, last 3.
        const auto along = [](std::int32_t at, std::int32_t length) {
            return static_cast<unsigned>(at & 1) | unsigned{at == 0} * 2 | unsigned{at == length - 1} * 3;
        };
        const Point at = rows_.place_of(cell);
        return along(at.x, rows_.size().width) + 4 * along(at.y, rows_.size().height);
    }

    SquareCells rows_;  // Every tiling is numbered as these are.
    bool is_tiling_ = false;
    bool is_plain_square_ = false;  // Whose steps need not even the kind.
    std::array<Kind, 16> kinds_;
};

}  // namespace detail

/// Any shape with any of the adaptors, as `make_cells` builds it. Its cell numbers, exits and mazes are those of the
/// same combination spelled as a type, such as `Layered<Masked<HexCells>>`. A place has a layer even if there is one.
class AdaptedCells : public Layered<Masked<detail::AnyPlane>> {
public:
    using Layered::Layered;

    [[nodiscard]] CellShape shape() const { return base().base().base().shape(); }

    // Compiled once, not into every loop of every generator.
    [[nodiscard]] WARREN_NOINLINE ExitMask exits(Index cell) const { return Layered::exits(cell); }
    [[nodiscard]] WARREN_NOINLINE Index neighbour(Index cell, Exit side) const {
        return Layered::neighbour(cell, side);
    }
    [[nodiscard]] WARREN_NOINLINE ExitMask exits_toward(Index cell, auto test) const {
        return Layered::exits_toward(cell, test);
    }
    [[nodiscard]] WARREN_NOINLINE Exit way_back(Index cell, Exit side) const { return Layered::way_back(cell, side); }
};

/// A plain shape keeps its own type, which is faster.
using AnyCells = std::variant<SquareCells, HexCells, TriangleCells, PolarCells, AdaptedCells>;

}  // namespace warren
