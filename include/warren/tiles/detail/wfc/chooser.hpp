// Choosing a cell's pattern, so that in the end each is about as common as in the sample.
//
// Drawing by the sample's counts alone does not do that, since each choice forces others. Two corrections do. A pattern
// weighs more while the map has too few of it, and less while it has too many. And it weighs by how likely the patterns
// are that it leaves to the cells ahead.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/tiles/detail/wfc/wave.hpp>

#include <algorithm>
#include <cstdint>

namespace warren::detail::wfc {

enum class Aim : std::uint8_t {
    balance,
    /// The opposite: a pattern weighs more for being common already. The map settles on a few that fit together easily.
    habit,
};

class Chooser {
public:
    /// `in_use` are the patterns that are to be balanced, and `front` is how many cells a line of the sweep has.
    Chooser(const Model& model, SetView in_use, std::int32_t front, Aim aim, Seed seed)
        : model_(model),
          front_(front),
          aim_(aim),
          rng_(seed),
          counts_(model.count(), 0),
          weights_(model.count()),
          options_(model.count()) {
        for_each_pattern(in_use, [&](Index pattern) { total_share_ += model.shares[pattern]; });
        reweigh();
    }

    /// How many patterns the cell had at the last `choose`.
    [[nodiscard]] Index option_count() const { return option_count_; }

    /// One of the patterns that the cell has.
    Index choose(const Wave& wave, Index cell) {
        Index count = 0;
        for_each_pattern(wave[cell], [&](Index pattern) WARREN_INLINE_LAMBDA { options_[count++].pattern = pattern; });
        option_count_ = count;
        if (count == 1) return options_[0].pattern;

        const bool looks_ahead = larger(count, model_.mean_neighbours) <= most_to_foresee;
        std::uint64_t total = 0;
        for (Index each = 0; each < count; ++each) {
            const Index pattern = options_[each].pattern;
            total += looks_ahead ? foreseen_weight(wave, cell, pattern) : weights_[pattern];
            options_[each].running_total = total;
        }
        const std::uint64_t drawn = rng_.next() % total;
        Index chosen = 0;
        for (Index each = 0; each < count; ++each) chosen += options_[each].running_total <= drawn;
        return options_[chosen].pattern;
    }

    /// `change` is 1 for a pattern that is placed, and -1 for one that is taken away again.
    void count(Index pattern, std::int32_t change) {
        counts_[pattern] += change;
        placed_ += change;
        if (++since_reweighing_ >= larger(model_.count() / 2, least_between_reweighings)) reweigh();
    }

private:
    /// Where a cell has more patterns than this, or a pattern more neighbours on average, a choice forces little and
    /// looking ahead would be slow.
    static constexpr Index most_to_foresee = 16;
    static constexpr Index least_between_reweighings = 32;
    /// A pattern's weight is its share times a gain, which doubles or halves up to `most_doublings` times.
    static constexpr std::int64_t most_doublings = 6;
    static constexpr std::int64_t steps_a_doubling = 8;
    static constexpr std::uint64_t no_gain = steps_a_doubling << most_doublings;
    static constexpr std::uint64_t most_gain = no_gain << most_doublings;

    struct Option {
        Index pattern;
        std::uint64_t running_total;
    };

    /// `weight`, times the part of what a pattern allows on one side that the cell there still has, by `weight_of`.
    template <class WeightOf>
    [[nodiscard]] WARREN_INLINE std::uint64_t weighed(std::uint64_t weight, Index pattern, unsigned ahead,
                                                      SetView there, WeightOf weight_of) const {
        std::uint64_t left = 0;
        model_.supports.for_each_beside(pattern, sides_ahead[ahead], there,
                                        [&](Index other) WARREN_INLINE_LAMBDA { left += weight_of(other); });
        // The rim has nothing, and no pattern loses by that.
        if (left == 0) return weight;
        return weight * smaller(left / model_.shares_ahead[pattern][ahead] + 1, most_gain) / no_gain + 1;
    }

    /// Looks two cells to the east, and two to the south.
    [[nodiscard]] WARREN_INLINE std::uint64_t foreseen_weight(const Wave& wave, Index cell, Index pattern) const {
        const auto plain = [&](Index last) WARREN_INLINE_LAMBDA { return weights_[last]; };
        std::uint64_t weight = weights_[pattern];
        unrolled<2>([&](auto ahead) WARREN_INLINE_LAMBDA {
            const Index next_cell = wave.beside(cell, sides_ahead[ahead]);
            // It is asked only about a pattern that the next cell has, so never from the rim.
            const auto by_last = [&](Index next) WARREN_INLINE_LAMBDA {
                return weighed(weights_[next], next, ahead, wave[wave.beside(next_cell, sides_ahead[ahead])], plain);
            };
            weight = weighed(weight, pattern, ahead, wave[next_cell], by_last);
        });
        return weight;
    }

    /// A weight doubles for each half line's worth of its pattern that is missing, plus one. Any faster, and it would
    /// swing from line to line and leave stripes.
    void reweigh() {
        since_reweighing_ = 0;
        constexpr std::int64_t most_steps = most_doublings * steps_a_doubling;
        for (Index pattern = 0; pattern < model_.count(); ++pattern) {
            const std::int64_t share = model_.shares[pattern];
            const std::int64_t missing = placed_ * share - counts_[pattern] * total_share_;
            const std::int64_t steps = missing * steps_a_doubling / (share * front_ / 2 + total_share_);
            const std::int64_t above_least =
                std::clamp(aim_ == Aim::balance ? steps : -steps, -most_steps, most_steps) + most_steps;
            const std::int64_t gain = (steps_a_doubling + above_least % steps_a_doubling)
                                      << above_least / steps_a_doubling;
            weights_[pattern] = static_cast<std::uint64_t>(share * gain);
        }
    }

    const Model& model_;
    std::int32_t front_;
    Aim aim_;
    Rng rng_;
    std::int64_t total_share_ = 0;
    std::int64_t placed_ = 0;
    Index since_reweighing_ = 0;
    Index option_count_ = 0;
    Buffer<std::int32_t> counts_;
    Buffer<std::uint64_t> weights_;
    Buffer<Option> options_;
};

}  // namespace warren::detail::wfc
