// Reads a drawing with a letter a tile.
#pragma once

#include <warren/io/detail/sketch/tile_legend.hpp>
#include <warren/tiles/link_doors.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace warren::detail::sketch {

/// The comma, semicolon or tab that is in the first row and the last, and is no letter of the map. A space parts only
/// decimals here, and otherwise the answer is 0.
inline char separator_of(const Page& page, const ReadOptions& options) {
    std::string letters = options.wall_letters + options.floor_letters + options.start_letter + options.goal_letter;
    for (const LegendLine& entry : page.legend()) letters += entry.letter;
    for (const char mark : {',', ';', '\t'}) {
        const auto has_it = [&](const TextLine& line) { return is_among(mark, unindented(line.text)); };
        if (!is_among(mark, letters) && has_it(page.rows().front()) && has_it(page.rows().back())) return mark;
    }
    std::string_view last = page.rows().back().text;
    const std::string_view word = take_word(last);
    return !last.empty() && without_decimals(word) != word ? ' ' : 0;
}

/// Calls `visit(Point)` for each of those letters in reading order, up to its first error.
template <CallableWith<Point> Visit>
Result<void> for_each_of(const Letters& letters, std::string_view wanted, const Visit& visit) {
    if (!letters.has_any(wanted)) return {};
    std::array<bool, 256> is_wanted{};
    for (const char letter : wanted) is_wanted[static_cast<unsigned char>(letter)] = true;
    for (Point at; at.y < letters.size().height; ++at.y) {
        for (at.x = 0; const char letter : letters.row(at.y)) {
            if (is_wanted[static_cast<unsigned char>(letter)]) WARREN_TRY(visit(at));
            ++at.x;
        }
    }
    return {};
}

inline Result<void> read_legend(const Page& page, const Letters& letters, TileMap& map) {
    std::string listed;
    std::array<const LegendLine*, 256> entries{};
    std::array<TerrainId, 256> kinds{};
    for (const LegendLine& entry : page.legend()) {
        const std::string letter = letters.bytes_for(entry.letter);
        if (letter.empty()) continue;
        if (is_among(letter[0], listed)) {
            return invalid_file(entry.line.where(entry.letter), ": ", cited(entry.letter), " is in the legend twice");
        }
        listed += letter;
        entries[static_cast<unsigned char>(letter[0])] = &entry;
        if (entry.is_thing) continue;
        const Result<TerrainId> kind = map.add_terrain_kind({String{entry.name}, entry.blocks, entry.opaque});
        if (!kind) return invalid_file("line ", entry.line.number, ": ", cited(entry.name), " cannot be a new terrain");
        kinds[static_cast<unsigned char>(letter[0])] = *kind;
    }
    return for_each_of(letters, listed, [&](Point at) -> Result<void> {
        const auto letter = static_cast<unsigned char>(letters[at]);
        const LegendLine& entry = *entries[letter];
        map.set_terrain(at, kinds[letter]);
        if (entry.is_thing)
            WARREN_TRY(map.add_thing({.name = String{entry.name}, .position = at, .solid = entry.blocks}));
        return {};
    });
}

inline Result<void> read_doors(const Letters& letters, const Marks& marks, TileMap& map) {
    const Result<std::vector<Point>> keys = marks.keys();
    WARREN_TRY(keys);
    if (!letters.has('+') && keys->empty()) return {};
    WARREN_TRY(link_doors(map));
    if (keys->empty()) return {};
    for (TileDoor& door : map.doors()) {
        door.lock = marks.lock_of(letters[door.position]);
        for (Point at = door.position; door.area().contains(at); at += along_door(door.facing)) {
            if (letters[at] != letters[door.position])
                return letters.refused(at, " is part of a door of another letter");
        }
    }
    Vector<Lock> locks;
    for (const Point key : *keys) locks.push_back({.passages = {}, .key = map.numbering().index_of(key)});
    map.set_locks(std::move(locks));
    return link_doors(map);
}

inline Result<MapFile> tiles_on(const Page& page, const ReadOptions& options) {
    const char separator = separator_of(page, options);
    Result<Letters> drawn = Letters::of(page.rows(), separator);
    WARREN_TRY(drawn);
    if (separator == 0) drawn->close_up();
    const Letters& letters = *drawn;
    TileLegend legend{letters, page, options};
    Result<Marks> marks = Marks::of(letters, options, legend.taken());
    WARREN_TRY(marks);
    WARREN_TRY(legend.settle(*marks));
    WARREN_TRY(page.require_size_told(letters.size()));

    TileMap map{Grid<Tile>{letters.size()}};
    for (std::int32_t y = 0; y < map.size().height; ++y) {
        std::transform(letters.row(y).begin(), letters.row(y).end(), map.row(y).begin(),
                       [&](char letter) { return legend[letter]; });
    }
    WARREN_TRY(set_usual_ends(map));
    WARREN_TRY(read_legend(page, letters, map));
    WARREN_TRY(for_each_of(letters, marks->place_letters(), [&](Point at) { return marks->note(at, at); }));
    MapFile file{.format = MapFormat::text_map, .title = std::string{page.title()}};
    const MarkedEnds& ends = marks->ends();
    WARREN_TRY(settle_ends(map, ends.empty() ? gaps_in_border(map, Rect::at({}, map.size())) : ends, file));
    WARREN_TRY(read_doors(letters, *marks, map));
    file.document.map = std::move(map);
    return file;
}

}  // namespace warren::detail::sketch
