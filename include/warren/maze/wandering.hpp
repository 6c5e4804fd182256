// The random walk that Wilson and AldousBroder share.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/maze/maze.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace warren {

/// Wilson and AldousBroder take time that grows with the square of a maze's length, so they refuse cells that are more
/// steps across than this, and also more than eight times the square root of their count.
inline constexpr std::int32_t max_steps_across = 10'000;

namespace detail {

/// Fair numbers below `Faces`, many from one draw: the leading digits in that base of the fraction that its top 60
/// bits make. A draw that would make some digits likelier is skipped, as in Rng::below.
template <unsigned Faces>
class Digits {
public:
    explicit Digits(Seed seed) : rng_(seed) {}

    WARREN_INLINE unsigned next() {
        if (left_ == 0) [[unlikely]] {
            do {
                fraction_ = rng_.next() >> 4U;
            } while (fraction_ * batch.outcomes % one < one % batch.outcomes);
            left_ = batch.digits;
        }
        --left_;
        fraction_ = fraction_ % one * Faces;
        return static_cast<unsigned>(fraction_ / one);
    }

private:
    struct Batch {
        unsigned digits = 0;
        std::uint64_t outcomes = 1;
    };

    static constexpr std::uint64_t one = std::uint64_t{1} << 60U;
    static constexpr Batch batch = [] {
        Batch most;
        for (; most.digits < 56 && most.outcomes * Faces <= one / 16; ++most.digits) most.outcomes *= Faces;
        return most;
    }();

    Rng rng_;
    std::uint64_t fraction_ = 0;
    unsigned left_ = 0;
};

/// Cells that are connected, and where a walk over them is anchored.
struct Piece {
    Index root;
    Index cells;
};

inline Result<void> require_compact(std::string_view algorithm, std::int64_t across, std::int64_t cells) {
    if (across <= max_steps_across || across * across <= 64 * cells) return {};
    return make_error(ErrorCode::too_large, "maze: the cells are ", across, " steps across; the limit for ", algorithm,
                      " on so thin a maze is ", max_steps_across);
}

/// The pieces, unless one is too long for a random walk. A full rectangle is rooted in its middle, which a walk finds
/// soonest, and any other piece in its first cell.
template <Topology Cells>
Result<Vector<Piece>> pieces_to_wander(const Cells& topology, std::string_view algorithm) {
    if constexpr (std::derived_from<Cells, Rows> && requires { requires Cells::piece_count() == 1; }) {
        const Size size = topology.size();
        WARREN_TRY(require_compact(algorithm, size.width + size.height - 2, topology.count()));
        return Vector<Piece>{{topology.index_of({size.width / 2, size.height / 2}), topology.count()}};
    } else {
        Vector<Piece> pieces;
        Buffer<bool> seen(topology.count(), false);
        Buffer<Index> queue(topology.count() + std::size_t{1});
        for (Index root = 0; root < topology.count(); ++root) {
            if (seen[root]) continue;
            seen[root] = true;
            queue[0] = root;
            Index tail = 1;
            Index across = 0;
            for (Index head = 0, ring_end = 1; head < tail; ++head) {
                if (head == ring_end) ++across, ring_end = tail;
                for_each_bit(topology.exits(queue[head]), [&](Exit side) {
                    const Index next = topology.neighbour(queue[head], side);
                    queue[tail] = next;
                    tail += !std::exchange(seen[next], true);
                });
            }
            WARREN_TRY(require_compact(algorithm, across, tail));
            pieces.push_back({root, tail});
        }
        return pieces;
    }
}

}  // namespace detail
}  // namespace warren
