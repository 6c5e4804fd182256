// The steps of a generator and a search, kept so that the map can be shown as it was after any of them.
#pragma once

#include "plan.hpp"
#include "style.hpp"

#include <cstddef>
#include <iosfwd>
#include <utility>
#include <vector>

namespace catalog {

class Replay {
public:
    /// The making of a map and then, if `solving`, the search for its route.
    [[nodiscard]] static Result<Replay> of_plan(const Plan& plan, const NamedSeed& seed, bool solving);

    /// A search on a finished map, whose steps are still to be sent to `recorder()`.
    explicit Replay(warren::Document finished) : finished_(std::move(finished)) {}
    /// It cancels the work at `most_steps`, which `explained` then says.
    [[nodiscard]] Watcher recorder();
    [[nodiscard]] static warren::Error explained(const warren::Error& error);

    [[nodiscard]] warren::Document& finished() { return finished_; }
    /// The number of the last frame, which shows the finished map.
    [[nodiscard]] std::size_t length() const { return steps_.size() + 1; }

    /// Draws the map after that many steps. Going forward takes time for the steps between; going back starts again.
    Result<void> write_frame(std::ostream& stream, std::size_t frame, Style style);

private:
    static constexpr std::size_t most_steps = 4'000'000;

    void seek(std::size_t frame);

    warren::Document finished_;
    /// The generator's map, before any step of the recipe.
    warren::AnyMap generated_;
    std::vector<warren::Step> steps_;
    /// The steps before this one are the generator's, and the rest the search's.
    std::size_t first_search_step_ = 0;
    warren::Document partial_;
    /// How many steps `partial_` has had; more than there are until the first frame.
    std::size_t applied_ = most_steps + 1;
};

}  // namespace catalog
