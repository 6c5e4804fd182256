// The only file that opens any. Leave it out where there are none.
#include "recipes.hpp"

#include <catalog/json.hpp>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>

namespace binding {
namespace {

/// Windows would take plain `char`s to be in its own code page.
std::filesystem::path path_of(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

Result<std::string> bytes_in(const std::filesystem::path& path) {
    const auto refused = [&](const std::string& why) {
        const std::u8string name = path.u8string();
        return refusal("cannot read ", std::string(name.begin(), name.end()), ": ", why);
    };
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) return refused(failure.message());
    if (size > catalog::max_file_bytes) {
        return refused("it has more than " + std::to_string(catalog::max_file_bytes) + " bytes, the limit");
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream file{path, std::ios::binary};
    if (!file.read(bytes.data(), std::ssize(bytes))) return refused("it cannot be opened, or ends early");
    return bytes;
}

}  // namespace
}  // namespace binding

using namespace binding;

warren_level* warren_make_file(const char* path, const char* seed) {
    return new_level([&](warren_level& level) -> Result<bool> {
        WARREN_TRY(require_given(path, "the path"));
        const std::filesystem::path file = path_of(path);
        const Result<std::string> recipe = bytes_in(file);
        WARREN_TRY(recipe);
        const auto load = [&](const std::string& name) { return bytes_in(file.parent_path() / path_of(name)); };
        return take(level, make_documents(*recipe, seed, load));
    });
}
