// A map of any kind as a walker meets it: places to stand on, and the ways between them.
#pragma once

#include <warren/io/detail/picture/spot.hpp>
#include <warren/io/document.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace bridge {

using warren::Index;
using warren::detail::picture::Spot;

/// A cell, a tile, or one cell of a room.
struct Stand {
    Index node = 0;
    /// In the plane of the picture.
    Spot centre;
};

struct Way {
    Stand to;
    /// The direction in which it sets out, of length 1; nothing for stairs.
    Spot heading;
    /// 1 for stairs up, -1 for stairs down.
    std::int32_t climb = 0;
    /// Whether it comes out elsewhere in the picture: on another layer, or at the opposite edge.
    bool jumps = false;
};

/// It refers to the map that it was made from.
struct Ground {
    Stand start;
    Index goal = 0;
    Index node_count = 0;
    std::span<const warren::Lock> locks;
    std::function<std::vector<Way>(const Stand&)> ways_from;
};

[[nodiscard]] Ground ground_of(const warren::AnyMap& map);

}  // namespace bridge
