// A map of any kind as a walker meets it in its picture: places to stand on, and the ways between them.
#pragma once

#include <warren/io/colour.hpp>
#include <warren/io/detail/picture/spot.hpp>
#include <warren/io/document.hpp>

#include <cstdint>
#include <vector>

namespace catalog::studio {

/// In the plane of the picture, where a cell or tile is 1 wide.
using warren::detail::picture::Spot;

/// A cell, a tile, or one cell of a room.
struct Stand {
    warren::Index node = 0;
    Spot centre = {};
};

struct Way {
    Stand to;
    /// The direction in which it sets out, of length 1; nothing for stairs.
    Spot heading = {};
    /// 1 for stairs up, -1 for stairs down.
    std::int32_t climb = 0;
    /// Whether it comes out elsewhere in the picture: on another layer, or at the opposite edge.
    bool jumps = false;
    warren::Index lock = warren::no_index;
};

struct PlacedLock {
    /// Its key has the small letter.
    char letter = 'A';
    warren::Colour colour = {};
    Stand key;
    std::vector<Spot> gates = {};
};

struct Ground {
    Stand start;
    warren::Index goal = 0;
    std::vector<PlacedLock> locks = {};
};

[[nodiscard]] Ground ground_of(const warren::AnyMap& map);
/// `from` is the start, or the end of an earlier way.
[[nodiscard]] std::vector<Way> ways_from(const warren::AnyMap& map, const Stand& from);

}  // namespace catalog::studio
