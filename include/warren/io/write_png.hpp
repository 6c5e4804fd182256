// A map as pixels, and as PNG.
#pragma once

#include <warren/io/detail/guarded.hpp>
#include <warren/io/detail/output.hpp>
#include <warren/io/detail/picture/composition.hpp>
#include <warren/io/detail/picture/pixel_canvas.hpp>
#include <warren/io/image.hpp>

#include <concepts>
#include <ostream>
#include <string>

namespace warren {
namespace detail::picture {

template <class Subject>
Result<Image> image_of(const Subject& subject, const PictureOptions& options) {
    if (std::same_as<Subject, MazeView> && options.scale == 1) {
        return make_error(ErrorCode::invalid_argument,
                          "picture: at a scale of 1 a maze is all wall; it needs 2 or more, or to be made into tiles");
    }
    const Result<Overlay> overlay = overlay_of(subject, options);
    WARREN_TRY(overlay);
    const Page page = page_of(subject, options);
    WARREN_TRY(require_image_size(page.frame.width(), page.frame.height()));
    PixelCanvas canvas{page.frame};
    compose(canvas, page, subject, *overlay, options);
    return canvas.finish();
}

inline Result<void> write_image(std::ostream& stream, const Result<Image>& image) {
    const Result<std::string> bytes = image.and_then(encode_png);
    WARREN_TRY(bytes);
    Output out{stream};
    out.put(*bytes);
    return out.finish();
}

}  // namespace detail::picture

/// Tells from a map's size alone, before it is made, that its image would be past `max_pixels`. The size is in tiles
/// or, for a maze, in cell widths. A picture that passes may still be too large by its legend or layers.
[[nodiscard]] inline Result<void> require_picture_fits(Size size, const PictureOptions& options = {},
                                                       bool is_maze = false) {
    namespace picture = detail::picture;
    const picture::Box box = picture::box_of(Rect::at({}, size));
    const picture::Frame frame =
        picture::frame_of(is_maze ? picture::extent_of_cells(box, true) : picture::extent_of_tiles(box), options);
    return detail::require_image_size(frame.width(), frame.height());
}

/// The picture that `write_svg` draws, of at most `max_pixels`. With `{.scale = n, .margin = false}` each square cell,
/// room or tile is exactly n by n pixels, and the first one's corner is the image's.
template <Picturable Map>
[[nodiscard]] Result<Image> rasterise(const Map& map, const PictureOptions& options = {}) {
    return detail::guarded("picture",
                           [&] { return detail::picture::image_of(detail::picture::subject_of(map), options); });
}

template <std::same_as<Document> Whole>
[[nodiscard]] Result<Image> rasterise(const Whole& document, const PictureOptions& options = {}) {
    return detail::picture::draw_document(
        document, options, [](const auto& map, const PictureOptions& named) { return rasterise(map, named); });
}

/// The stream must be binary. Any error but a failed stream comes before the first byte.
template <Picturable Map>
Result<void> write_png(std::ostream& stream, const Map& map, const PictureOptions& options = {}) {
    return detail::guarded("picture", [&] { return detail::picture::write_image(stream, rasterise(map, options)); });
}

template <std::same_as<Document> Whole>
Result<void> write_png(std::ostream& stream, const Whole& document, const PictureOptions& options = {}) {
    return detail::picture::draw_document(
        document, options, [&](const auto& map, const PictureOptions& named) { return write_png(stream, map, named); });
}

}  // namespace warren
