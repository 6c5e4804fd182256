// The marks that look the same on every kind of map.
#pragma once

#include <warren/io/detail/picture/canvas.hpp>
#include <warren/io/detail/picture/overlay.hpp>
#include <warren/io/detail/picture/printable.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace warren::detail::picture {

/// A canvas, and what every part of a drawing needs beside it.
struct Easel {
    Canvas& canvas;
    const Overlay& overlay;
    const PictureOptions& options;
    Theme theme;
    /// Pixels a cell.
    double scale;

    /// A line's width, made an even number of pixels so that it is sharp where it straddles a cell's edge.
    [[nodiscard]] double sharp(double width) const {
        return static_cast<double>(larger(2 * nearest(width * scale / 2), std::int64_t{1})) / scale;
    }
};

/// A disc with a white rim, which shows on any ground.
inline void draw_disc(Canvas& canvas, std::string_view name, Spot at, double radius, Colour colour) {
    canvas.use({"rim", colours::white});
    canvas.circle(at, radius * 1.22);
    canvas.use({name, colour});
    canvas.circle(at, radius);
}

inline void draw_token(Canvas& canvas, Spot at, double size, Token token) {
    draw_disc(canvas, "token", at, 0.36 * size, token_colour(token));
    canvas.write(at, std::string{token.letter}, {colours::white, 0.56 * size});
}

/// A padlock about `size` high.
inline void draw_lock(Canvas& canvas, Spot at, double size, Index lock) {
    const auto point = [&](double x, double y) { return at + Spot{x, y} * size; };
    for (const double rim : {0.14, 0.0}) {
        const Pen pen{rim > 0 ? "rim" : "lock", rim > 0 ? colours::white : accent(lock)};
        canvas.use({pen.name, pen.colour, Nib::round, (0.13 + rim) * size});
        canvas.line(point(-0.21, -0.1), point(-0.21, -0.26));
        canvas.arc_to(point(0.21, -0.26), 0.21 * size);
        canvas.line_to(point(0.21, -0.1));
        canvas.use({pen.name, pen.colour, Nib::fill, (0.16 + rim) * size});
        canvas.box({point(-0.3, -0.1), point(0.3, 0.36)});
    }
    canvas.write(point(0, 0.13), std::string{lock_letter(lock)}, {colours::white, 0.56 * size});
}

/// A key about `size` long.
inline void draw_key(Canvas& canvas, Spot at, double size, Index lock) {
    const auto point = [&](double x, double y) { return at + Spot{x, y} * size; };
    for (const double rim : {0.14, 0.0}) {
        const Pen pen{rim > 0 ? "rim" : "key", rim > 0 ? colours::white : accent(lock)};
        canvas.use({pen.name, pen.colour, Nib::round, (0.14 + rim) * size});
        canvas.line(point(0, 0), point(0.52, 0));
        canvas.line_to(point(0.52, 0.2));
        canvas.line(point(0.31, 0), point(0.31, 0.16));
        canvas.use(pen);
        canvas.circle(point(-0.2, 0), (0.35 + rim / 2) * size);
    }
    canvas.write(point(-0.2, -0.04), std::string{key_letter(lock)}, {colours::white, 0.5 * size});
}

/// Takes nodes a block at a time and each shade in turn, so that few pens are needed and little memory.
template <CallableWith<Index> Outline>
void draw_heat(const Easel& easel, Pen pen, Outline&& outline) {
    constexpr Index block = 1U << 16U;
    const Index count = count_of(easel.overlay.shades);
    std::array<std::vector<Index>, shade_count + 1> by_shade;
    for (Index first = 0; first < count; first += block) {
        for (auto& nodes : by_shade) nodes.clear();
        for (Index node = first; node < smaller(first + block, count); ++node) {
            by_shade[easel.overlay.shades[node]].push_back(node);
        }
        for (unsigned shade = 1; shade <= shade_count; ++shade) {
            pen.colour = easel.theme.heat(shade);
            easel.canvas.use(pen);
            for (const Index node : by_shade[shade]) outline(node);
        }
    }
}

/// A line through points, with one segment for each straight stretch and for each gentle arc.
class Trail {
public:
    explicit Trail(Canvas& canvas) : canvas_(&canvas) {}

    void jump_to(Spot to) {
        finish();
        canvas_->move_to(to);
        corner_ = end_ = to;
    }
    /// With a radius it goes along an arc, as `Canvas::arc_to` does.
    void go_to(Spot to, double radius = 0) {
        if (to.x == end_.x && to.y == end_.y && pending_) return;
        // Rounding moves the middle of an arc further the nearer it comes to half a circle.
        const bool goes_on =
            radius == 0 ? continues(end_ - corner_, to - end_) : dot(to - corner_, to - corner_) < radius * radius;
        if (!goes_on || radius != radius_) finish();
        end_ = to;
        radius_ = radius;
        pending_ = true;
    }
    void finish() {
        if (pending_ && radius_ == 0) canvas_->line_to(end_);
        if (pending_ && radius_ != 0) canvas_->arc_to(end_, radius_);
        corner_ = end_;
        pending_ = false;
    }

private:
    Canvas* canvas_;
    Spot corner_;
    Spot end_;
    double radius_ = 0;
    bool pending_ = false;
};

/// The start and the goal, each about `size` across.
template <CallableWith<Index> Centre>
void draw_ends(const Easel& easel, double size, Centre&& centre) {
    const Overlay& overlay = easel.overlay;
    if (overlay.goal != no_index) draw_disc(easel.canvas, "goal", centre(overlay.goal), 0.38 * size, colours::goal);
    if (overlay.start != no_index) draw_disc(easel.canvas, "start", centre(overlay.start), 0.38 * size, colours::start);
}

/// The keys and the user's tokens and marks, each about `size` across.
template <CallableWith<Index> Centre>
void draw_tokens(const Easel& easel, double size, Centre&& centre) {
    const Overlay& overlay = easel.overlay;
    for (Index lock = 0; lock < overlay.locks.size(); ++lock) {
        draw_key(easel.canvas, centre(overlay.locks[lock].key), size, lock);
    }
    for (const Token token : easel.options.tokens) draw_token(easel.canvas, centre(token.place), size, token);
    for (const Index node : easel.options.marks)
        draw_disc(easel.canvas, "mark", centre(node), 0.3 * size, colours::mark);
}

/// Equal labels get equal colours, in the order in which they first appear.
class LabelColours {
public:
    Colour operator()(std::string_view label) {
        return accent(numbers_.try_emplace(label, count_of(numbers_)).first->second);
    }

private:
    std::map<std::string_view, Index> numbers_;
};

}  // namespace warren::detail::picture
