// Which tiles of a map are secret, for testing its locks.
#pragma once

#include <warren/place/lock_sites.hpp>
#include <warren/tiles/tile_map.hpp>

namespace warren::detail {

class TileLockSites : public AnyLockSite {
public:
    /// The map's doors lie inside it.
    explicit TileLockSites(const TileMap& map) : secret_(map.tiles().size(), false) {
        for (const TileDoor& door : map.doors()) {
            for_each_point(door.area(), [&](Point at) { secret_[map.numbering().index_of(at)] = door.secret; });
        }
    }

    [[nodiscard]] bool is_secret(Index tile) const { return secret_[tile]; }

private:
    Buffer<bool> secret_;
};

}  // namespace warren::detail
