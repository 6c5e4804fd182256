// A map of any kind, with how it was made.
#pragma once

#include <warren/io/cells_spec.hpp>
#include <warren/io/metadata.hpp>
#include <warren/maze/maze.hpp>
#include <warren/rooms/room_map.hpp>
#include <warren/tiles/tile_map.hpp>
#include <warren/topology/weave_cells.hpp>

#include <concepts>
#include <cstdint>
#include <utility>
#include <variant>

namespace warren {

/// The version of the documents that this release writes, and the newest that it reads.
inline constexpr std::int32_t document_version = 1;

using AnyMap = std::variant<RoomMap, TileMap, Maze<SquareCells>, Maze<HexCells>, Maze<TriangleCells>, Maze<PolarCells>,
                            Maze<AdaptedCells>, Maze<WeaveCells>>;

/// One of the types that an AnyMap can hold, or a maze whose cells a CellsSpec can describe.
template <class T>
concept DocumentMap = std::constructible_from<AnyMap, std::in_place_type_t<T>, T> ||
                      requires(const T& maze) { spec_of(maze.topology()); };

/// The node numbers of the start and the goal of whichever map it holds.
template <std::same_as<AnyMap> Any>
[[nodiscard]] Passage ends_of(const Any& map) {
    return std::visit([](const auto& held) { return warren::ends_of(held); }, map);
}

struct Document {
    AnyMap map = {};
    Metadata metadata = {};

    friend bool operator==(const Document&, const Document&) = default;
};

}  // namespace warren
