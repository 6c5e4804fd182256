#include "inputs.hpp"

#include <warren/io/read_map.hpp>
#include <warren/io/read_mask.hpp>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <string_view>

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

template <class T>
Result<T> load(const std::string& name, Result<T> (*read)(std::string_view)) {
    const std::string_view shown = name == "-" ? "standard input" : std::string_view{name};
    const Result<std::string> bytes = read_all(name);
    if (!bytes)
        return warren::make_error(ErrorCode::invalid_file, "cannot read ", shown, ": ", bytes.error().message());
    Result<T> loaded = read(*bytes);
    if (!loaded) return warren::make_error(ErrorCode::invalid_file, shown, ": ", loaded.error().message());
    return loaded;
}

}  // namespace

Result<std::string> load_bytes(const std::string& name) {
    return load<std::string>(name, [](std::string_view bytes) -> Result<std::string> { return std::string{bytes}; });
}

Result<LoadedMap> load_map(const std::string& name) {
    return load<LoadedMap>(name, [](std::string_view bytes) -> Result<LoadedMap> {
        Result<warren::Document> document = warren::read_map(bytes);
        WARREN_TRY(document);
        const warren::MapFormat format = *warren::detect_map_format(bytes);
        const auto has = [&](char end) {
            return format == warren::MapFormat::document ||
                   (format == warren::MapFormat::text_map && bytes.find(end) != std::string_view::npos);
        };
        return LoadedMap{std::move(*document), has('S'), has('G')};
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
