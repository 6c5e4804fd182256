// The first-in, first-out queue of the searches.
#pragma once

#include <warren/core/detail/scratch.hpp>

#include <algorithm>
#include <cstddef>

namespace warren::detail {

/// As long as the frontier and not the map, so it stays in the cache. It is a cursor into a Store that lives
/// elsewhere, which lets a loop keep it in registers.
template <class Entry, std::size_t Inline = 512>
class Queue {
public:
    using Store = Scratch<Entry, Inline>;
    /// How many entries can be written after `make_room`.
    static constexpr std::size_t headroom = 8;

    Queue() = default;
    explicit Queue(Store& store) : Queue(store, 0) {}

    [[nodiscard]] bool empty() const { return head_ == tail_; }
    WARREN_INLINE Entry pop() { return *head_++; }
    WARREN_INLINE void pop_if(bool wanted) { head_ += wanted; }
    WARREN_INLINE Entry pop_newest() { return *--tail_; }
    [[nodiscard]] WARREN_INLINE const Entry& peek_or(const Entry& fallback) const {
        return *(empty() ? &fallback : head_);
    }

    WARREN_INLINE void push(Entry entry) {
        make_room();
        offer(entry, true);
    }

    WARREN_INLINE void make_room() {
        if (tail_ > limit_) [[unlikely]] {
            *this = Queue{*store_, slide(*store_, head_, tail_)};
        }
    }

    /// Always written, kept only if wanted: no branch to mispredict. Call `make_room` first.
    WARREN_INLINE void offer(Entry entry, bool wanted) {
        *tail_ = entry;
        tail_ += wanted;
    }

    /// Where the next entries go, for writing several before `keep` says how many count. Call `make_room` first.
    [[nodiscard]] WARREN_INLINE Entry* spare() const { return tail_; }
    WARREN_INLINE void keep(std::size_t count) { tail_ += count; }

private:
    Queue(Store& store, std::size_t waiting)
        : store_(&store), head_(store.data()), tail_(head_ + waiting), limit_(head_ + store.size() - headroom) {}

    /// Moves the waiting entries to the front of a store that is at least four times as long, and counts them.
    WARREN_NOINLINE static std::size_t slide(Store& store, const Entry* head, const Entry* tail) {
        const auto waiting = static_cast<std::size_t>(tail - head);
        if (head != store.data()) std::copy(head, tail, store.data());
        if (waiting * 4 > store.size()) store.grow(store.size() * 4, waiting);
        return waiting;
    }

    Store* store_ = nullptr;
    Entry* head_ = nullptr;
    Entry* tail_ = nullptr;
    Entry* limit_ = nullptr;
};

}  // namespace warren::detail
