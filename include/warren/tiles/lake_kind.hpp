// What a lake is made of.
#pragma once

#include <warren/tiles/terrain.hpp>

#include <cstdint>

namespace warren {

/// The most tiles in one lake or patch.
inline constexpr std::int32_t max_lake_tiles = 10'000;

struct LakeKind {
    Terrain terrain = {};
    /// A rim one tile wide, which must not block. Without a name there is none.
    Terrain shore = {};
    /// How often this kind is drawn, beside the others. From 1 to 1000.
    std::int32_t weight = 1;

    friend bool operator==(const LakeKind&, const LakeKind&) = default;
};

/// "deep water" with a shore of "water", "lava" and "chasm". All three block, and water is the likeliest.
[[nodiscard]] inline Vector<LakeKind> default_lake_kinds() {
    return {{.terrain = {.name = "deep water", .blocks = true}, .shore = {.name = "water"}, .weight = 2},
            {.terrain = {.name = "lava", .blocks = true}},
            {.terrain = {.name = "chasm", .blocks = true}}};
}

}  // namespace warren
