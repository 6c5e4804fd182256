// The options that bend a maze's corridors: straightness and horizontal bias.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/rng.hpp>
#include <warren/maze/detail/digger.hpp>
#include <warren/maze/detail/table_digger.hpp>

#include <cstdint>

namespace warren::detail {

inline Result<void> require_bias(std::int32_t horizontal_bias) {
    return require_range("maze: horizontal_bias", horizontal_bias, -100, 100);
}

/// Picks one of a cell's choices, each as likely as any other.
template <Topology Cells>
struct FairSteering {
    WARREN_INLINE static Exit pick(Index /*cell*/, ExitMask choices, Rng& rng) {
        using Die = ExitDie<Cells::max_exits>;
        return Die::pick(choices, Die::roll(rng));
    }
};

/// The rule: if the latest passage ended in this cell and its exit is a choice again, take it with a chance of
/// `straightness`. Otherwise, with a chance of the bias, keep only the choices that stay in the row (or, below 0, those
/// that leave it) unless none does. Then pick fairly. An option that is 0 draws nothing.
template <Topology Cells>
class BiasedSteering {
public:
    BiasedSteering(const Maze<Cells>& maze, std::int32_t straightness, std::int32_t horizontal_bias)
        : maze_(&maze), straightness_(straightness), horizontal_bias_(horizontal_bias) {}

    Exit pick(Index cell, ExitMask choices, Rng& rng) {
        const bool can_go_on = straightness_ > 0 && cell == arrival_ && (choices & exit_bit(heading_)) != 0;
        if (!can_go_on || !rng.chance(straightness_)) {
            if (horizontal_bias_ != 0 && rng.chance(magnitude(horizontal_bias_))) choices = favoured(cell, choices);
            heading_ = FairSteering<Cells>::pick(cell, choices, rng);
        }
        arrival_ = maze_->topology().neighbour(cell, heading_);
        return heading_;
    }

private:
    [[nodiscard]] ExitMask favoured([[maybe_unused]] Index cell, ExitMask choices) const {
        ExitMask level = 0;
        if constexpr (LocatedGraph<Maze<Cells>>) {
            const Point here = maze_->position(cell);
            for_each_bit(choices, [&](Exit side) {
                const Point there = maze_->position(maze_->topology().neighbour(cell, side));
                level |= ExitMask{there.y == here.y && there.x != here.x} << side;
            });
        }
        const ExitMask kept = horizontal_bias_ > 0 ? level : choices & ~level;
        return kept != 0 ? kept : choices;
    }

    const Maze<Cells>* maze_;
    std::int32_t straightness_;
    std::int32_t horizontal_bias_;
    Index arrival_ = no_index;
    Exit heading_ = 0;
};

/// A Digger that picks its own way.
template <Topology Cells, class Steering>
struct SteeredDigger : Digger<Cells> {
    Steering steering;

    WARREN_INLINE Advance advance(Cursor& cursor, ExitMask choices, Rng& rng) {
        const Index cell = cursor.cell;
        const Exit side = steering.pick(cell, choices, rng);
        cursor = this->dig(cursor, side);
        return {{.index = cell, .other = cursor.cell, .value = side}, (choices & (choices - 1)) != 0};
    }
};

/// Like with_digger, with a SteeredDigger for the generator's `straightness` and `horizontal_bias`. The defaults get a
/// loop of their own, which never looks at them.
template <Topology Cells, class Options, class Dig>
Result<void> with_steered_digger(Maze<Cells>& maze, const Options& options, Dig&& dig) {
    WARREN_TRY(require_range("maze: straightness", options.straightness, 0, 100));
    WARREN_TRY(require_bias(options.horizontal_bias));
    if (options.horizontal_bias != 0 && !LocatedGraph<Maze<Cells>>) {
        return make_error(ErrorCode::invalid_argument, "maze: horizontal_bias needs cells that lie in rows");
    }
    return with_digger(maze, [&](const Digger<Cells>& digger) -> Result<void> {
        if (options.straightness != 0 || options.horizontal_bias != 0) {
            const BiasedSteering<Cells> steering{maze, options.straightness, options.horizontal_bias};
            return dig(SteeredDigger<Cells, BiasedSteering<Cells>>{digger, steering});
        }
        if constexpr (FewUniformExits<Cells>) {
            typename TableDigger<Cells>::Table table;
            return dig(TableDigger<Cells>{digger, table});
        } else {
            return dig(SteeredDigger<Cells, FairSteering<Cells>>{digger, {}});
        }
    });
}

}  // namespace warren::detail
