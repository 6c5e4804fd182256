// Union-find whose joins can be taken back.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/core/numbers.hpp>

#include <cstdint>
#include <utility>

namespace warren::detail {

/// It shortens no path, so `find` takes O(log n) time.
class UndoableSets {
public:
    explicit UndoableSets(Index count) : links_(count, -1) {}

    [[nodiscard]] Index find(Index member) const {
        while (links_[member] >= 0) member = static_cast<Index>(links_[member]);
        return member;
    }

    void join(Index a, Index b) {
        Index kept = find(a);
        Index absorbed = find(b);
        if (kept == absorbed) return;
        if (links_[kept] > links_[absorbed]) std::swap(kept, absorbed);
        history_.push_back({absorbed, links_[absorbed]});
        links_[kept] += std::exchange(links_[absorbed], static_cast<std::int32_t>(kept));
    }

    [[nodiscard]] Index joins() const { return count_of(history_); }

    void undo_to(Index kept_joins) {
        for (; joins() > kept_joins; history_.pop_back()) {
            const auto [absorbed, link] = history_.back();
            links_[static_cast<Index>(std::exchange(links_[absorbed], link))] -= link;
        }
    }

private:
    struct Join {
        Index absorbed;
        std::int32_t link;
    };

    Buffer<std::int32_t> links_;  // A member's parent, or minus the size of its set.
    Buffer<Join> history_;
};

}  // namespace warren::detail
