// How a map is drawn for a browser: as SVG, or in pixels where SVG would be slow to paint.
#pragma once

#include <catalog/style.hpp>

#include <warren/io/detail/picture/canvas.hpp>

#include <cstdint>
#include <optional>

namespace catalog::studio {

using warren::detail::picture::Box;
using warren::detail::picture::Frame;

/// What was drawn.
struct Shot {
    Frame frame = {};
    /// Whether the bytes are rows of red, green, blue and alpha, and not SVG.
    bool is_pixels = false;
};

/// A Format for a Style to point to.
struct Screen : Format {
    Screen();

    /// A map of more cells or tiles is drawn in pixels.
    std::int64_t most_shapes = 0;
    /// The longer side that a picture in pixels aims for.
    double side = 0;
    /// The part of the plane to draw, for a close look at a map in pixels. Without it, the whole picture.
    std::optional<Box> window = {};
    /// Where `write` says what it drew.
    Shot* shot = nullptr;
};

}  // namespace catalog::studio
