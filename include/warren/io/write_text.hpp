// A map as text, for a terminal or a file.
#pragma once

#include <warren/io/detail/guarded.hpp>
#include <warren/io/detail/picture/subject.hpp>
#include <warren/io/detail/text/text_maze.hpp>
#include <warren/io/detail/text/text_rooms.hpp>
#include <warren/io/detail/text/text_tiles.hpp>

#include <concepts>
#include <ostream>

namespace warren {
namespace detail::picture {

template <class Subject>
Result<void> write_text_of(std::ostream& stream, const Subject& subject, const PictureOptions& options) {
    const Result<Overlay> overlay = overlay_of(subject, options);
    WARREN_TRY(overlay);
    Output out{stream};
    Sheet sheet{out, options.colour};
    return print(sheet, subject, *overlay, options);
}

}  // namespace detail::picture

/// Writes UTF-8, or ASCII for a tile map, a band of rows at a time. Any error but a failed stream comes before the
/// first byte.
template <Picturable Map>
Result<void> write_text(std::ostream& stream, const Map& map, const PictureOptions& options = {}) {
    return detail::guarded(
        "picture", [&] { return detail::picture::write_text_of(stream, detail::picture::subject_of(map), options); });
}

template <std::same_as<Document> Whole>
Result<void> write_text(std::ostream& stream, const Whole& document, const PictureOptions& options = {}) {
    return detail::picture::draw_document(document, options, [&](const auto& map, const PictureOptions& named) {
        return write_text(stream, map, named);
    });
}

}  // namespace warren
