// A map that was drawn in an editor, as a prefab or as a sample.
#pragma once

#include <warren/io/detail/picture/printable.hpp>
#include <warren/io/detail/text/legend.hpp>
#include <warren/io/map_file.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>

namespace warren {
namespace detail {

/// The letter of the entry that means the same, which is added if need be. It is from `name`, if one of those is free.
inline Result<char> letter_for(LegendEntry entry, std::string_view name, Vector<LegendEntry>& legend) {
    for (const LegendEntry& known : legend) {
        entry.letter = known.letter;
        if (entry == known) return known.letter;
    }
    constexpr std::string_view spare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789~^&%$@!=_-<>";
    const std::string wishes = std::string{name} += spare;
    for (const char letter : wishes) {
        const auto has_it = [&](const LegendEntry& known) { return known.letter == letter; };
        if (spare.find(letter) == std::string_view::npos || std::any_of(legend.begin(), legend.end(), has_it)) continue;
        entry.letter = letter;
        legend.push_back(std::move(entry));
        return letter;
    }
    return make_error(ErrorCode::too_large, "prefab: it has more than ", spare.size(), " kinds of terrain and thing");
}

/// Walls, floor and the places for doors.
inline Grid<char> outline_of(const TileMap& map) {
    Grid<char> letters{map.size()};
    for_each_point(map.size(), [&](Point at) { letters[at] = symbol(map[at]); });
    bool has_doors = !map.doors().empty();
    for (const Thing& thing : map.things()) {
        const bool must = same_word(thing.name, "door");
        if (!must && !same_word(thing.name, "doorway")) continue;
        letters.fill(thing.area(), must ? '+' : '?');
        has_doors = true;
    }
    const Regions floors = *label_regions(letters, [](char letter) { return letter == '.'; });
    const Rect inner = Rect::at({}, map.size()).grown(-1);
    for_each_point(map.size(), [&](Point at) {
        if (letters[at] != '.') return;
        if (has_doors && !inner.contains(floors[floors.label(at)].bounds)) letters[at] = ' ';
        if (!has_doors && !inner.contains(at)) letters[at] = '?';
    });
    return letters;
}

inline Result<const TileMap*> drawn_tiles(const MapFile& file, std::string_view use) {
    constexpr std::int32_t most_side = 1024;
    const auto* map = std::get_if<TileMap>(&file.document.map);
    if (map == nullptr) return invalid_file(use, ": it must be a map of tiles");
    WARREN_TRY(require_count(std::string{use} + ": its longer side", larger(map->size().width, map->size().height), 1,
                             most_side));
    return map;
}

}  // namespace detail

/// The map as a room with its outer wall, up to 1,024 tiles a side. A door, or a thing named `door`, is where one must
/// go, and a thing named `doorway` where one may; floor outside the walls is then no part of the room. With none of
/// those, a door may go in each gap in the border. Terrain and things go in the legend, and so do ends that the file
/// marks. Things lose their properties, and become one for each tile.
[[nodiscard]] inline Result<TextPrefab> to_prefab(const MapFile& file, std::string_view name) {
    const Result<const TileMap*> tiles = detail::drawn_tiles(file, "prefab");
    WARREN_TRY(tiles);
    const TileMap& map = **tiles;
    const Grid<char> outline = detail::outline_of(map);
    const Thing start{.name = "start"};
    const Thing goal{.name = "goal"};
    Grid<const Thing*> things{map.size()};
    for (const Thing& thing : map.things()) things.fill(thing.area(), &thing);
    if (file.has_goal) things[map.goal()] = &goal;
    if (file.has_start) things[map.start()] = &start;

    TextPrefab prefab{.name = String{name}};
    for (Point at; at.y < map.size().height; ++at.y) {
        String& row = prefab.rows.emplace_back(outline.row(at.y).begin(), outline.row(at.y).end());
        for (at.x = 0; at.x < map.size().width; ++at.x) {
            LegendEntry entry{.stands_for = outline[at]};
            if (map.terrain_at(at) != no_terrain) entry.terrain = map.terrain_kinds()[map.terrain_at(at)];
            if (things[at] != nullptr)
                std::tie(entry.thing, entry.solid) = std::tie(things[at]->name, things[at]->solid);
            const String called = entry.thing + entry.terrain.name;
            if (called.empty() || (outline[at] != '.' && outline[at] != '#')) continue;
            const Result<char> letter = detail::letter_for(std::move(entry), called, prefab.legend);
            WARREN_TRY(letter);
            row[static_cast<std::size_t>(at.x)] = *letter;
        }
    }
    return prefab;
}

/// The name, legend and rows of a prefab from `to_prefab`, as `read_prefabs` takes them.
[[nodiscard]] inline Result<std::string> prefab_text(const TextPrefab& prefab) {
    std::string text = prefab.name.empty() ? "" : fmt::format("name: {}\n", detail::picture::printable(prefab.name));
    for (const LegendEntry& entry : prefab.legend) {
        const String names = entry.thing + entry.terrain.name;
        if (names.find(',') != String::npos || detail::picture::printable(names) != std::string_view{names}) {
            return detail::invalid_file("prefab: a legend cannot hold the name ", cited(names));
        }
        text += fmt::format("legend: {} {}\n", entry.letter, detail::legend_words(entry));
    }
    for (const std::string_view row : prefab.rows) {
        if (!detail::trimmed(row).empty()) text += fmt::format("{}\n", row);
    }
    return text;
}

/// The map as the text of a sample, up to 1,024 tiles a side. Each terrain is a letter from its name. Things are left
/// out.
[[nodiscard]] inline Result<String> to_sample(const MapFile& file) {
    const Result<const TileMap*> tiles = detail::drawn_tiles(file, "sample");
    WARREN_TRY(tiles);
    const TileMap& map = **tiles;
    Vector<LegendEntry> legend;
    String text;
    for (Point at; at.y < map.size().height; ++at.y, text += '\n') {
        for (at.x = 0; at.x < map.size().width; ++at.x) {
            const Terrain& kind = map.terrain_kinds()[map.terrain_at(at)];
            const bool is_bare = map[at] != Tile::floor || map.terrain_at(at) == no_terrain;
            const Result<char> letter =
                is_bare ? symbol(map[at]) : detail::letter_for({.terrain = kind}, kind.name, legend);
            WARREN_TRY(letter);
            text += *letter;
        }
    }
    return text;
}

}  // namespace warren
