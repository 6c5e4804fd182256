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
#include <memory>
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
/// likewise. So one cell of each kind is asked beforehand. Each cell's kind takes a byte, which copies share.
class AnyPlane : public Wrapped<AnyShape> {
public:
    AnyPlane(AnyShape cells, Wrap edges) : Wrapped(cells, edges), has_six_sides_(cells.shape() == CellShape::hex) {
        if (cells.shape() == CellShape::polar || !validate_size()) return;
        sort_into_kinds();
        for (const std::int32_t y : {0, 1, 2, size().height - 1}) {
            for (const std::int32_t x : {0, 1, 2, size().width - 1}) {
                const Index cell = index_of({x, y});
                if (cell != no_index) kinds_[kind_numbers_.get()[cell]] = asked(cell);
            }
        }
        is_plain_square_ = cells.shape() == CellShape::square && edges == Wrap::none;
        for_each_bit(sides(0), [&](Exit side) {
            ways_back_[side] = Wrapped::way_back(0, side);
            if (is_plain_square_) square_strides_[side] = base().neighbour(0, side);
        });
    }

    [[nodiscard]] WARREN_INLINE ExitMask exits(Index cell) const {
        return is_polar() ? polar_exits(cell) : kind_of(cell).exits;
    }
    /// The exits of stairs may be asked for too, and lead to the cell itself.
    [[nodiscard]] WARREN_INLINE Index neighbour(Index cell, Exit side) const {
        if (is_plain_square_) return cell + square_strides_[side];
        return is_polar() ? polar_neighbour(cell, side) : cell + kind_of(cell).strides[side];
    }
    [[nodiscard]] WARREN_INLINE Exit way_back(Index cell, Exit side) const {
        return is_polar() ? polar_way_back(cell, side) : ways_back_[side];
    }
    [[nodiscard]] WARREN_INLINE ExitMask exits_toward(Index cell, auto test) const {
        if (is_polar()) return polar_exits_toward(cell, test);
        const Kind& kind = kind_of(cell);
        const auto passes = [&](Exit side)
                                WARREN_INLINE_LAMBDA { return ExitMask{test(cell + kind.strides[side])} << side; };
        ExitMask found = passes(0) + passes(1) + passes(2) + passes(3);
        if (has_six_sides_) found += passes(4) + passes(5);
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

    void sort_into_kinds() {
        const auto along = [](std::int32_t at, std::int32_t length) {
            constexpr std::int32_t first = 2;  // After even and odd.
            constexpr std::int32_t last = 3;
            if (at == length - 1) return last;
            return at == 0 ? first : at % 2;
        };
        const auto numbers = std::allocate_shared<Buffer<std::uint8_t>>(Allocator<Buffer<std::uint8_t>>{}, count());
        for_each_point(size(), [next = numbers->data(), along, whole = size()](Point at) mutable {
            *next++ = static_cast<std::uint8_t>(along(at.x, whole.width) + 4 * along(at.y, whole.height));
        });
        kind_numbers_ = {numbers, numbers->data()};
    }

    [[nodiscard]] Kind asked(Index cell) const {
        Kind kind{Wrapped::exits(cell)};
        for_each_bit(kind.exits, [&](Exit side) { kind.strides[side] = Wrapped::neighbour(cell, side) - cell; });
        return kind;
    }

    [[nodiscard]] WARREN_INLINE const Kind& kind_of(Index cell) const { return kinds_[kind_numbers_.get()[cell]]; }

    // Polar cells have no kinds. Their sums are compiled once, not into every loop of every generator.
    [[nodiscard]] bool is_polar() const { return kind_numbers_ == nullptr; }
    [[nodiscard]] WARREN_NOINLINE ExitMask polar_exits(Index cell) const { return base().exits(cell); }
    [[nodiscard]] WARREN_NOINLINE static Index polar_neighbour(Index cell, Exit side) {
        return side < PolarCells::max_exits ? PolarCells::neighbour(cell, side) : cell;
    }
    [[nodiscard]] WARREN_NOINLINE static Exit polar_way_back(Index cell, Exit side) {
        return side < PolarCells::max_exits ? PolarCells::way_back(cell, side) : side;
    }
    [[nodiscard]] WARREN_NOINLINE ExitMask polar_exits_toward(Index cell, auto test) const {
        return asking_each_exit(PolarCells{size().height}, cell, test);
    }

    std::shared_ptr<const std::uint8_t> kind_numbers_;  // By cell.
    bool has_six_sides_;
    bool is_plain_square_ = false;  // Whose steps need not even the kind.
    std::array<Index, max_exits> square_strides_{};
    std::array<Kind, 16> kinds_;
    std::array<Exit, max_exits> ways_back_{};
};

}  // namespace detail

/// Any shape with any of the adaptors, as `make_cells` builds it. Its cell numbers, exits and mazes are those of the
/// same combination spelled as a type, such as `Layered<Masked<HexCells>>`. A place has a layer even if there is one.
class AdaptedCells : public Layered<Masked<detail::AnyPlane>> {
public:
    AdaptedCells(Masked<detail::AnyPlane> cells, std::int32_t layer_count) : Layered(std::move(cells), layer_count) {
        climbs_[up] = layer_size();
        climbs_[down] = 0U - layer_size();
    }

    [[nodiscard]] CellShape shape() const { return base().base().base().shape(); }

    // Whether an exit is stairs is a toss-up, so these two answer without asking.
    [[nodiscard]] WARREN_INLINE Index neighbour(Index cell, Exit side) const {
        const Index here = in_base(cell);
        return cell - here + base().neighbour(here, side) + climbs_[side];
    }
    [[nodiscard]] WARREN_INLINE Exit way_back(Index cell, Exit side) const {
        return detail::blend(side >= up, up + down - side, base().way_back(in_base(cell), side));
    }
    /// Compiled once, not into every loop of every generator.
    [[nodiscard]] WARREN_NOINLINE ExitMask exits_toward(Index cell, auto test) const {
        return Layered::exits_toward(cell, test);
    }

private:
    std::array<Index, max_exits> climbs_{};  // What each exit adds to a cell's number by changing its layer.
};

/// A plain shape keeps its own type, which is faster.
using AnyCells = std::variant<SquareCells, HexCells, TriangleCells, PolarCells, AdaptedCells>;

}  // namespace warren
