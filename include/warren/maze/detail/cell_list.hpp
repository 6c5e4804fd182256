// The list of cells that a generator may come back to.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/core/numbers.hpp>

#include <cstddef>
#include <span>

namespace warren::detail {

/// Cells in the order in which they came, which can leave at either end. It points into a Store and holds nothing
/// else, so that it stays in registers while a generator writes bytes.
class CellList {
public:
    using Store = Scratch<Index, 1024>;

    explicit CellList(Store& store) : store_(&store) { point_at_store(0); }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Index size() const { return static_cast<Index>(size_); }
    [[nodiscard]] std::span<const Index> cells() const { return {first_, size()}; }
    Index& operator[](Index place) { return first_[place]; }

    /// The cell is always written, and kept only if wanted: no branch to mispredict. A full list first drops the cells
    /// that are spent, and grows only if that frees too little.
    template <TestOf<Index> IsSpent>
    WARREN_INLINE void add_if(bool wanted, Index cell, IsSpent is_spent) {
        first_[size_] = cell;
        size_ += wanted;
        if (first_ + size_ == limit_) [[unlikely]] {
            Index* kept = store_->data();
            for (; first_ != limit_; ++first_) {
                *kept = *first_;
                kept += !is_spent(*kept);
            }
            const auto length = static_cast<std::size_t>(kept - store_->data());
            if (length > store_->size() / 4 * 3) store_->grow(2 * store_->size(), length);
            point_at_store(length);
        }
    }
    WARREN_INLINE void add_if(bool wanted, Index cell) {
        add_if(wanted, cell, [](Index /*cell*/) { return false; });
    }

    /// Removes the newest.
    WARREN_INLINE Index take() { return first_[--size_]; }

    /// Removes one cell. Unless it is the newest, the oldest takes its place.
    WARREN_INLINE void remove_if(bool unwanted, Index place) {
        const bool is_newest = place + 1 == size();
        first_[place] = blend(unwanted, *first_, first_[place]);
        first_ += unwanted & !is_newest;
        size_ -= unwanted;
    }

private:
    WARREN_INLINE void point_at_store(std::size_t length) {
        first_ = store_->data();
        size_ = length;
        limit_ = first_ + store_->size();
    }

    Store* store_;
    Index* first_ = nullptr;
    std::size_t size_ = 0;
    Index* limit_ = nullptr;
};

}  // namespace warren::detail
