// A maze of any topology as it lies in a picture: a graph of cell numbers, with its layers side by side.
#pragma once

#include <warren/io/detail/picture/hidden_maze.hpp>
#include <warren/io/detail/picture/spot.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>

namespace warren::detail::picture {

/// A WallShape in the picture.
struct Stroke {
    Spot from = {};
    Spot to = {};
    double radius = 0;

    [[nodiscard]] Spot middle() const {
        const WorldPoint halfway = warren::middle_of({{from.x, from.y}, {to.x, to.y}, radius});
        return {halfway.x, halfway.y};
    }
    /// Out of the cell, of length 1.
    [[nodiscard]] Spot outward() const { return right_of(from - to) * (1 / larger(length_of(to - from), 1e-9)); }
};

inline bool coincide(Spot a, Spot b) { return detail::coincide({a.x, a.y}, {b.x, b.y}); }

/// How far a slanted wall of that shape goes across and down. Every corner lies a whole number of these from 0,0.
inline Spot step_of(std::optional<CellShape> shape) {
    if (shape != CellShape::hex && shape != CellShape::triangle) return {1, 1};
    const WallShape slant = shape == CellShape::hex ? HexCells{1, 1}.wall(0, 1) : TriangleCells{1, 1}.wall(0, 1);
    return {slant.to.x - slant.from.x, slant.to.y - slant.from.y};
}

/// It refers to the maze that it was made from.
class MazeView {
public:
    template <ShapedTopology Cells>
    explicit MazeView(const Maze<Cells>& maze)
        : maze_(std::make_shared<const HiddenMazeOn<Cells>>(maze)),
          cells_(maze.cell_count()),
          ends_{maze.topology().index_of(maze.start()), maze.topology().index_of(maze.goal())},
          locks_(maze.locks()),
          openings_(maze.openings()),
          bounds_(bounds_of(maze.topology())),
          layers_(maze_->layer(maze.cell_count() - 1) + 1),
          may_jump_(!PlainCells<Cells>),
          has_holes_(is_masked(maze.topology())),
          has_rock_(maze.cell_count() > 1 &&
                    std::find(maze.masks().begin(), maze.masks().end(), 0) != maze.masks().end()) {
        if constexpr (SquarePlaces<Cells>) shape_ = shape_of(maze.topology());
        if constexpr (std::same_as<Cells, SquareCells>) plain_ = &maze;
        if constexpr (std::same_as<Cells, WeaveCells>) woven_ = &maze;
        const Spot step = step_of(shape_);
        const auto in_steps = [](double length, double each) { return std::ceil(length / each - 1e-6) * each; };
        pitch_ = {in_steps(bounds_.width + 2, step.x), in_steps(bounds_.height + 2, step.y)};
        top_ = layers_ == 1 ? 0 : in_steps(1, step.y);
        arrange(std::ceil(std::sqrt(2 * pitch_.y / pitch_.x * layers_)));
    }

    /// Puts at most that many layers in a row, and about as many in each.
    void arrange(double most_across) {
        const auto most = static_cast<Index>(std::clamp<double>(most_across, 1, layers_));
        const Index rows = (layers_ + most - 1) / most;
        across_ = (layers_ + rows - 1) / rows;
    }

    [[nodiscard]] Indices numbering() const { return cells_; }
    [[nodiscard]] Index start() const { return ends_.from; }
    [[nodiscard]] Index goal() const { return ends_.to; }
    [[nodiscard]] std::span<const Lock> locks() const { return locks_; }
    [[nodiscard]] std::span<const Opening> openings() const { return openings_; }

    template <CallableWith<Index> Visit>
    void for_each_neighbour(Index cell, Visit&& visit) const {
        for_each_bit(maze_->passages(cell), [&](Exit side) { visit(neighbour(cell, side)); });
    }

    /// The maze itself where it is on SquareCells, whose solver is faster.
    [[nodiscard]] const Maze<SquareCells>* plain() const { return plain_; }
    /// The maze itself where it has tunnels.
    [[nodiscard]] const Maze<WeaveCells>* woven() const { return woven_; }
    /// Empty for a topology of the user's.
    [[nodiscard]] std::optional<CellShape> shape() const { return shape_; }
    [[nodiscard]] bool has_holes() const { return has_holes_; }
    /// False where it is known that no passage `jumps`.
    [[nodiscard]] bool may_jump() const { return may_jump_; }

