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

/// A Digger that prefers some ways to others.
///
/// The rule: if the latest passage ended in this cell and its exit is a choice again, take it with a chance of
/// `straightness`. Otherwise, with a chance of the bias, keep only the choices that stay in the row (or, below 0, those
/// that leave it) unless none does. Then pick fairly. An option that is 0 draws nothing.
template <Topology Cells>
class SteeredDigger : public Digger<Cells> {
public:
    using typename Digger<Cells>::Die;

    SteeredDigger(const Digger<Cells>& digger, const Maze<Cells>& maze, std::int32_t straightness,
                  std::int32_t horizontal_bias)
        : Digger<Cells>(digger), maze_(&maze), straightness_(straightness), horizontal_bias_(horizontal_bias) {}

    Advance advance(Cursor& cursor, ExitMask choices, Rng& rng) {
        const Index cell = cursor.cell;
        const bool can_go_on = straightness_ > 0 && cell == arrival_ && (choices & exit_bit(heading_)) != 0;
        if (!can_go_on || !rng.chance(straightness_)) {
            const bool leans = horizontal_bias_ != 0 && rng.chance(magnitude(horizontal_bias_));
            heading_ = Die::pick(leans ? favoured(cell, choices) : choices, Die::roll(rng));
        }
        arrival_ = this->beyond(cursor, heading_).cell;
        return this->advance_by(heading_, cursor, choices);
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

/// Like with_digger, with a digger that can `advance` by the generator's `straightness` and `horizontal_bias`.
template <Topology Cells, class Options, class Dig>
Result<void> with_steered_digger(Maze<Cells>& maze, const Options& options, Dig&& dig) {
    WARREN_TRY(require_range("maze: straightness", options.straightness, 0, 100));
    WARREN_TRY(require_bias(options.horizontal_bias));
    if (options.horizontal_bias != 0 && !LocatedGraph<Maze<Cells>>) {
        return make_error(ErrorCode::invalid_argument, "maze: horizontal_bias needs cells that lie in rows");
    }
    return with_digger(maze, [&](const Digger<Cells>& digger) -> Result<void> {
        if (options.straightness != 0 || options.horizontal_bias != 0) {
            return dig(SteeredDigger<Cells>{digger, maze, options.straightness, options.horizontal_bias});
        }
        if constexpr (FewUniformExits<Cells>) {
            typename TableDigger<Cells>::Table table;
            return dig(TableDigger<Cells>{digger, table});
        } else {
            return dig(digger);
        }
    });
}

}  // namespace warren::detail
