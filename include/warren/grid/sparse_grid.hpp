// Values at any points of the endless lattice.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/memory.hpp>
#include <warren/core/seed.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

/// Grows in any direction, and its memory follows the number of values, not how far apart they lie. Each operation
/// takes constant expected time. Adding or erasing a value may move the others.
template <class T>
class SparseGrid {
public:
    struct Entry {
        Point position;
        T value;
    };

    [[nodiscard]] std::int32_t count() const { return static_cast<std::int32_t>(entries_.size()); }
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] bool contains(Point point) const { return entry_at(point) != no_index; }

    /// Null where nothing is stored.
    [[nodiscard]] const T* find(Point point) const WARREN_LIFETIMEBOUND {
        const Index entry = entry_at(point);
        return entry == no_index ? nullptr : &entries_[entry].value;
    }
    [[nodiscard]] T* find(Point point) WARREN_LIFETIMEBOUND {
        const Index entry = entry_at(point);
        return entry == no_index ? nullptr : &entries_[entry].value;
    }

    [[nodiscard]] T value_or(Point point, T fallback) const {
        const T* value = find(point);
        return value == nullptr ? std::move(fallback) : *value;
    }

    /// Stores `T{}` first where nothing is stored.
    T& operator[](Point point) WARREN_LIFETIMEBOUND {
        if (T* value = find(point)) return *value;
        return append(point, T{});
    }

    /// False, with nothing changed, where a value is stored already.
    bool insert(Point point, T value) {
        if (contains(point)) return false;
        append(point, std::move(value));
        return true;
    }

    /// False where nothing was stored. Gives memory back as the grid empties.
    bool erase(Point point) {
        const Index entry = entry_at(point);
        if (entry == no_index) return false;
        vacate(slot_of(point));
        if (entry + 1 != entries_.size()) {
            slots_[slot_of(entries_.back().position)] = entry;
            entries_[entry] = std::move(entries_.back());
        }
        entries_.pop_back();
        if (slots_.size() > fewest_slots && entries_.size() * 16 < slots_.size()) {
            entries_.shrink_to_fit();
            rebuild(slots_.size() / 4);
        }
        return true;
    }

    /// The smallest rectangle around the values, found in O(count) time. They lie less than 2^31 apart.
    [[nodiscard]] Rect bounds() const {
        Rect around;
        for (const Entry& entry : entries_) around = around.united(Rect::at(entry.position, {1, 1}));
        return around;
    }

    /// In the order of insertion, except that erasing moves the last entry into the gap.
    [[nodiscard]] auto begin() const WARREN_LIFETIMEBOUND { return entries_.begin(); }
    [[nodiscard]] auto end() const WARREN_LIFETIMEBOUND { return entries_.end(); }

private:
    static constexpr std::size_t fewest_slots = 32;

    [[nodiscard]] std::size_t wrapped(std::size_t slot) const { return slot & (slots_.size() - 1); }
    [[nodiscard]] std::size_t home_of(Point point) const {
        return wrapped(static_cast<std::size_t>(detail::scramble(detail::packed(point))));
    }

    /// The slot that holds the point, or the empty one where it belongs.
    [[nodiscard]] std::size_t slot_of(Point point) const {
        std::size_t slot = home_of(point);
        while (slots_[slot] != no_index && entries_[slots_[slot]].position != point) slot = wrapped(slot + 1);
        return slot;
    }
    [[nodiscard]] Index entry_at(Point point) const { return empty() ? no_index : slots_[slot_of(point)]; }

    T& append(Point point, T value) {
        if (entries_.size() * 2 >= slots_.size()) rebuild(slots_.size() * 2);
        const std::size_t slot = slot_of(point);
        entries_.push_back({point, std::move(value)});
        slots_[slot] = detail::count_of(entries_) - 1;
        return entries_.back().value;
    }

    /// Empties a slot, and moves back each later one whose search passed through it.
    void vacate(std::size_t gap) {
        for (std::size_t slot = wrapped(gap + 1); slots_[slot] != no_index; slot = wrapped(slot + 1)) {
            if (wrapped(slot - home_of(entries_[slots_[slot]].position)) < wrapped(slot - gap)) continue;
            slots_[gap] = slots_[slot];
            gap = slot;
        }
        slots_[gap] = no_index;
    }

    void rebuild(std::size_t slot_count) {
        slots_ = detail::Buffer<Index>(detail::larger(slot_count, fewest_slots), no_index);
        for (Index entry = 0; entry < entries_.size(); ++entry) slots_[slot_of(entries_[entry].position)] = entry;
    }

    detail::Buffer<Entry> entries_;
    detail::Buffer<Index> slots_;  // An open-addressed table of entry numbers, at most half full.
};

}  // namespace warren
