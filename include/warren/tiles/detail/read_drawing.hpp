// Reading a text prefab's rows: once, for lattice floors, vaults and flows alike.
#pragma once

#include <warren/rooms/prefab_set.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/tiles/detail/drawing.hpp>
#include <warren/tiles/detail/rects_of.hpp>
#include <warren/tiles/detail/room_of.hpp>
#include <warren/tiles/detail/sizes.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren::detail {

class DrawingReader {
public:
    explicit DrawingReader(const TextPrefab& prefab) : prefab_(prefab) {}

    /// It leaves the outer wall untested, since a lattice floor has rules of its own for that.
    Result<Drawing> read() {
        WARREN_TRY(read_legend());
        WARREN_TRY(read_rows());
        find_outline();
        find_doors();
        drawing_.floor = rects_of(drawing_.tiles, [](Drawn tile) { return is_floor(tile); });
        choose_main_piece();
        const std::optional<Point> spot = free_spot(prefab_, drawing_, {});
        if (!spot) return faulty_prefab(prefab_, " has no floor", drawing_.floor.empty() ? "" : " that can be walked");
        drawing_.spot = *spot;
        join_doors_into_runs();
        return std::move(drawing_);
    }

    /// After `read`: floor that no wall parts from the outside.
    [[nodiscard]] std::optional<Point> leak() const { return leak_; }
    /// After `read`: a `+` where no door can stand, or none that leads to the main floor.
    [[nodiscard]] std::optional<Point> stray_door() const { return stray_door_; }

private:
    static constexpr std::string_view plain_letters = " #?+.";
    static constexpr std::array<Drawn, 5> plain_tiles{Drawn::outside, Drawn::wall, Drawn::door_place,
                                                      Drawn::required_door, Drawn::floor};
    static constexpr std::uint8_t not_in_legend = 255;

    struct Meaning {
        Drawn tile = Drawn::floor;
        bool is_marked = true;
        std::uint8_t entry = not_in_legend;
    };

    Meaning& meaning_of(char letter) { return meanings_[static_cast<unsigned char>(letter)]; }

    Result<void> read_legend() {
        for (Index each = 0; each < plain_letters.size(); ++each) {
            meaning_of(plain_letters[each]) = {plain_tiles[each], false};
        }
        for (Index number = 0; number < prefab_.legend.size(); ++number) {
            const LegendEntry& entry = prefab_.legend[number];
            const auto faulty = [&](std::string_view why) {
                return faulty_prefab(prefab_, " has '", entry.letter, "' in its legend", why);
            };
            Meaning& meaning = meaning_of(entry.letter);
            if (meaning.entry != not_in_legend) return faulty(" twice");
            if (!meaning.is_marked) return faulty(", but that letter's meaning is fixed");
            if (plain_letters.find(entry.stands_for, 1) == std::string_view::npos) {
                return faulty(", which must stand for one of # ? + .");
            }
            const bool is_marked = !entry.terrain.name.empty() || !entry.thing.empty();
            const Drawn tile = meaning_of(entry.stands_for).tile;
            if (is_marked && tile != Drawn::floor && tile != Drawn::wall) {
                return faulty(", but a door cannot have terrain or a thing");
            }
            const bool blocks =
                (!entry.terrain.name.empty() && entry.terrain.blocks) || (!entry.thing.empty() && entry.solid);
            meaning = {blocks && tile == Drawn::floor ? Drawn::blocked : tile, is_marked,
                       static_cast<std::uint8_t>(number)};
        }
        return {};
    }

    Result<void> read_rows() {
        std::int64_t width = 0;
        for (const String& row : prefab_.rows) width = larger<std::int64_t>(width, std::ssize(row));
        const Result<Size> size = require_tile_count(width, std::ssize(prefab_.rows));
        WARREN_TRY(size);
        if (size->width < 3 || size->height < 3) {
            return require_size("prefabs: the size of \"" + prefab_.name + "\",", *size, {3, 3});
        }
        if (prefab_.weight < 1 || prefab_.weight > max_prefabs) {
            return require_range("prefabs: the weight of \"" + prefab_.name + "\"", prefab_.weight, 1, max_prefabs);
        }
        drawing_.tiles = Grid<Drawn>{*size, Drawn::outside};
        for (Point at; at.y < size->height; ++at.y) {
            Drawn* const tiles = drawing_.tiles.row(at.y).data();
            at.x = 0;
            for (const char letter : prefab_.rows[static_cast<Index>(at.y)]) {
                const Meaning meaning = meaning_of(letter);
                tiles[at.x] = meaning.tile;
                if (meaning.is_marked) {
                    drawing_.marks.push_back({at, letter, meaning.entry == not_in_legend ? no_index : meaning.entry});
                }
                if (meaning.tile == Drawn::door_place || meaning.tile == Drawn::required_door) {
                    doors_.push_back({Rect::at(at, {1, 1}), Direction::north, meaning.tile == Drawn::required_door});
                }
                ++at.x;
            }
        }
        return {};
    }

    void note_leak(Rect tiles) {
        for_each_point(tiles, [&](Point at) {
            if (!leak_ && is_floor(drawing_.at(at))) leak_ = at;
        });
    }

