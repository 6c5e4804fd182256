// Sharing rooms out among the rules that allow them.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/core/numbers.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// Matches rooms to rules. A rule with no free room left takes one from another rule that can find a new one, through
/// any number of such moves, so it fails only where no assignment exists.
class RoleMatcher {
public:
    RoleMatcher(Index rooms, Index rules) : owners_(rooms, no_index), claims_(rules) {}

    /// `rooms` are those that the rule allows, each below a rank: the lowest is the best.
    void set_candidates(Index rule, Buffer<std::uint64_t> rooms) {
        Claim& claim = claims_[rule];
        claim.allows.assign(owners_.size(), false);
        for (const std::uint64_t room : rooms) claim.allows[static_cast<Index>(room)] = true;
        claim.untried = std::move(rooms);
        std::make_heap(claim.untried.begin(), claim.untried.end(), is_worse);
    }

    /// `no_index` for a room that no rule has.
    [[nodiscard]] Index owner(Index room) const { return owners_[room]; }

    bool take_free_room(Index rule) {
        auto& untried = claims_[rule].untried;
        while (!untried.empty()) {
            std::pop_heap(untried.begin(), untried.end(), is_worse);
            const auto room = static_cast<Index>(untried.back());
            untried.pop_back();
            if (owners_[room] != no_index) continue;
            give(room, rule);
            return true;
        }
        return false;
    }

    bool take_any_room(Index rule) { return take_free_room(rule) || take_from_others(rule); }

private:
    struct Claim {
        Vector<bool> allows;
        Buffer<std::uint64_t> untried;  // A heap.
        // By other rule: rooms that this one allows, and that one has or had.
        Buffer<Buffer<Index>> held_by;
    };

    static bool is_worse(std::uint64_t a, std::uint64_t b) { return a > b; }

    void give(Index room, Index rule) {
        owners_[room] = rule;
        if (!is_contested_) return;
        for (Claim& claim : claims_) {
            if (claim.allows[room]) claim.held_by[rule].push_back(room);
        }
    }

    /// Begins to keep `held_by`, which most calls never need.
    void begin_contest() {
        is_contested_ = true;
        for (Claim& claim : claims_) claim.held_by.resize(claims_.size());
        for (Index room = 0; room < owners_.size(); ++room) {
            if (owners_[room] != no_index) give(room, owners_[room]);
        }
    }

    /// A room of `holder`'s that `taker` allows, or `no_index`.
    Index takeable(Index taker, Index holder) {
        Buffer<Index>& held = claims_[taker].held_by[holder];
        while (!held.empty() && owners_[held.back()] != holder) held.pop_back();
        return held.empty() ? no_index : held.back();
    }

    bool take_from_others(Index rule) {
        if (!is_contested_) begin_contest();
        struct Move {
            Index room = no_index;
            Index taker = no_index;
        };
        Buffer<Move> losses(claims_.size());  // By rule: what it gives up.
        Vector<Index> seeking{rule};
        for (std::size_t head = 0; head < seeking.size(); ++head) {
            for (Index holder = 0; holder < claims_.size(); ++holder) {
                if (holder == rule || losses[holder].room != no_index) continue;
                losses[holder] = {takeable(seeking[head], holder), seeking[head]};
                if (losses[holder].room == no_index) continue;
                seeking.push_back(holder);
                if (!take_free_room(holder)) continue;
                for (Index loser = holder; loser != rule; loser = losses[loser].taker) {
                    give(losses[loser].room, losses[loser].taker);
                }
                return true;
            }
        }
        return false;
    }

    Vector<Index> owners_;  // By room.
    Buffer<Claim> claims_;  // By rule.
    bool is_contested_ = false;
};

}  // namespace warren::detail
