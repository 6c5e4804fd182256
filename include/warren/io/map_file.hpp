// How to read a map that someone else drew, and what its file says beside the map.
#pragma once

#include <warren/io/document.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace warren {

enum class MapFormat : std::uint8_t { document, text_map, moving_ai_map, png, tiled, tmx };

/// What is plain needs none of them. A file that is ambiguous gets an error that names the one to give. Letters are
/// UTF-8, and their case counts.
struct ReadOptions {
    /// Text: the letters that are wall, in place of `#`. With it, the text is tiles and never a maze with thin walls.
    std::string wall_letters = {};
    /// Text: the letters that are floor, beside `.`.
    std::string floor_letters = {};
    /// Text: in place of `S`.
    std::string start_letter = {};
    /// Text: in place of `G` or `E`.
    std::string goal_letter = {};
    /// Tiled: the layer that has a tile or a rectangle wherever there is wall.
    std::string wall_layer = {};
};

/// The most goals that one file may mark.
inline constexpr std::int32_t max_goals = 256;

struct MapFile {
    Document document = {};
    MapFormat format = MapFormat::document;
    /// The first line above a text map, unless that only gives its size.
    std::string title = {};
    /// Whether the file says where they are. If not, the map's are its first open place and its last.
    bool has_start = true;
    bool has_goal = true;
    /// Where the file marks several goals, the map's own is the fewest steps from the start, and these are the rest.
    /// A document lists them in its field `other_goals`.
    std::vector<Point> other_goals = {};
};

}  // namespace warren
