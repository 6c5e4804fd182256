// A document's map as C's flat arrays.
#pragma once

#include <warren/warren.h>
#include <warren/io/document.hpp>

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace binding {

/// It points into the document wherever that has the right shape, so it holds only while the document is unchanged.
class View {
public:
    explicit View(const warren::Document& document);
    View(const View&) = delete;
    View& operator=(const View&) = delete;

    [[nodiscard]] const warren_map& map() const { return map_; }

private:
    template <warren::Graph Map>
    void read_ends_and_locks(const Map& map);
    template <warren::Topology Cells>
    void read(const warren::Maze<Cells>& maze, const warren::Metadata& metadata);
    void read(const warren::RoomMap& map, const warren::Metadata& metadata);
    void read(const warren::TileMap& map, const warren::Metadata& metadata);
    void read_doors(const warren::RoomMap& map);
    void read_rooms(const warren::TileMap& map, const warren::Metadata& metadata);
    void read_things(const warren::TileMap& map);
    void link_lists();

    warren_map map_{};
    /// A maze's masks where its own will not do, or the terrain of a tile map that has none.
    std::vector<std::uint8_t> grid_;
    std::vector<warren_terrain> terrain_kinds_;
    std::vector<warren_room> rooms_;
    std::vector<warren_part> parts_;
    std::vector<warren_door> doors_;
    std::vector<warren_point> keys_;
    std::vector<warren_lock> locks_;
    std::vector<warren_thing> things_;
    std::vector<warren_property> properties_;
    /// The properties' values. A deque, so that one more moves no other.
    std::deque<std::string> texts_;
};

}  // namespace binding
