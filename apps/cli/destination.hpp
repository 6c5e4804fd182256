// Where maps go, and in what style.
#pragma once

#include "arguments.hpp"
#include "exports.hpp"
#include "outputs.hpp"
#include "product.hpp"

#include <catalog/replay.hpp>
#include <catalog/style.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace cli {

/// The options about output, before the kind of map is known.
struct Destination {
    /// Takes them out of the arguments.
    [[nodiscard]] static warren::Result<Destination> take(Arguments& arguments, Product product);

    /// Checks them against that kind of map.
    [[nodiscard]] warren::Result<catalog::Style> style_for(std::string_view map_kind) const;

    /// Whether each seed gets a file of its own.
    [[nodiscard]] bool is_per_seed() const;

    /// The file's name, with the seed in place of `{seed}`. That is an error if the seed is empty.
    [[nodiscard]] warren::Result<std::string> file_for(const std::string& seed) const;
    /// For what has no picture, and so no Style.
    [[nodiscard]] bool is_json() const;

    /// One map into its own file or stream, with whatever its format keeps beside it.
    warren::Result<void> write(Outputs& outputs, const warren::Document& document, const catalog::Style& style) const;

    std::string name;
    TiledRequest tiled;
    catalog::Request style_request;
    /// Set by `--animate`: steps a second, or 0 to suit the map.
    std::optional<std::int32_t> speed;
};

/// Plays it on standard output and wipes it away again. Off a terminal it only says that it cannot.
warren::Result<void> animate(catalog::Replay& replay, const catalog::Style& style, std::int32_t speed);

}  // namespace cli
