// The room at any tile, in constant time.
#pragma once

#include <warren/grid/bit_grid.hpp>
#include <warren/tiles/tile_map.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace warren::detail {

/// `TileMap::room_at` for many points, at under half a byte a tile.
///
/// One bit marks the first tile of each row of each room's rectangles. A tile in a room belongs to the last mark up to
/// it in reading order, so counting the marks gives its place in a list of their rooms.
class RoomFinder {
public:
    /// The rooms may hold anything. It stops at the first overlap, so the time is linear.
    explicit RoomFinder(const TileMap& map) : covered_(map.size()), marks_(map.size()), outcome_(mark_rooms(map)) {
        if (outcome_) {
            list_rooms(map);
        } else {
            covered_.fill(false);
        }
    }

    /// An error if a room is empty, overlaps another or leaves the map. No tile then has a room.
    [[nodiscard]] const Result<void>& outcome() const { return outcome_; }
    /// The tiles of all rooms.
    [[nodiscard]] const BitGrid& covered() const { return covered_; }

    /// The room's id, or `no_index`. The point may be off the map.
    [[nodiscard]] Index at(Point point) const {
        return covered_.contains(point) && covered_[point] ? rooms_[last_mark(point)] : no_index;
    }

private:
    using Word = BitGrid::Word;
    static constexpr std::int32_t word_bits = BitGrid::word_bits;
    static constexpr Word all = ~Word{0};

    Result<void> mark_rooms(const TileMap& map) {
        for (Index id = 0; id < map.rooms().size(); ++id) {
            const TileRoom& room = map.rooms()[id];
            const auto mark = [&](Rect part) -> Result<void> {
                const auto faulty = [&](const auto&... fault) {
                    return make_error(ErrorCode::invalid_map, "tiles: room ", id, ", ", room.area, ", ", fault...);
                };
                if (part.empty()) return faulty("has a rectangle with no tiles");
                if (!Rect::at({}, map.size()).contains(part)) return faulty("reaches outside the map");
                for (std::int32_t y = part.y; y < part.bottom(); ++y) {
                    const std::int32_t x = claim(covered_.row(y), part.x, part.right());
                    if (x != part.right()) return faulty("overlaps a room at ", Point{x, y});
                    marks_.set({part.x, y});
                }
                return {};
            };
            WARREN_TRY(mark(room.area));
            for (const Rect annex : room.annexes) WARREN_TRY(mark(annex));
        }
        return {};
    }

    /// Sets the bits from `begin` up to `end`. Returns the first that was set already, or else `end`.
    static std::int32_t claim(std::span<Word> row, std::int32_t begin, std::int32_t end) {
        for (std::int32_t first = begin / word_bits * word_bits; first < end; first += word_bits) {
            Word& word = row[static_cast<std::size_t>(first / word_bits)];
            const Word run = all << larger(begin - first, 0) & all >> larger(first + word_bits - end, 0);
            if ((word & run) != 0) return first + static_cast<std::int32_t>(lowest_bit(word & run));
            word |= run;
        }
        return end;
    }

    void list_rooms(const TileMap& map) {
        if (map.rooms().empty()) return;
        earlier_ = Grid<Index>{{static_cast<std::int32_t>(marks_.row(0).size()), map.size().height}};
        Index count = 0;
        for (std::int32_t y = 0; y < map.size().height; ++y) {
            Index* before = earlier_.row(y).data();
            for (const Word word : marks_.row(y)) {
                *before++ = count;
                count += bit_count(word);
            }
        }
        rooms_ = Buffer<Index>(count);
        for (Index id = 0; id < map.rooms().size(); ++id) {
            for_each_part(map.rooms()[id], [&](Rect part) {
                for (std::int32_t y = part.y; y < part.bottom(); ++y) rooms_[last_mark({part.x, y})] = id;
            });
        }
    }

    [[nodiscard]] Index last_mark(Point point) const {
        const std::int32_t column = point.x / word_bits;
        const Word up_to_point = all >> (word_bits - 1 - point.x % word_bits);
        const Word marks = marks_.row(point.y)[static_cast<std::size_t>(column)];
        return earlier_[{column, point.y}] + bit_count(marks & up_to_point) - 1;
    }

    BitGrid covered_;
    BitGrid marks_;
    Result<void> outcome_;
    Grid<Index> earlier_;  // How many marks come before each word.
    Buffer<Index> rooms_;  // By mark.
};

}  // namespace warren::detail