    /// Whether a cell has no door, as after `trim`. False for every cell unless `has_rock`.
    [[nodiscard]] bool is_rock(Index cell) const { return has_rock_ && sides(cell).doors == 0; }
    [[nodiscard]] bool has_rock() const { return has_rock_; }

    [[nodiscard]] Index layers() const { return layers_; }
    [[nodiscard]] Index layer(Index cell) const { return layers_ == 1 ? 0 : maze_->layer(cell); }
    [[nodiscard]] CellSides sides(Index cell) const { return maze_->sides(cell); }
    [[nodiscard]] Index neighbour(Index cell, Exit side) const { return maze_->neighbour(cell, side); }

    /// The exit of `from` that leads to `to`, if they are neighbours.
    [[nodiscard]] std::optional<Exit> exit_toward(Index from, Index to) const {
        for (ExitMask left = sides(from).exits; left != 0; left &= left - 1) {
            if (neighbour(from, lowest_bit(left)) == to) return lowest_bit(left);
        }
        return std::nullopt;
    }

    [[nodiscard]] Spot centre(Index cell) const { return placed(maze_->centre(cell), corner(layer(cell))); }
    [[nodiscard]] Stroke wall(Index cell, Exit side) const {
        const WallShape shape = maze_->wall(cell, side);
        const Spot origin = corner(layer(cell));
        return {placed(shape.from, origin), placed(shape.to, origin), shape.radius};
    }

    /// Whether an exit comes out elsewhere in the picture: on another layer, or at the opposite edge.
    [[nodiscard]] bool jumps(Index cell, Exit side) const {
        if (!may_jump_) return false;
        const Index next = neighbour(cell, side);
        const Exit back = maze_->way_back(cell, side);
        if ((sides(cell).sides >> side & sides(next).sides >> back & 1U) == 0) return true;
        return !coincide(wall(cell, side).from, wall(next, back).to);
    }

    /// From one layer to the next.
    [[nodiscard]] Spot pitch() const { return pitch_; }
    [[nodiscard]] Box box_of_layer(Index number) const {
        return {corner(number), corner(number) + Spot{bounds_.width, bounds_.height}};
    }
    /// It starts at 0,0, and leaves room for a caption above each of several layers.
    [[nodiscard]] Box box() const { return {{}, {box_of_layer(across_ - 1).most.x, box_of_layer(layers_ - 1).most.y}}; }

    /// Square cells only: one row of the whole picture, as `HiddenMaze::read_squares` gives it.
    void read_squares(std::int32_t y, std::span<std::uint8_t> row) const {
        std::fill(row.begin(), row.end(), std::uint8_t{0});
        const std::int64_t down = y - nearest(corner(0).y);
        if (down < 0) return;
        const std::int64_t first = down / nearest(pitch().y) * across_;
        for (std::int64_t number = first; number < smaller<std::int64_t>(first + across_, layers_); ++number) {
            const auto left = static_cast<std::size_t>((number - first) * nearest(pitch().x));
            maze_->read_squares(static_cast<std::int32_t>(number), static_cast<std::int32_t>(down % nearest(pitch().y)),
                                row.subspan(left, static_cast<std::size_t>(bounds_.width)));
        }
    }

private:
    [[nodiscard]] Spot corner(Index number) const {
        if (layers_ == 1) return {};
        const Index row = number / across_;
        return {number % across_ * pitch().x, top_ + row * pitch_.y};
    }
    [[nodiscard]] Spot placed(WorldPoint point, Spot origin) const {
        return origin + Spot{point.x - bounds_.x, point.y - bounds_.y};
    }

    std::shared_ptr<const HiddenMaze> maze_;
    const Maze<SquareCells>* plain_ = nullptr;
    const Maze<WeaveCells>* woven_ = nullptr;
    Indices cells_;
    Passage ends_;
    std::span<const Lock> locks_;
    std::span<const Opening> openings_;
    WorldRect bounds_;
    std::optional<CellShape> shape_;
    Spot pitch_;
    double top_ = 0;
    Index layers_;
    Index across_ = 1;
    bool may_jump_;
    bool has_holes_;
    bool has_rock_;
};

}  // namespace warren::detail::picture
