// A route through a maze, as a line.
#pragma once

#include <warren/io/detail/picture/maze_lines.hpp>
#include <warren/io/detail/picture/symbols.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>

namespace warren::detail::picture {

class RoutePen {
public:
    RoutePen(Canvas& canvas, const MazeView& maze) : trail_(canvas), maze_(&maze) {}

    /// In by the entrance and out by the exit, where the maze has them.
    void draw(std::span<const Index> route) {
        if (route.empty()) return;
        const auto way_in = route.front() == maze_->start() ? opening_of(*maze_, route.front()) : std::nullopt;
        const auto way_out = route.back() == maze_->goal() ? opening_of(*maze_, route.back()) : std::nullopt;
        enter(route.front(), way_in ? way_in->middle() : maze_->centre(route.front()));
        for (std::size_t next = 1; next < route.size(); ++next) take({route[next - 1], route[next]});
        go_within(route.back(), maze_->centre(route.back()));
        if (way_out) go_to(way_out->middle());
        trail_.finish();
    }

private:
    void go_to(Spot to, double radius = 0) { trail_.go_to(at_ = to, radius); }

    void enter(Index cell, Spot by) {
        trail_.jump_to(by);
        go_to(maze_->centre(cell));
    }

    void take(Passage step) {
        const Spot end = maze_->centre(step.to);
        if (maze_->plain() != nullptr && dot(end - at_, end - at_) <= 1) return go_to(end);
        const std::optional<Exit> side = maze_->exit_toward(step.from, step.to);
        const Spot door = threshold(*maze_, step);
        if (!side || maze_->jumps(step.from, *side)) {
            go_within(step.from, door);
            return enter(step.to, threshold(*maze_, {step.to, step.from}));
        }
        const bool is_polar = maze_->shape() == CellShape::polar;
        go_within(step.from, is_polar ? on_ring(step.from, door) : door);
        go_to(is_polar ? on_ring(step.to, door) : end);
    }

    [[nodiscard]] Spot hub(Index cell) const { return maze_->box_of_layer(maze_->layer(cell)).centre(); }
    [[nodiscard]] double ring_radius(Index cell) const {
        return std::round(2 * length_of(maze_->centre(cell) - hub(cell))) / 2;
    }

    /// The spot on the middle line of a polar cell's ring that is in line with a door.
    [[nodiscard]] Spot on_ring(Index cell, Spot door) const {
        const Spot spoke = door - hub(cell);
        return hub(cell) + spoke * (ring_radius(cell) / length_of(spoke));
    }

    /// In a polar cell, along its ring.
    void go_within(Index cell, Spot to) {
        if (coincide(at_, to)) return;
        if (maze_->shape() != CellShape::polar) return go_to(to);
        const bool is_clockwise = dot(right_of(at_ - hub(cell)), to - at_) > 0;
        go_to(to, is_clockwise ? ring_radius(cell) : -ring_radius(cell));
    }

    Trail trail_;
    const MazeView* maze_;
    Spot at_;
};

}  // namespace warren::detail::picture
