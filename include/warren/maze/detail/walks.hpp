// The random walk that Wilson and AldousBroder share.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/maze/maze.hpp>
#include <warren/maze/wandering.hpp>
#include <warren/search/bfs.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace warren::detail {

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

inline Result<void> require_compact(std::string_view algorithm, std::int32_t limit, std::int64_t across,
                                    std::int64_t cells) {
    if (across <= limit || across * across <= 64 * cells) return {};
    return make_error(ErrorCode::too_large, "maze: the cells are ", across, " steps across; the limit for ", algorithm,
                      " on so thin a maze is ", limit);
}

/// The pieces, unless one is too long for a random walk. A full rectangle is rooted in its middle, which a walk finds
/// soonest, and any other piece in its first cell.
template <Topology Cells>
Result<Buffer<Piece>> pieces_to_wander(const Cells& topology, std::string_view algorithm, std::int32_t limit) {
    if constexpr (std::derived_from<Cells, Rows> && requires { requires Cells::piece_count() == 1; }) {
        const Size size = topology.size();
        WARREN_TRY(require_compact(algorithm, limit, size.width + size.height - 2, topology.count()));
        return Buffer<Piece>(1, {topology.index_of({size.width / 2, size.height / 2}), topology.count()});
    } else {
        Buffer<Piece> pieces;
        Buffer<Index> steps(topology.count(), no_index);
        for (Index root = 0; root < topology.count(); ++root) {
            if (steps[root] != no_index) continue;
            Piece piece{root, 0};
            Index across = steps[root] = 0;
            spread_from(std::array{root}, [&](Index cell, auto reach) {
                ++piece.cells;
                across = steps[cell];
                for_each_bit(topology.exits(cell), [&](Exit side) WARREN_INLINE_LAMBDA {
                    const Index next = topology.neighbour(cell, side);
                    if (steps[next] != no_index) return;
                    steps[next] = across + 1;
                    reach(next);
                });
                return true;
            });
            WARREN_TRY(require_compact(algorithm, limit, across, piece.cells));
            pieces.push_back(piece);
        }
        return pieces;
    }
}

}  // namespace warren::detail
