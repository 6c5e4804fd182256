// What every writer does first, so that its file opens again.
#pragma once

#include <warren/maze/validate.hpp>
#include <warren/rooms/ends.hpp>
#include <warren/rooms/validate.hpp>
#include <warren/tiles/edit.hpp>
#include <warren/tiles/validate.hpp>

#include <concepts>
#include <string_view>

namespace warren::detail {

/// A copy in which all that follows from the rest is worked out anew.
inline Result<TileMap> mended(TileMap map) {
    WARREN_TRY(mend(map));
    WARREN_TRY(validate(map, Soundness::consistent));
    return map;
}

inline Result<RoomMap> mended(RoomMap map) {
    WARREN_TRY(RoomInspector{map}.inspect_structure());
    WARREN_TRY(measure_distances(map, map.start_id()));
    WARREN_TRY(validate(map, Soundness::consistent));
    return map;
}

/// `use(map)` if the map is `consistent`, or else `use` of a mended copy. For a map that cannot be mended, an error
/// that starts with `format`.
template <class Map, CallableWith<const Map&> Use>
Result<void> with_consistent(std::string_view format, const Map& map, const Use& use) {
    const auto refusal = [&](const Error& fault) {
        return make_error(fault.code(), format, ": the map cannot be written: ", fault.message());
    };
    if constexpr (requires { validate(map, Soundness::consistent); }) {
        if (const Result<void> sound = validate(map, Soundness::consistent); !sound) {
            if constexpr (std::same_as<Map, TileMap> || std::same_as<Map, RoomMap>) {
                const Result<Map> copy = mended(map);
                return copy ? use(*copy) : refusal(copy.error());
            } else {
                return refusal(sound.error());
            }
        }
    }
    return use(map);
}

}  // namespace warren::detail
