#include "screen.hpp"

#include <warren/io/write_png.hpp>

#include <algorithm>
#include <cmath>
#include <ostream>
#include <variant>

namespace bridge {
namespace {

using namespace warren;
namespace picture = warren::detail::picture;

picture::Extent extent_of(const AnyMap& map) {
    return std::visit([](const auto& held) { return picture::extent_of(picture::subject_of(held)); }, map);
}

/// The pixels of the PNG as a PPM file, since compressing them takes longer than the drawing.
Result<void> write_pixels(std::ostream& stream, const Document& document, const catalog::Style& style) {
    const Result<Image> image = rasterise(document, style.picture);
    WARREN_TRY(image);
    stream << "P6 " << image->size().width << ' ' << image->size().height << " 255\n";
    const auto colours = image->cells();
    stream.write(reinterpret_cast<const char*>(colours.data()), static_cast<std::streamsize>(colours.size_bytes()));
    return {};
}

constexpr catalog::Format pixels{
    .name = "ppm", .help = {}, .endings = {}, .mime = "image/x-portable-pixmap", .write = write_pixels};

}  // namespace

void fit(catalog::Style& style, const AnyMap& map, Screen screen) {
    // A room takes about as many shapes as this many cells do.
    const std::int64_t shapes_each = std::holds_alternative<RoomMap>(map) ? 20 : 1;
    if (shapes_each * std::visit([](const auto& held) { return node_count(held); }, map) <= screen.most_shapes) return;
    const picture::Extent extent = extent_of(map);
    const double suited = std::floor(screen.side / std::max(extent.box.width(), extent.box.height()));
    const double least = std::min(extent.least_scale, 2);
    style.picture.scale = static_cast<std::int32_t>(std::clamp<double>(suited, least, extent.scale));
    style.format = &pixels;
}

Frame frame_of(const AnyMap& map, const catalog::Style& style) {
    return picture::frame_of(extent_of(map), style.picture);
}

}  // namespace bridge
