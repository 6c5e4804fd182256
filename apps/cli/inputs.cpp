#include "inputs.hpp"

#include "outputs.hpp"
#include "tasks.hpp"

#include <warren/io/read_map.hpp>
#include <warren/io/read_mask.hpp>
#include <warren/io/tmx.hpp>
#include <warren/io/to_prefab.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <concepts>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>

namespace cli {
namespace {

using warren::ErrorCode;
using warren::Result;

/// What the readers take, and so the most worth reading of something endless.
constexpr std::size_t most_bytes = INT32_MAX;

Result<std::string> read_all(const std::string& name) {
    const auto close = [](std::FILE* file) { static_cast<void>(file == stdin || std::fclose(file) == 0); };
    const std::unique_ptr<std::FILE, decltype(close)> file{name == "-" ? stdin : std::fopen(name.c_str(), "rb")};
    if (!file) return warren::make_error(ErrorCode::invalid_file, std::strerror(errno));
    const auto too_long = [] { return warren::make_error(ErrorCode::too_large, "it is over the limit of 2 GiB"); };

    std::string bytes;
    std::error_code unknown;
    const std::uintmax_t expected = name == "-" ? 0 : std::filesystem::file_size(name, unknown);
    if (!unknown && expected > most_bytes) return too_long();
    if (!unknown) bytes.reserve(static_cast<std::size_t>(expected));
    std::string piece(std::size_t{1} << 16U, '\0');
    while (const std::size_t length = std::fread(piece.data(), 1, piece.size(), file.get())) {
        if (bytes.size() + length > most_bytes) return too_long();
        bytes.append(piece, 0, length);
    }
    if (std::ferror(file.get()) != 0) return warren::make_error(ErrorCode::invalid_file, std::strerror(errno));
    return bytes;
}

template <std::invocable<std::string_view> Read>
std::invoke_result_t<Read, std::string_view> load(const std::string& name, const Read& read) {
    const Result<std::string> bytes = load_bytes(name);
    WARREN_TRY(bytes);
    auto loaded = read(*bytes);
    if (!loaded) return in_file(name, loaded.error());
    return loaded;
}

Result<LoadedMap> one_map(std::string_view bytes, const warren::ReadOptions& options) {
    const bool is_xml = warren::detect_map_format(bytes).value_or({}) == warren::MapFormat::tmx;
    return is_xml ? warren::read_tmx(bytes, options) : warren::read_map_file(bytes, options);
}

Result<std::vector<LoadedMap>> all_maps(std::string_view bytes, const warren::ReadOptions& options) {
    std::vector<LoadedMap> maps;
    Result<LoadedMap> first = one_map(bytes, options);
    if (first) {
        maps.push_back(std::move(*first));
        return maps;
    }
    if (first.error().message().find("more follows the end") == std::string::npos) return first.error();
    Result<std::vector<warren::Document>> documents = warren::read_documents(bytes);
    WARREN_TRY(documents);
    for (warren::Document& document : *documents) maps.push_back(warren::to_map_file(std::move(document)));
    return maps;
}

/// It takes no options, so its walls are on the layer that warren marks or else the one called "walls".
Result<std::string> text_of_tiled(std::string_view bytes, const std::string& name, bool is_sample) {
    Result<LoadedMap> drawn = one_map(bytes, {});
    if (!drawn && drawn.error().message().find("give wall_layer") != std::string::npos) {
        drawn = one_map(bytes, {.wall_layer = "walls"});
        if (!drawn && drawn.error().message().find("wall_layer is") != std::string::npos) {
            return warren::make_error(ErrorCode::invalid_file, R"(the walls must be on one layer called "walls")");
        }
    }
    WARREN_TRY(drawn);
    if (is_sample) return warren::to_sample(*drawn);
    return warren::to_prefab(*drawn, std::filesystem::path{name}.stem().string()).and_then(warren::prefab_text);
}

}  // namespace

Result<warren::ReadOptions> take_read_options(Arguments& arguments) {
    using warren::ReadOptions;
    ReadOptions options;
    for (const auto& [name, member] : {std::pair{"wall-letters", &ReadOptions::wall_letters},
                                       {"floor-letters", &ReadOptions::floor_letters},
                                       {"start-letter", &ReadOptions::start_letter},
                                       {"goal-letter", &ReadOptions::goal_letter},
                                       {"wall-layer", &ReadOptions::wall_layer}}) {
        const std::optional<std::string> value = arguments.take(name);
        if (value == "") return catalog::usage_error(fmt::format("--{} is empty", name));
        options.*member = value.value_or("");
    }
    return options;
}

warren::Error in_file(const std::string& name, const warren::Error& error) {
    std::string message = error.message();
    for (const char* option : {"wall_letters", "floor_letters", "start_letter", "goal_letter", "wall_layer",
                               "wall_terrain", "floor_terrain"}) {
        message = catalog::replaced(std::move(message), option, "--" + catalog::dashed(option));
    }
    return warren::make_error(ErrorCode::invalid_file, shown_name(name), ": ", message);
}

Result<std::string> load_bytes(const std::string& name) {
    Outputs::protect(name);
    Result<std::string> bytes = read_all(name);
    if (bytes) return bytes;
    return warren::make_error(ErrorCode::invalid_file, "cannot read ", shown_name(name), ": ", bytes.error().message());
}

Result<std::vector<LoadedMap>> load_maps(const std::string& name, const warren::ReadOptions& options) {
    return load(name, [&](std::string_view bytes) { return all_maps(bytes, options); });
}

Result<std::string> load_drawing(const std::string& name, bool is_sample) {
    return load(name, [&](std::string_view bytes) -> Result<std::string> {
        const warren::MapFormat format = warren::detect_map_format(bytes).value_or({});
        if (format != warren::MapFormat::tiled && format != warren::MapFormat::tmx) return std::string{bytes};
        return text_of_tiled(bytes, name, is_sample);
    });
}

Result<std::vector<warren::Scenario>> load_scenarios(const std::string& name) {
    return load(name, warren::read_scenarios);
}

Result<std::string> load_mask(const std::string& name) {
    const Result<warren::BitGrid> mask = load(name, warren::read_mask);
    WARREN_TRY(mask);
    std::string rows;
    warren::for_each_point(mask->size(), [&](warren::Point cell) {
        if (cell.x == 0 && cell.y > 0) rows += '/';
        rows += (*mask)[cell] ? '.' : '#';
    });
    return rows;
}

}  // namespace cli
