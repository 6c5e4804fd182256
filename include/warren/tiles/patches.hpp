// Ragged patches of grass, rubble or any other terrain.
#pragma once

#include <warren/tiles/detail/lake_maker.hpp>

#include <array>
#include <cstdint>

namespace warren {

struct PatchOptions {
    Terrain terrain = {.name = "grass"};
    /// The share of the floor that the patches cover. From 0 to 100.
    std::int32_t percent = 10;
    /// The tiles that a patch aims for, from 1 to `max_lake_tiles`. A cramped one, and the last, may have fewer.
    std::int32_t smallest = 8;
    std::int32_t largest = 40;
};

/// Like `add_lakes`, with rough edges. It changes no tile and builds no bridge: a patch that would block a way is left
/// out.
inline Result<void> add_patches(TileMap& map, const PatchOptions& options, Seed seed) {
    constexpr std::uint32_t raggedness = 255;
    const std::array kinds{LakeKind{options.terrain}};
    const detail::Flooding flood{.subject = "patches of \"" + options.terrain.name + '"',
                                 .kinds = kinds,
                                 .percent = options.percent,
                                 .smallest = options.smallest,
                                 .largest = options.largest,
                                 .raggedness = raggedness};
    return detail::add_flood(map, flood, seed.child("patches").child(options.terrain.name));
}

}  // namespace warren
