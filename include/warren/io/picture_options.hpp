// What a picture shows besides the map. Text, SVG and PNG take the same options.
#pragma once

#include <warren/core/numbers.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace warren {

/// Something that the map does not store, such as a player or a cursor.
struct Token {
    Index place = 0;
    /// Printable ASCII.
    char letter = '?';
};

/// Cells, rooms and tiles are given by number: `map.numbering().index_of(place)`.
struct PictureOptions {
    /// The route that a player can walk from the start to the goal or boss, fetching each key before its lock. An error
    /// if there is none.
    bool solution = false;
    /// Shades each place by its steps from the start. Text without colour shows tenths of the longest, 0 to 9.
    bool heat_map = false;
    /// The door mask of each cell or room, as a number. Tiles have none.
    bool door_masks = false;
    /// Room maps: each room's `distance`.
    bool distances = true;
    /// The green start and the red goal or boss.
    bool ends = true;
    /// Names and tints rooms by their Role, or by `role_names`.
    bool labels = true;
    /// Locks, lettered from A, and their keys, lettered from a.
    bool keys = true;

    /// A line above the map, in UTF-8. Control characters and broken bytes become `?`.
    std::string title = {};
    /// A name for each room, by id, such as a role of your own. Empty or missing ones leave the room its Role.
    /// With none at all, a Document gives its own.
    std::vector<std::string> role_names = {};
    /// A route of your own, in walking order, drawn in place of the solution.
    std::vector<Index> route = {};
    /// Places to point out, such as a player or a generator's latest step.
    std::vector<Index> marks = {};
    /// Each is shown as its letter, over whatever else is there.
    std::vector<Token> tokens = {};

    /// SVG and PNG: pixels a cell, room or tile, 1 to 1024. With 0, a scale that suits the map.
    std::int32_t scale = 0;
    /// SVG and PNG: without it the picture is exactly the map, and the title is not drawn.
    bool margin = true;
    /// SVG and PNG: light lines on a dark ground.
    bool dark = false;

    /// Text: ANSI colour, for a terminal.
    bool colour = false;
    /// Text: a maze that would take more columns than this gets narrower cells. 0 or more.
    std::int32_t columns = 160;

    /// The solution is the shortest route, as if every door were open.
    bool ignore_locks = false;
    /// Tile maps: a key to the terrain and things, under the map. SVG and PNG need the `margin` for it.
    bool legend = true;
    /// Tile maps in SVG and PNG: a room with no role of your own is labelled with its `name`.
    bool room_names = false;
};

}  // namespace warren
