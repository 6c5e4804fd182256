#include "tileset.hpp"

#include "inputs.hpp"

#include <warren/io/write_tiled.hpp>

#include <filesystem>
#include <optional>
#include <string_view>

namespace cli {
namespace {

/// From the header, which follows the signature in every PNG.
std::optional<warren::Size> size_of_png(std::string_view bytes) {
    if (!bytes.starts_with("\x89PNG") || bytes.size() < 24 || bytes.substr(12, 4) != "IHDR") return std::nullopt;
    const auto number_at = [&](std::size_t first) {
        std::uint32_t number = 0;
        for (const char byte : bytes.substr(first, 4)) number = number << 8U | static_cast<unsigned char>(byte);
        return static_cast<std::int32_t>(number);
    };
    return warren::Size{number_at(16), number_at(20)};
}

}  // namespace

warren::Result<void> write_tileset(Outputs& outputs, const std::string& file, const std::string& plain, bool shared) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(file, absent)) return outputs.write(file, plain);
    const warren::Result<std::string> kept = load_bytes(file);
    WARREN_TRY(kept);
    if (kept->empty()) return outputs.write(file, plain);

    const auto refused = [&](const auto&... fault) {
        return warren::make_error(warren::ErrorCode::impossible, "the tileset ", file, " is kept, but ", fault...,
                                  "; remove it, or name another with --tileset");
    };
    const std::optional<warren::Size> size = size_of_png(*kept);
    if (!size) return refused("is not a PNG");
    const warren::Size needed = size_of_png(plain).value_or(warren::Size{});
    if (*size == needed) return {};
    if (!shared && warren::tileset_png(size->height).value_or("") == *kept) return outputs.write(file, plain);
    return refused("it is ", *size, " pixels and --scale ", needed.height, " needs ", needed);
}

}  // namespace cli
