// Any amount of level in the style of a small sample, by wave function collapse.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/collapse.hpp>
#include <warren/tiles/connect.hpp>
#include <warren/tiles/detail/canvas.hpp>
#include <warren/tiles/detail/wfc/sample_text.hpp>
#include <warren/tiles/ends.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

/// The terrain that a letter of a sample stands for.
struct SampleLetter {
    String letter = {};
    Terrain terrain = {};
};

/// A map in which each small square also occurs in a sample. It has no rooms. O(tiles) time.
///
/// The rule: `collapse` the inside of the border. Unless the result is to be left pure, turn each door that lacks its
/// frame into floor, and `connect` the pieces. Then `choose_ends`. Where that leaves no two places for the ends, as it
/// may on a tiny map, it starts again up to 32 times.
struct Wfc {
    /// In tiles, the border included. At least 3x3.
    Size size = {80, 50};
    /// Rows of UTF-8 text, one to a line. `#` is wall, `.` floor, `+` door, and any other letter floor with a terrain.
    /// `read_sample` gets them from a file's bytes.
    String sample = {};
    /// The side of the squares, 2 to 4 tiles. A larger one copies the sample more closely.
    std::int32_t pattern = 3;
    Symmetry symmetry = Symmetry::all;
    /// Whether the sample's right edge joins its left, and its bottom its top.
    bool wrap = true;
    /// Whether tunnels and bridges join all the floor. Without them the ends lie in the largest piece.
    bool connect = true;
    /// A letter that is not here is a terrain named by that letter, which blocks nothing.
    Vector<SampleLetter> letters = {};

    [[nodiscard]] Size size_in_tiles() const { return size; }

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const;
};

namespace detail::wfc {

constexpr Tile tile_of(std::int32_t letter) {
    return letter < SampleText::first_terrain ? static_cast<Tile>(letter) : Tile::floor;
}

/// The terrain of each letter that has one.
inline Result<Vector<Terrain>> terrain_of(const SampleText& text, const Vector<SampleLetter>& letters) {
    const auto first = text.letters.begin() + SampleText::first_terrain;
    Vector<Terrain> kinds;
    for (auto letter = first; letter != text.letters.end(); ++letter) kinds.push_back({String{*letter}});
    for (const SampleLetter& entry : letters) {
        const auto found = std::find(first, text.letters.end(), entry.letter);
        if (found == text.letters.end()) {
            return make_error(ErrorCode::invalid_argument, "wfc: letters has \"", entry.letter,
                              "\", which is no letter for terrain in the sample");
        }
        Terrain& kind = kinds[static_cast<std::size_t>(found - first)];
        kind = entry.terrain;
        if (kind.name.empty()) kind.name = entry.letter;
    }
    return kinds;
}

/// The letters inside a solid border.
inline Result<TileMap> map_of(const Grid<std::int32_t>& letters, const Vector<Terrain>& kinds) {
    TileMap map{Grid<Tile>{Rect::at({}, letters.size()).grown(1).size()}};
    Vector<TerrainId> ids(SampleText::first_terrain, no_terrain);
    for (const Terrain& kind : kinds) {
        const Result<TerrainId> id = map.add_terrain_kind(kind);
        WARREN_TRY(id);
        ids.push_back(*id);
    }
    for_each_point(letters.size(), [&](Point at) {
        map[at + Point{1, 1}] = tile_of(letters[at]);
        if (const TerrainId id = ids[static_cast<std::size_t>(letters[at])]; id != no_terrain)
            map.set_terrain(at + Point{1, 1}, id);
    });
    return map;
}

/// An error of the kind `impossible` means too little floor.
inline Result<void> make_walkable(TileMap& map, bool joins_pieces, Seed seed) {
    if (walkable_bits(map).count() < 2)
        return make_error(ErrorCode::impossible, "it has no room for a start and a goal");
    if (joins_pieces) {
        if (std::find(map.tiles().begin(), map.tiles().end(), Tile::door) != map.tiles().end())
            WARREN_TRY(link_doors(map));
        for (const TileDoor& door : map.doors()) {
            if (!is_framed(map, door)) map.fill(door.area(), Tile::floor);
        }
        WARREN_TRY(connect(map, {}, seed));
    }
    return choose_ends(map, {}, seed);
}

}  // namespace detail::wfc

template <Observer Watcher>
Result<TileMap> Wfc::generate(Seed seed, Watcher&& observer) const {
    constexpr Index tries = 32;
    WARREN_TRY(detail::require_tile_size(size));
    detail::wfc::SampleText text;
    WARREN_TRY(text.read(sample));
    const Result<Vector<Terrain>> kinds = detail::wfc::terrain_of(text, letters);
    WARREN_TRY(kinds);
    const auto can_stand = [&](std::int32_t letter) {
        const std::int32_t kind = letter - detail::wfc::SampleText::first_terrain;
        return kind < 0 ? detail::wfc::tile_of(letter) == Tile::floor
                        : !(*kinds)[static_cast<std::size_t>(kind)].blocks;
    };
    if (std::none_of(text.cells.begin(), text.cells.end(), can_stand)) {
        return make_error(ErrorCode::impossible, "wfc: the sample has no floor to stand on");
    }
    const Result<Patterns> patterns = learn_sample(text.view(), {pattern, symmetry, wrap});
    WARREN_TRY(patterns);
    const CollapseOptions inside{.size = Rect::at({}, size).grown(-1).size()};
    WARREN_TRY(detail::wfc::require_collapsible(patterns->model(), inside));

    // The observer sees the tiles through a canvas, which leaves out those that do not change.
    detail::Canvas canvas{wants_steps(observer) ? size : Size{}, observer};
    auto show = [&](const Step& step) {
        if (canvas.is_watched()) canvas.set(step.position, detail::wfc::tile_of(static_cast<std::int32_t>(step.value)));
        return !canvas.stopped();
    };
    for (Index attempt = 1;; ++attempt) {
        const auto chosen = detail::wfc::collapse_at({1, 1}, patterns->model(), inside, seed.child(attempt), show);
        WARREN_TRY(chosen);
        Result<TileMap> map = detail::wfc::map_of(*chosen, *kinds);
        WARREN_TRY(map);
        const Result<void> walkable = detail::wfc::make_walkable(*map, connect, seed.child(attempt));
        if (walkable) {
            if (canvas.is_watched()) for_each_point(size, [&](Point at) { canvas.set(at, (*map)[at]); });
            if (canvas.stopped()) return cancelled();
            return map;
        }
        if (walkable.error().code() != ErrorCode::impossible) return walkable.error();
        if (attempt < tries) continue;
        return make_error(ErrorCode::impossible, "wfc: none of ", tries, " maps of ", size,
                          " could be walked; of the last, ", walkable.error().message());
    }
}

}  // namespace warren
