// The formats that list the map's parts.
#include "style.hpp"

#include <warren/io/write_dot.hpp>
#include <warren/io/write_json.hpp>

namespace catalog {

Result<void> write_json(std::ostream& stream, const warren::Document& document, const Style& /*style*/) {
    return warren::write_json(stream, document);
}

Result<void> write_dot(std::ostream& stream, const warren::Document& document, const Style& /*style*/) {
    return warren::write_dot(stream, document);
}

}  // namespace catalog
