// Somebody who walks a map, picks up keys, and is stopped by walls and locks.
#pragma once

#include "ground.hpp"

#include <warren/place/detail/locked_walk.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace bridge {

class Walker {
public:
    explicit Walker(Ground ground);

    /// Takes the stairs if `climb` is not 0, and otherwise the open way that is nearest to `heading`.
    void move(Spot heading, std::int32_t climb);

    [[nodiscard]] Spot spot() const { return at_.centre; }
    [[nodiscard]] bool has_arrived() const { return at_.node == ground_.goal; }
    /// Whether the last move was one that `Way::jumps`.
    [[nodiscard]] bool has_jumped() const { return jumped_; }
    [[nodiscard]] bool can_climb(std::int32_t climb) const { return choose({}, climb).has_value(); }
    /// The steps taken, the keys held, and the lock that stopped the last move.
    [[nodiscard]] std::string status() const;

private:
    [[nodiscard]] std::optional<Way> choose(Spot heading, std::int32_t climb) const;
    [[nodiscard]] bool holds_key(Index lock) const;
    void enter(const Stand& stand);

    Ground ground_;
    warren::detail::LockedSteps locked_;
    Stand at_;
    /// By node: the step at which it was last stood on, or 0.
    std::vector<std::uint32_t> visited_;
    std::uint32_t steps_ = 0;
    /// The locks whose keys have been found, in that order.
    std::vector<Index> keys_;
    Index stopped_by_ = warren::no_index;
    bool jumped_ = false;
};

}  // namespace bridge
