// How a map is drawn for the page: as SVG, or in pixels where a browser would be slow to paint that.
#pragma once

#include <catalog/style.hpp>

#include <warren/io/detail/picture/canvas.hpp>

#include <cstdint>

namespace bridge {

using warren::detail::picture::Frame;

/// What a picture is for.
struct Screen {
    /// A map of more cells, rooms or tiles is drawn in pixels.
    std::int64_t most_shapes = 0;
    /// The longer side that a picture in pixels aims for.
    double side = 0;
};

inline constexpr Screen still{20'000, 2500};
inline constexpr Screen moving{5'000, 1200};
inline constexpr Screen thumbnail{3'000, 600};

/// Changes the format and scale of a style for SVG, if that map needs it.
void fit(catalog::Style& style, const warren::AnyMap& map, Screen screen);

/// The part of the plane that the map's picture shows.
[[nodiscard]] Frame frame_of(const warren::AnyMap& map, const catalog::Style& style);

}  // namespace bridge
