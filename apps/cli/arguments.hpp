// What the command line says, before any of it is understood.
#pragma once

#include <catalog/settings.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace cli {

struct Arguments {
    /// Null once the help or the version has been shown.
    warren::Result<void> (*run)(Arguments arguments) = nullptr;
    /// Its name; under `sweep`, the one that follows.
    std::string command;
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
