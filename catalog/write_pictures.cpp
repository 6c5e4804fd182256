// The formats that draw the map.
#include "style.hpp"

#include <warren/io/write_png.hpp>
#include <warren/io/write_svg.hpp>
#include <warren/io/write_text.hpp>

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

}  // namespace catalog
