// An answer is JSON, a 0, and then any bytes. It lasts as a picture does.
#pragma once

#include <bindings/c/src/level.hpp>
#include <catalog/json.hpp>
#include <catalog/style.hpp>

#include <nlohmann/json.hpp>

#include <concepts>
#include <cstddef>
#include <sstream>

namespace binding::studio {

using nlohmann::json;

inline Result<catalog::Style> style_of(const warren_level& level, const char* format, const char* options) {
    const Result<catalog::Record> members = catalog::read_record(options);
    WARREN_TRY(members);
    catalog::Request request{{"format", format}};
    for (const auto& [name, value] : *members) request.emplace(name, catalog::to_text(value));
    return catalog::Style::read(catalog::kind_of(level.document().map), request, {});
}

/// `work(bytes)` gives the JSON.
template <std::invocable<std::ostream&> Work>
const char* answer(warren_level* level, size_t* size, const Work& work) {
    return attempt(level, [&]() -> Result<const char*> {
        std::ostringstream bytes;
        const Result<json> head = work(bytes);
        WARREN_TRY(head);
        level->picture = head->dump(-1, ' ', false, json::error_handler_t::replace) + '\0' + bytes.str();
        *size = level->picture.size();
        return level->picture.c_str();
    });
}

}  // namespace binding::studio