    /// A space that touches floor, if only at a corner, becomes wall.
    void find_outline() {
        Grid<Drawn>& tiles = drawing_.tiles;
        const Rect whole = Rect::at({}, tiles.size());
        for (const Rect edge : {Rect{0, 0, whole.width, 1}, Rect{0, 0, 1, whole.height},
                                Rect{whole.width - 1, 0, 1, whole.height}, Rect{0, whole.height - 1, whole.width, 1}}) {
            note_leak(edge);
        }
        const Vector<Rect> spaces = rects_of(tiles, [](Drawn tile) { return tile == Drawn::outside; });
        if (spaces.empty()) {
            drawing_.outline = {whole};
            drawing_.inside = {whole.grown(-1)};
            return;
        }
        for (const Rect space : spaces) {
            note_leak({space.x - 1, space.y, space.width + 2, space.height});
            note_leak({space.x, space.y - 1, space.width, space.height + 2});
            for_each_point(space.grown(1).clipped(whole), [&](Point at) {
                if (is_floor(tiles[at])) tiles.fill(Rect::at(at, {1, 1}).grown(1).clipped(space), Drawn::wall);
            });
        }
        Grid<bool> is_inside{tiles.size(), false};
        is_inside.fill(whole.grown(-1), true);
        for (const Rect space : rects_of(tiles, [](Drawn tile) { return tile == Drawn::outside; })) {
            is_inside.fill(space.grown(1).clipped(whole), false);
        }
        drawing_.outline = rects_of(tiles, [](Drawn tile) { return tile != Drawn::outside; });
        const BitGrid inside = *to_bits(is_inside, IsSet{});
        if (inside.count() > 0) for_each_part(room_of(inside, {}), [&](Rect part) { drawing_.inside.push_back(part); });
    }

    /// The side beyond which a door on this tile would open, having floor behind it and none beside it.
    [[nodiscard]] std::optional<Direction> way_through(Point at) const {
        for (const Direction side : directions) {
            if (!is_floor(drawing_.at(at + opposite(side)))) continue;
            if (is_floor(drawing_.at(at + rotate(side))) || is_floor(drawing_.at(at + rotate(side, -1)))) break;
            return side;
        }
        return std::nullopt;
    }

    /// Keeps the doors in the outer wall, and sets the inner ones apart.
    void find_doors() {
        Index kept = 0;
        for (const DoorRun door : doors_) {
            const Point at = door.tiles.origin();
            const std::optional<Direction> side = way_through(at);
            const Drawn beyond = side ? drawing_.at(at + *side) : Drawn::wall;
            if (beyond == Drawn::outside) {
                doors_[kept++] = {door.tiles, *side, door.required};
            } else if (door.required && is_floor(beyond)) {
                drawing_.tiles[at] = Drawn::inner_door;
                drawing_.inner_doors.push_back(at);
            } else if (door.required && !stray_door_) {
                stray_door_ = at;
            }
        }
        doors_.resize(kept);
    }

    [[nodiscard]] Index piece_behind(const DoorRun& door) const {
        return drawing_.pieces.label(door.tiles.origin() + opposite(door.side));
    }

    /// The largest behind a required door, or else behind any door, or else of all.
    void choose_main_piece() {
        drawing_.pieces = *label_regions(drawing_.tiles,
                                         [](Drawn tile) { return tile == Drawn::floor || tile == Drawn::inner_door; });
        drawing_.main_piece = drawing_.pieces.largest();
        if (drawing_.pieces.count() < 2) return;
        std::pair<bool, std::int32_t> best{false, 0};
        for (const DoorRun& door : doors_) {
            const Index piece = piece_behind(door);
            if (piece == no_index || std::pair{door.required, drawing_.pieces[piece].count} <= best) continue;
            best = {door.required, drawing_.pieces[piece].count};
            drawing_.main_piece = piece;
        }
    }

    /// The doors are in reading order, so each can only lengthen the latest run of its row or of its column.
    void join_doors_into_runs() {
        Buffer<DoorRun>& runs = drawing_.doors;
        Vector<Index> latest(static_cast<Index>(drawing_.size().width + drawing_.size().height), no_index);
        for (const DoorRun& door : doors_) {
            const Point at = door.tiles.origin();
            if (piece_behind(door) != drawing_.main_piece) {
                if (door.required && !stray_door_) stray_door_ = at;
                continue;
            }
            const bool is_level = offset(door.side).x == 0;
            Index& last = latest[static_cast<Index>(is_level ? drawing_.size().width + at.y : at.x)];
            if (last != no_index && runs[last].side == door.side && runs[last].required == door.required &&
                runs[last].tiles.contains(at + (is_level ? Direction::west : Direction::north))) {
                ++(is_level ? runs[last].tiles.width : runs[last].tiles.height);
            } else {
                last = count_of(runs);
                runs.push_back(door);
            }
        }
    }

    const TextPrefab& prefab_;
    std::array<Meaning, 256> meanings_{};  // By letter.
    Buffer<DoorRun> doors_;                // One for each tile.
    Drawing drawing_;
    std::optional<Point> leak_;
    std::optional<Point> stray_door_;
};

/// An error names the prefab and the tile. O(tiles) time.
inline Result<Drawing> read_drawing(const TextPrefab& prefab) {
    DrawingReader reader{prefab};
    Result<Drawing> drawing = reader.read();
    WARREN_TRY(drawing);
    if (reader.leak()) {
        return faulty_prefab(prefab, " has floor in its outer wall at ", DrawnAt{*reader.leak(), prefab.line});
    }
    if (reader.stray_door()) {
        return faulty_prefab(prefab, " has a + at ", DrawnAt{*reader.stray_door(), prefab.line},
                             ", but a door needs wall on both sides and the room's open floor behind it");
    }
    return drawing;
}

}  // namespace warren::detail
