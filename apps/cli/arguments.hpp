// What the command line says, before any of it is understood.
#pragma once

#include <catalog/option.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace cli {

struct Arguments {
    /// "make", "sweep", "solve" or "convert". Empty once the help or the version has been shown.
    std::string task;
    /// "maze", "rooms" or "tiles", to make or sweep.
    std::string kind;
    /// To solve or convert.
    std::string file;
    catalog::Request options;

    /// Removes an option, so that those left over are the catalog's.
    std::optional<std::string> take(const std::string& name) {
        auto taken = options.extract(name);
        return taken ? std::optional{std::move(taken.mapped())} : std::nullopt;
    }
};

[[nodiscard]] warren::Result<Arguments> read_arguments(int count, const char* const* words);

}  // namespace cli
