// A topology as data, for command lines, settings screens and documents.
#pragma once

#include <warren/io/any_cells.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren {

struct CellsSpec {
    CellShape shape = CellShape::square;
    /// In cells. N rings of polar cells are NxN. With a mask it may be left out, and is then the mask's.
    Size size = {};
    /// 1 or more.
    std::int32_t layers = 1;
    /// Not for polar cells.
    Wrap wrap = Wrap::none;
    /// Which places have a cell, on every layer. On polar cells each row is a ring, stretched round the circle.
    std::optional<BitGrid> mask = {};
    /// See MaskOptions.
    bool maze_per_piece = false;

    friend bool operator==(const CellsSpec&, const CellsSpec&) = default;
};

namespace detail {

/// Which of `count` equal parts holds the start of part `part` out of `parts`.
constexpr std::int32_t stretched(std::int32_t part, std::int32_t parts, std::int32_t count) {
    return static_cast<std::int32_t>(std::int64_t{part} * count / parts);
}

inline Result<Size> size_in(const CellsSpec& spec) {
    const bool is_polar = spec.shape == CellShape::polar;
    if (is_polar && spec.wrap != Wrap::none) {
        return make_error(ErrorCode::impossible, "maze: polar cells have no opposite edges to wrap");
    }
    if (is_polar && spec.size.width != spec.size.height) {
        return make_error(ErrorCode::invalid_argument, "maze: the size is ", spec.size,
                          ", but polar cells take one number, their rings");
    }
    if (!spec.mask) return spec.size;
    const Size drawn = spec.mask->size();
    WARREN_TRY(require_size("maze: the mask's size", drawn));
    const Size size{is_polar ? drawn.height : drawn.width, drawn.height};
    if (spec.size == Size{} || spec.size == size) return size;
    return make_error(ErrorCode::invalid_argument, "maze: the mask is ", drawn, ", but the size is ", spec.size);
}

inline AnyCells unvalidated_cells(const CellsSpec& spec, Size size) {
    const auto whole = [&] { return AnyPlane{AnyShape{spec.shape, size}, spec.wrap}; };
    if (spec.mask) {
        const auto keeps = [&](Point at) {
            if (spec.shape != CellShape::polar) return (*spec.mask)[at];
            return (*spec.mask)[{stretched(at.x, PolarCells::ring_length(at.y), spec.mask->size().width), at.y}];
        };
        return AdaptedCells{Masked{whole(), keeps, {.maze_per_piece = spec.maze_per_piece}}, spec.layers};
    }
    if (spec.layers != 1 || spec.wrap != Wrap::none) return AdaptedCells{Masked{whole()}, spec.layers};
    if (spec.shape == CellShape::square) return SquareCells{size};
    if (spec.shape == CellShape::hex) return HexCells{size};
    if (spec.shape == CellShape::triangle) return TriangleCells{size};
    return PolarCells{size.height};
}

/// A topology that a CellsSpec can describe, and whose places lie on one layer.
template <class T>
concept FlatCells = std::same_as<typename T::Place, Point> && requires(const T& cells) { spec_of(cells); };

}  // namespace detail

/// The cells, or why there are none. Visit them to make a maze, or see `generate` in generate_any.hpp.
[[nodiscard]] inline Result<AnyCells> make_cells(const CellsSpec& spec) {
    const Result<Size> size = detail::size_in(spec);
    WARREN_TRY(size);
    // Adapted cells take memory, so too many are refused before they are built. A mask may leave few enough.
    if (!spec.mask)
        WARREN_TRY(Layered(Wrapped{detail::AnyShape{spec.shape, *size}, spec.wrap}, spec.layers).validate_size());
    AnyCells cells = detail::unvalidated_cells(spec, *size);
    WARREN_TRY(std::visit([](const auto& held) { return held.validate_size(); }, cells));
    return cells;
}

// `spec_of` is the way back, for a built-in shape that is wrapped, then masked, then layered, or any part of that.

[[nodiscard]] inline CellsSpec spec_of(const SquareCells& cells) { return {CellShape::square, cells.size()}; }
[[nodiscard]] inline CellsSpec spec_of(const HexCells& cells) { return {CellShape::hex, cells.size()}; }
[[nodiscard]] inline CellsSpec spec_of(const TriangleCells& cells) { return {CellShape::triangle, cells.size()}; }
[[nodiscard]] inline CellsSpec spec_of(PolarCells cells) { return {CellShape::polar, {cells.rings(), cells.rings()}}; }

namespace detail {
[[nodiscard]] inline CellsSpec spec_of(const AnyShape& cells) { return {cells.shape(), cells.size()}; }
}  // namespace detail

template <detail::FlatCells Base>
[[nodiscard]] CellsSpec spec_of(const Wrapped<Base>& cells) {
    CellsSpec spec = spec_of(cells.base());
    spec.wrap = cells.wrap();
    return spec;
}

template <detail::FlatCells Base>
[[nodiscard]] CellsSpec spec_of(const Masked<Base>& cells) {
    CellsSpec spec = spec_of(cells.base());
    if (!cells.has_mask()) return spec;
    const bool is_polar = spec.shape == CellShape::polar;
    const std::int32_t width = is_polar ? PolarCells::ring_length(spec.size.height - 1) : spec.size.width;
    BitGrid mask{{width, spec.size.height}};
    for_each_point(mask.size(), [&](Point at) {
        const std::int32_t x = is_polar ? detail::stretched(at.x, width, PolarCells::ring_length(at.y)) : at.x;
        mask.set(at, cells.index_of({x, at.y}) != no_index);
    });
    spec.mask = std::move(mask);
    spec.maze_per_piece = cells.piece_count() > 1;
    return spec;
}

template <detail::FlatCells Base>
[[nodiscard]] CellsSpec spec_of(const Layered<Base>& cells) {
    CellsSpec spec = spec_of(cells.base());
    spec.layers = cells.layers();
    return spec;
}

}  // namespace warren
