// A lock and its key, as every kind of map stores them.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/fingerprint.hpp>
#include <warren/core/memory.hpp>
#include <warren/graph/graph.hpp>

namespace warren {

/// A lock's number is its place in the map's `locks()`.
struct Lock {
    /// Every passage that it shuts, `from` being on the start's side. There are several where the map has loops.
    Vector<Passage> passages;
    /// The room, cell or tile where its key lies.
    Index key = no_index;

    friend bool operator==(const Lock&, const Lock&) = default;
};

namespace detail {

inline void add_locks_to(Fingerprint& hash, Slice<const Lock> locks) {
    hash.add(locks.size());
    for (const Lock& lock : locks) {
        hash.add(lock.key);
        hash.add(lock.passages.size());
        for (const Passage passage : lock.passages) hash.add(std::uint64_t{passage.from} << 32U | passage.to);
    }
}

}  // namespace detail
}  // namespace warren
