// The only file that reaches the writers of pictures. Leave it out for a smaller library.
#include "level.hpp"

#include <catalog/json.hpp>
#include <catalog/style.hpp>

namespace binding {
namespace {

Result<catalog::Style> style_for(const warren::Document& document, const char* format, const char* options) {
    WARREN_TRY(require_given(format, "the format"));
    const Result<catalog::Record> members = catalog::read_record(options == nullptr ? "{}" : options);
    WARREN_TRY(members);
    catalog::Request request{{"format", format}};
    for (const auto& [name, value] : *members) request.emplace(name, catalog::to_text(value));
    return catalog::Style::read(catalog::kind_of(document.map), request, {});
}

Result<std::string> picture_of(const warren::Document& document, const catalog::Style& style) {
    return bytes_of([&](std::ostream& stream) { return style.write(stream, document); });
}

}  // namespace
}  // namespace binding

using namespace binding;

const char* warren_picture(warren_level* level, const char* format, const char* options, size_t* size) {
    if (size != nullptr) *size = 0;
    return attempt(level, [&]() -> Result<const char*> {
        const Result<catalog::Style> style = style_for(level->document(), format, options);
        WARREN_TRY(style);
        auto bytes = picture_of(level->document(), *style);
        WARREN_TRY(bytes);
        level->picture = std::move(*bytes);
        if (size != nullptr) *size = level->picture.size();
        return level->picture.c_str();
    });
}

const warren_file* warren_picture_image(warren_level* level, const char* format, const char* options) {
    return attempt(level, [&]() -> Result<const warren_file*> {
        Result<catalog::Style> style = style_for(level->document(), format, options);
        WARREN_TRY(style);
        std::string name = style->image_name(level->document());
        if (name.empty()) return refusal("the format ", style->format->name, " has no image beside it");
        auto bytes = bytes_of([&](std::ostream& image) -> Result<void> {
            style->image = &image;
            WARREN_TRY(picture_of(level->document(), *style));
            return {};
        });
        WARREN_TRY(bytes);
        level->image_name = std::move(name);
        level->image_bytes = std::move(*bytes);
        level->image = {level->image_name.c_str(), level->image_bytes.data(), level->image_bytes.size()};
        return &level->image;
    });
}
