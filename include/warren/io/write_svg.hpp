// A map as SVG.
#pragma once

#include <warren/io/detail/guarded.hpp>
#include <warren/io/detail/picture/composition.hpp>
#include <warren/io/detail/picture/svg_canvas.hpp>

#include <concepts>
#include <ostream>

namespace warren {
namespace detail::picture {

template <class Subject>
Result<void> write_svg_of(std::ostream& stream, const Subject& subject, const PictureOptions& options) {
    const Result<Overlay> overlay = overlay_of(subject, options);
    WARREN_TRY(overlay);
    const Page page = page_of(subject, options);
    Output out{stream};
    SvgCanvas canvas{out, page.frame, options.title};
    compose(canvas, page, subject, *overlay, options);
    return canvas.finish();
}

}  // namespace detail::picture

/// Streams a picture that has its own background and needs no style sheet or script. Any error but a failed stream
/// comes before the first byte.
template <Picturable Map>
Result<void> write_svg(std::ostream& stream, const Map& map, const PictureOptions& options = {}) {
    return detail::guarded(
        "picture", [&] { return detail::picture::write_svg_of(stream, detail::picture::subject_of(map), options); });
}

template <std::same_as<Document> Whole>
Result<void> write_svg(std::ostream& stream, const Whole& document, const PictureOptions& options = {}) {
    return detail::picture::draw_document(
        document, options, [&](const auto& map, const PictureOptions& named) { return write_svg(stream, map, named); });
}

}  // namespace warren
