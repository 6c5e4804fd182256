// The rooms and links of a Flow.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/memory.hpp>
#include <warren/tiles/room_count.hpp>
#include <warren/tiles/shapes.hpp>

#include <cstdint>

namespace warren {

/// The most rooms in a flow, each chain at its longest.
inline constexpr std::int32_t max_flow_rooms = 10'000;

/// The most keys in a flow.
inline constexpr std::int32_t max_flow_keys = 256;

/// The longest side of a room that a flow generates, and the longest leg of a corridor that it digs, in tiles.
inline constexpr std::int32_t max_flow_side = 1024;

struct FlowRoom {
    /// No two are the same.
    String name = {};
    /// "start", "boss", "secret", or a role of the game's own.
    String role = {};
    /// The names of those that it may be made from. With none, it gets a generated shape.
    Vector<String> prefabs = {};
    /// The keys that lie in it, each named as its lock is.
    Vector<String> keys = {};
    /// It stands for a chain of this many rooms. Links to it reach the first, and links from it leave the last.
    RoomCount chain = 1;
    /// How often it appears, 0 to 100. Without it, whatever could only be reached through it is left out too.
    std::int32_t chance = 100;
    /// For a generated room: the shapes that it may have, by default any.
    Vector<Shape> shapes = {};
    /// For a generated room: its inside. By default the seed picks one, larger for the boss and for a hub.
    Size size = {};

    friend bool operator==(const FlowRoom&, const FlowRoom&) = default;
};

enum class Join : std::uint8_t {
    corridor,  ///< One of the link's `prefabs`, or else one that warren digs. It has a door at each end.
    door,      ///< The rooms share a wall.
};

struct FlowLink {
    /// The names of two rooms. It can be walked both ways.
    String from = {};
    String to = {};
    Join by = Join::corridor;
    /// The names of the prefabs that its corridor may be made from.
    Vector<String> prefabs = {};
    /// The name of the key that opens it. One key may open several links.
    String lock = {};
    bool secret = false;

    friend bool operator==(const FlowLink&, const FlowLink&) = default;
};

}  // namespace warren
