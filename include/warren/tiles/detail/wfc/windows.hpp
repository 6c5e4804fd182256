// Finding the patterns of a sample, and which of them overlap.
#pragma once

#include <warren/core/seed.hpp>
#include <warren/tiles/detail/wfc/model.hpp>

#include <cstdint>
#include <utility>

namespace warren::detail::wfc {

/// The window whose tile at each offset inside `size` is `tile_at(offset)`.
template <class TileAt>
Window window_of(Size size, TileAt tile_at) {
    Window window{};
    for_each_point(size, [&](Point offset) { window[slot_of(offset)] = tile_at(offset); });
    return window;
}

/// Mirrored east to west if asked, and then turned clockwise.
inline Window turned(const Window& window, std::int32_t side, bool is_mirrored, std::int32_t quarters) {
    return window_of({side, side}, [&](Point from) {
        for (std::int32_t turn = 0; turn < quarters; ++turn) from = {from.y, side - 1 - from.x};
        return window[slot_of({is_mirrored ? side - 1 - from.x : from.x, from.y})];
    });
}

/// Numbers windows in the order in which they are first seen, and counts them.
class Tally {
public:
    Buffer<Window> windows;
    Vector<std::uint64_t> counts;

    /// The window's number. There are at most twice `most_patterns`.
    Index add(const Window& window, std::uint64_t count = 1) {
        Index& first = firsts_[bucket_of(window)];
        Index number = first;
        while (number != no_index && windows[number] != window) number = nexts_[number];
        if (number == no_index) {
            number = count_of(windows);
            windows.push_back(window);
            counts.push_back(0);
            nexts_.push_back(std::exchange(first, number));
        }
        counts[number] += count;
        return number;
    }

    [[nodiscard]] bool is_past_limit() const { return windows.size() > most_patterns; }

private:
    static constexpr Index buckets = 1024;

    static Index bucket_of(const Window& window) {
        std::uint64_t hash = 0;
        for (const std::int32_t tile : window) hash = hash * 9 + static_cast<std::uint32_t>(tile);
        return static_cast<Index>(scramble(hash) % buckets);
    }

    // Each bucket is a list of the windows with one hash.
    Buffer<Index> firsts_{buckets, no_index};
    Vector<Index> nexts_;
};

/// Two patterns may be neighbours if they agree wherever they overlap.
inline Supports overlaps(const Buffer<Window>& windows, std::int32_t side) {
    const Index count = count_of(windows);
    Supports supports{count};
    for (const Direction way : sides_ahead) {
        const Size shared{side - offset(way).x, side - offset(way).y};
        Tally parts;
        const auto part_of = [&](Index pattern, Point corner) {
            return parts.add(window_of(shared, [&](Point at) { return windows[pattern][slot_of(corner + at)]; }));
        };
        // A list for each part, of the patterns that begin with it.
        Buffer<Index> firsts(2 * std::size_t{count}, no_index);
        Buffer<Index> nexts(count);
        for (Index pattern = 0; pattern < count; ++pattern)
            nexts[pattern] = std::exchange(firsts[part_of(pattern, {})], pattern);
        for (Index pattern = 0; pattern < count; ++pattern) {
            for (Index other = firsts[part_of(pattern, offset(way))]; other != no_index; other = nexts[other]) {
                supports.allow(pattern, way, other);
            }
        }
    }
    return supports;
}

}  // namespace warren::detail::wfc
