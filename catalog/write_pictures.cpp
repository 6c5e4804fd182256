// The formats that draw the map.
#include "style.hpp"

#include <warren/io/write_png.hpp>
#include <warren/io/write_svg.hpp>
#include <warren/io/write_text.hpp>
#include <warren/io/write_tiled.hpp>
#include <warren/io/write_vtt.hpp>

#include <sstream>

namespace catalog {

Result<void> write_text(std::ostream& stream, const warren::Document& document, const Style& style) {
    return warren::write_text(stream, document, style.picture);
}

Result<void> write_svg(std::ostream& stream, const warren::Document& document, const Style& style) {
    return warren::write_svg(stream, document, style.picture);
}

Result<void> write_png(std::ostream& stream, const warren::Document& document, const Style& style) {
    return warren::write_png(stream, document, style.picture);
}

Result<void> write_tiled(std::ostream& stream, const warren::Document& document, const Style& style) {
    warren::TiledOptions options{.tileset = style.tileset_name};
    if (style.picture.scale != 0) options.scale = style.picture.scale;
    std::ostringstream unwanted;
    return warren::write_tiled(stream, style.tileset == nullptr ? unwanted : *style.tileset, document, options);
}

Result<void> write_vtt(std::ostream& stream, const warren::Document& document, const Style& style) {
    return warren::write_vtt(stream, document, {.scale = style.picture.scale});
}

}  // namespace catalog
