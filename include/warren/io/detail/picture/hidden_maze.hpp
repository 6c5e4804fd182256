// A maze with its topology hidden, so that the code that draws it is compiled once.
#pragma once

#include <warren/io/any_cells.hpp>
#include <warren/maze/maze.hpp>
#include <warren/topology/weave_cells.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>

namespace warren::detail::picture {

/// Each is a set of a cell's exits.
struct CellSides {
    ExitMask sides = 0;
    ExitMask exits = 0;
    /// Openings included.
    ExitMask doors = 0;
};

class HiddenMaze {
public:
    HiddenMaze() = default;
    HiddenMaze(const HiddenMaze&) = delete;
    HiddenMaze& operator=(const HiddenMaze&) = delete;
    virtual ~HiddenMaze() = default;

    [[nodiscard]] virtual CellSides sides(Index cell) const = 0;
    [[nodiscard]] virtual ExitMask passages(Index cell) const = 0;
    [[nodiscard]] virtual Index neighbour(Index cell, Exit side) const = 0;
    [[nodiscard]] virtual Exit way_back(Index cell, Exit side) const = 0;
    [[nodiscard]] virtual Index layer(Index cell) const = 0;
    [[nodiscard]] virtual WorldPoint centre(Index cell) const = 0;
    [[nodiscard]] virtual WallShape wall(Index cell, Exit side) const = 0;
    /// Square cells only: the DoorMask of each square's walls along one row of a layer, 0 where it has no cell.
    virtual void read_squares(std::int32_t layer, std::int32_t y, std::span<std::uint8_t> row) const = 0;
};

template <class Cells>
concept PlainCells = std::same_as<Cells, SquareCells> || std::same_as<Cells, HexCells> ||
                     std::same_as<Cells, TriangleCells> || std::same_as<Cells, PolarCells>;

/// The built-in shape under the adaptors, if there is one.
template <Topology Cells>
std::optional<CellShape> shape_of(const Cells& cells) {
    if constexpr (std::same_as<Cells, AdaptedCells>) {
        return cells.shape();
    } else if constexpr (requires { cells.base().count(); }) {
        return shape_of(cells.base());
    } else {
        if (std::same_as<Cells, SquareCells> || std::same_as<Cells, WeaveCells>) return CellShape::square;
        if (std::same_as<Cells, HexCells>) return CellShape::hex;
        if (std::same_as<Cells, TriangleCells>) return CellShape::triangle;
        return std::same_as<Cells, PolarCells> ? std::optional{CellShape::polar} : std::nullopt;
    }
}

template <Topology Cells>
bool is_masked(const Cells& cells) {
    if constexpr (requires { cells.has_mask(); }) {
        return cells.has_mask();
    } else if constexpr (requires { cells.base().count(); }) {
        return is_masked(cells.base());
    } else {
        return false;
    }
}

template <class Cells>
concept SquarePlaces =
    std::same_as<typename Cells::Place, Point> || std::same_as<typename Cells::Place, OnLayer<Point>>;

template <ShapedTopology Cells>
class HiddenMazeOn final : public HiddenMaze {
public:
    explicit HiddenMazeOn(const Maze<Cells>& maze) : maze_(&maze) {}

    [[nodiscard]] CellSides sides(Index cell) const override {
        return {sides_of(cells(), cell), cells().exits(cell), maze_->doors_of(cell)};
    }
    [[nodiscard]] ExitMask passages(Index cell) const override { return maze_->passages(cell); }
    [[nodiscard]] Index neighbour(Index cell, Exit side) const override { return cells().neighbour(cell, side); }
    [[nodiscard]] Exit way_back(Index cell, Exit side) const override { return cells().way_back(cell, side); }
    [[nodiscard]] Index layer(Index cell) const override { return layer_of(cells(), cell); }
    [[nodiscard]] WorldPoint centre(Index cell) const override { return cells().centre(cell); }
    [[nodiscard]] WallShape wall(Index cell, Exit side) const override { return cells().wall(cell, side); }

    void read_squares([[maybe_unused]] std::int32_t on_layer, [[maybe_unused]] std::int32_t y,
                      [[maybe_unused]] std::span<std::uint8_t> row) const override {
        if constexpr (SquarePlaces<Cells>) {
            Point at{0, y};
            for (std::uint8_t& square : row) {
                const Index cell = cell_at(at, on_layer);
                square = cell == no_index ? 0 : static_cast<std::uint8_t>(~maze_->doors_of(cell) & 15U);
                ++at.x;
            }
        }
    }

private:
    [[nodiscard]] const Cells& cells() const { return maze_->topology(); }

    [[nodiscard]] Index cell_at(Point at, [[maybe_unused]] std::int32_t on_layer) const {
        if constexpr (std::same_as<typename Cells::Place, Point>) {
            return cells().index_of(at);
        } else {
            return cells().index_of({at, on_layer});
        }
    }

    const Maze<Cells>* maze_;
};

}  // namespace warren::detail::picture
