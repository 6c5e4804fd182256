#include "screen.hpp"

#include <warren/io/write_png.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstring>
#include <ostream>
#include <string>

namespace catalog::studio {
namespace {

using namespace warren;
using namespace warren::detail::picture;

/// A room takes about as many shapes as this many cells do.
constexpr std::int64_t shapes_a_room = 20;
/// Pixels a cell. With fewer, a wall leaves no room for a corridor.
constexpr double least_cell_scale = 2;

double scale_for(const Box& box, const Extent& extent, const Screen& screen) {
    const double suited = std::floor(screen.side / std::max(box.width(), box.height()));
    return std::clamp<double>(suited, extent.is_underground ? 1 : least_cell_scale, 2 * extent.scale);
}

/// On whole pixels, and within the map.
Frame frame_of_window(const Box& window, const Extent& extent, const Screen& screen) {
    const double scale = scale_for(window, extent, screen);
    const Box map = extent.box.grown(extent.margin / 2);
    const auto placed = [&](Spot spot) {
        return Spot{std::round(std::clamp(spot.x, map.least.x, map.most.x) * scale) / scale,
                    std::round(std::clamp(spot.y, map.least.y, map.most.y) * scale) / scale};
    };
    return {{placed(window.least), placed(window.most)}, scale};
}

void write_pixels(std::ostream& stream, const Image& image) {
    constexpr std::size_t pixel_bytes = 4;
    std::string row(static_cast<std::size_t>(image.size().width) * pixel_bytes, '\xff');
    for (std::int32_t y = 0; y < image.size().height; ++y) {
        for (std::int32_t x = 0; x < image.size().width; ++x) {
            std::memcpy(&row[static_cast<std::size_t>(x) * pixel_bytes], &image[Point{x, y}], sizeof(Colour));
        }
        stream << row;
    }
}

template <class Subject>
Result<void> shoot(std::ostream& stream, const Subject& map, PictureOptions options, const Screen& screen) {
    const std::int64_t shapes = (std::same_as<Subject, RoomMap> ? shapes_a_room : 1) * node_count(map);
    if (shapes <= screen.most_shapes) {
        *screen.shot = {page_of(map, options).frame, false};
        return {};
    }
    const Extent extent = extent_of(map);
    options.scale = static_cast<std::int32_t>(std::min<double>(scale_for(extent.box, extent, screen), extent.scale));
    const Page page = screen.window ? Page{frame_of_window(*screen.window, extent, screen)} : page_of(map, options);
    WARREN_TRY(warren::detail::require_image_size(page.frame.width(), page.frame.height()));
    const Result<Overlay> overlay = overlay_of(map, options);
    WARREN_TRY(overlay);
    PixelCanvas canvas{page.frame};
    compose(canvas, page, map, *overlay, options);
    write_pixels(stream, canvas.finish());
    *screen.shot = {page.frame, true};
    return {};
}

Result<void> write_for_screen(std::ostream& stream, const Document& document, const Style& style) {
    const auto& screen = static_cast<const Screen&>(*style.format);
    WARREN_TRY(draw_document(document, style.picture, [&](const auto& map, const PictureOptions& options) {
        return shoot(stream, subject_of(map), options, screen);
    }));
    return screen.shot->is_pixels ? Result<void>{} : catalog::write_svg(stream, document, style);
}

}  // namespace

Screen::Screen() : Format{} { write = write_for_screen; }

}  // namespace catalog::studio
