// Union-find.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/core/numbers.hpp>

#include <cstdint>
#include <utility>

namespace warren {

/// Starts with each number in a set of its own. Union by size with path halving: nearly constant time, 4 bytes each.
class DisjointSets {
public:
    explicit DisjointSets(Index count = 0) : links_(count, -1), set_count_(count) {}

    /// Adds the next number, in a set of its own, and returns it.
    Index add() {
        links_.push_back(-1);
        ++set_count_;
        return detail::count_of(links_) - 1;
    }

    /// The member that stands for the whole set.
    [[nodiscard]] Index find(Index member) {
        WARREN_ASSERT(member < links_.size(), "no such member");
        while (links_[member] >= 0) {
            const std::int32_t grandparent = links_[static_cast<Index>(links_[member])];
            if (grandparent >= 0) links_[member] = grandparent;
            member = static_cast<Index>(links_[member]);
        }
        return member;
    }

    /// False if they were in one set already.
    bool join(Index a, Index b) {
        Index kept = find(a);
        Index absorbed = find(b);
        if (kept == absorbed) return false;
        if (links_[kept] > links_[absorbed]) std::swap(kept, absorbed);
        links_[kept] += links_[absorbed];
        links_[absorbed] = static_cast<std::int32_t>(kept);
        --set_count_;
        return true;
    }

    [[nodiscard]] bool joined(Index a, Index b) { return find(a) == find(b); }
    [[nodiscard]] Index size_of(Index member) { return static_cast<Index>(-links_[find(member)]); }
    [[nodiscard]] Index set_count() const { return set_count_; }

private:
    Vector<std::int32_t> links_;  // A member's parent, or minus the size of the set that it stands for.
    Index set_count_;
};

}  // namespace warren
