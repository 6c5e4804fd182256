// Cutting a rectangle into an exact number of plots.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/memory.hpp>
#include <warren/core/rng.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace warren::detail {

/// x and y swapped if `swapped`, so that code for one axis serves both.
constexpr Rect transposed(Rect rect, bool swapped) {
    return swapped ? Rect{rect.y, rect.x, rect.height, rect.width} : rect;
}

/// A binary space partition. Plots are listed west before east and north before south at every cut, so those that
/// touch one side of a cut come in their order along it.
class Partition {
public:
    struct Cut {
        /// Whether it runs from west to east.
        bool is_level;
        /// The first row or column of its gap.
        std::int32_t at;
    };

    struct Plot {
        Rect area;
        /// The cut on each side, in the order of Direction; `no_index` at the edge.
        std::array<Index, 4> cuts;
    };

    /// How many plots of the `least` size fit with `gap` between them.
    static std::int64_t capacity(Size whole, Size least, std::int32_t gap) {
        return Size{(whole.width + gap) / (least.width + gap), (whole.height + gap) / (least.height + gap)}.area();
    }

    /// `count` is from 1 to the capacity.
    Partition(Rect whole, std::int32_t count, Size least, std::int32_t gap, Rng& rng) : least_(least), gap_(gap) {
        plots.reserve(static_cast<std::size_t>(count));
        cuts.reserve(static_cast<std::size_t>(count));
        Buffer<Share> waiting;
        waiting.reserve(16);
        waiting.push_back({{whole, {no_index, no_index, no_index, no_index}}, count});
        while (!waiting.empty()) {
            Share share = waiting.back();
            waiting.pop_back();
            while (share.count > 1) waiting.push_back(split(share, rng));
            plots.push_back(share.plot);
        }
    }

    Buffer<Plot> plots;
    Buffer<Cut> cuts;

private:
    /// A plot that is still to be cut into `count`.
    struct Share {
        Plot plot;
        std::int32_t count;
    };

    /// Cuts across the longer side, 35 to 65% of the way along, and shares the count out by area. Keeps the first
    /// part and returns the second.
    Share split(Share& share, Rng& rng) {
        const Rect whole = share.plot.area;
        const Size slots{(whole.width + gap_) / (least_.width + gap_), (whole.height + gap_) / (least_.height + gap_)};
        const bool is_level = slots.width < 2 || (slots.height > 1 && whole.height * 4 > whole.width * 3);
        const Rect area = transposed(whole, is_level);
        const std::int32_t pitch = (is_level ? least_.height : least_.width) + gap_;
        const std::int32_t abreast = is_level ? slots.width : slots.height;

        // Lengths count one gap with each part, so that they add up.
        const std::int32_t length = area.width + gap_;
        const auto wished = static_cast<std::int32_t>(std::int64_t{length} * rng.between(35, 65) / 100);
        std::int32_t first = std::clamp(wished, pitch, length - pitch);
        const std::int32_t first_slots = first / pitch;
        if ((first_slots + (length - first) / pitch) * abreast < share.count) first = first_slots * pitch;

        const auto by_area = static_cast<std::int32_t>((std::int64_t{share.count} * first + length / 2) / length);
        const std::int32_t first_count =
            std::clamp(by_area, larger(1, share.count - (length - first) / pitch * abreast),
                       smaller(share.count - 1, first_slots * abreast));

        Share second{share.plot, share.count - first_count};
        share.count = first_count;
        share.plot.area = transposed({area.x, area.y, first - gap_, area.height}, is_level);
        second.plot.area = transposed({area.x + first, area.y, area.width - first, area.height}, is_level);
        const Direction onward = is_level ? Direction::south : Direction::east;
        share.plot.cuts[static_cast<std::size_t>(onward)] = count_of(cuts);
        second.plot.cuts[static_cast<std::size_t>(opposite(onward))] = count_of(cuts);
        cuts.push_back({is_level, area.x + first - gap_});
        return second;
    }

    Size least_;
    std::int32_t gap_;
};

}  // namespace warren::detail
