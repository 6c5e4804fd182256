#include "walker.hpp"

#include <warren/io/detail/picture/overlay.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bridge {
namespace {

using namespace warren::detail::picture;

/// The cosine of the widest angle between a move and its way. It is a little over 60 degrees, so that the four arrow
/// keys reach all six sides of a hexagon.
constexpr double least_agreement = 0.45;

/// Ways that agree with a move this nearly alike are tied.
constexpr double tie = 1e-3;

}  // namespace

Walker::Walker(Ground ground)
    : ground_(std::move(ground)), locked_(ground_.node_count, ground_.locks), visited_(ground_.node_count) {
    enter(ground_.start);
}

void Walker::move(Spot heading, std::int32_t climb) {
    const std::optional<Way> way = choose(heading, climb);
    stopped_by_ = way ? locked_.lock_on(at_.node, way->to.node) : warren::no_index;
    if (holds_key(stopped_by_)) stopped_by_ = warren::no_index;
    if (!way || stopped_by_ != warren::no_index) return;
    ++steps_;
    jumped_ = way->jumps;
    enter(way->to);
}

std::string Walker::status() const {
    std::string words = fmt::format("{}{} step{}", has_arrived() ? "Arrived in " : "", steps_, steps_ == 1 ? "" : "s");
    if (!keys_.empty()) words += keys_.size() == 1 ? ", with key" : ", with keys";
    for (const Index lock : keys_) words += {' ', key_letter(lock)};
    if (stopped_by_ == warren::no_index) return words;
    return fmt::format("{}. Lock {} needs key {}", words, lock_letter(stopped_by_), key_letter(stopped_by_));
}

// Of two tied ways it takes the one that was left longer ago, so that one key can reach both.
std::optional<Way> Walker::choose(Spot heading, std::int32_t climb) const {
    std::optional<Way> best;
    double best_agreement = 0;
    for (const Way& way : ground_.ways_from(at_)) {
        if (way.climb != climb) continue;
        if (climb != 0) return way;
        const double agreement = dot(way.heading, heading) / length_of(heading);
        const bool is_staler = best && visited_[way.to.node] < visited_[best->to.node];
        if (agreement >= least_agreement && agreement > best_agreement + (is_staler ? -tie : tie)) {
            best = way;
            best_agreement = agreement;
        }
    }
    return best;
}

bool Walker::holds_key(Index lock) const { return std::find(keys_.begin(), keys_.end(), lock) != keys_.end(); }

void Walker::enter(const Stand& stand) {
    at_ = stand;
    visited_[at_.node] = steps_ + 1;
    for (Index lock = 0; lock < ground_.locks.size(); ++lock) {
        if (ground_.locks[lock].key == at_.node && !holds_key(lock)) keys_.push_back(lock);
    }
}

}  // namespace bridge
