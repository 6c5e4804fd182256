// What a map is drawn on. SVG and pixels each implement it, so each kind of map is drawn once.
#pragma once

#include <warren/io/colour.hpp>
#include <warren/io/detail/picture/spot.hpp>

#include <cstdint>
#include <limits>
#include <string_view>

namespace warren::detail::picture {

enum class Nib : std::uint8_t {
    round,   ///< Lines with round ends.
    square,  ///< Lines whose square ends reach half their width past their points.
    fill,    ///< Solid shapes, grown by half the pen's width with round corners.
    mosaic,  ///< Solid shapes with hard edges, which meet without a seam.
};

struct Pen {
    /// What it draws, which SVG keeps as a class.
    std::string_view name = {};
    Colour colour = {};
    Nib nib = Nib::fill;
    /// In cells.
    double width = 0;
    std::uint8_t opacity = 255;

    [[nodiscard]] constexpr bool fills() const { return nib == Nib::fill || nib == Nib::mosaic; }

    friend constexpr bool operator==(const Pen&, const Pen&) = default;
};

enum class Align : std::uint8_t { centre, left };

struct Lettering {
    Colour colour = {};
    /// The font's size, in cells.
    double size = 0;
    /// The words are made to fit in this many cells.
    double width = std::numeric_limits<double>::max();
    Align align = Align::centre;

    friend constexpr bool operator==(Lettering, Lettering) = default;
};

/// Later shapes cover earlier ones. Filled shapes run clockwise, so that overlapping ones leave no hole.
class Canvas {
public:
    Canvas() = default;
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    virtual ~Canvas() = default;

    virtual void use(const Pen& pen) = 0;
    virtual void move_to(Spot to) = 0;
    virtual void line_to(Spot to) = 0;
    /// At most half a circle: clockwise if the radius is positive.
    virtual void arc_to(Spot to, double radius) = 0;
    /// One line, with its middle or left end on `at`. A pen has to be chosen again after it.
    virtual void write(Spot at, std::string_view words, Lettering lettering) = 0;

    void line(Spot from, Spot to) {
        move_to(from);
        line_to(to);
    }

    void box(Box area) {
        move_to(area.least);
        line_to({area.most.x, area.least.y});
        line_to(area.most);
        line_to({area.least.x, area.most.y});
    }

    void circle(Spot centre, double radius) {
        move_to(centre - Spot{radius, 0});
        arc_to(centre + Spot{radius, 0}, radius);
        arc_to(centre - Spot{radius, 0}, radius);
    }
};

/// The part of the plane that a picture shows, and its size in pixels.
struct Frame {
    Box view = {};
    /// Pixels a cell.
    double scale = 1;

    [[nodiscard]] std::int64_t width() const { return larger(nearest(view.width() * scale), std::int64_t{1}); }
    [[nodiscard]] std::int64_t height() const { return larger(nearest(view.height() * scale), std::int64_t{1}); }
};

}  // namespace warren::detail::picture
