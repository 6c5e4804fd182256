// The tiles of a DistanceMap, and Dijkstra's search over them.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/search/detail/queue.hpp>
#include <warren/search/detail/radix_heap.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// A cost and a value for each tile, row by row, inside a rim of shut tiles that saves every test for the map's edge.
struct DistanceField {
    /// No value improves on a shut tile's.
    static constexpr std::int32_t shut = INT32_MIN;
    static constexpr std::int32_t unreached = INT32_MAX;
    static constexpr std::uint16_t shut_cost = 0;
    /// Every value is nearer to 0 than this. One step more still fits 32 bits.
    static constexpr std::int32_t limit = 1'000'000'000;
    /// The straight moves come first.
    static constexpr std::array<Point, 8> moves{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

    Size size;
    /// What a straight step costs, and a diagonal one.
    std::array<std::int32_t, 2> step_costs{};
    /// Whether every open tile costs 1.
    bool is_even = true;
    Buffer<std::uint16_t> costs;
    Buffer<std::int32_t> values;

    static constexpr bool is_reached(std::int32_t value) { return value != shut && value != unreached; }
    static constexpr bool is_diagonal(Point move) { return move.x != 0 && move.y != 0; }

    [[nodiscard]] std::int32_t row_length() const { return size.width + 2; }
    [[nodiscard]] Index stride(Point move) const { return static_cast<Index>(move.y * row_length() + move.x); }
    [[nodiscard]] Index index_of(Point tile) const { return stride(tile + Point{1, 1}); }

    void clear_values() {
        values = Buffer<std::int32_t>(costs.size());
        const std::uint16_t* const all = costs.data();
        in_blocks<16>(static_cast<std::int32_t>(costs.size()), values.data(),
                      [all](std::int32_t tile) { return all[tile] == shut_cost ? shut : unreached; });
    }
};

class FieldSearch {
public:
    /// No source has a value below `lowest`, which is within the limit.
    FieldSearch(DistanceField& field, std::int32_t lowest)
        : field_(field),
          coarseness_(field.is_even ? 0 : log_two(steps_a_band * smaller(field.step_costs[0], field.step_costs[1]))),
          heap_(key(lowest) >> coarseness_) {}

    void add_source(Index tile, std::int32_t value) {
        if (value >= field_.values[tile]) return;
        field_.values[tile] = value;
        heap_.add(key(value) >> coarseness_, tile);
    }

    /// False if a value reaches the limit.
    template <unsigned MoveCount, bool CutsCorners>
    bool run() {
        return field_.is_even ? run_even<MoveCount, CutsCorners>() : run_weighted<MoveCount, CutsCorners>();
    }

private:
    using Field = DistanceField;

    /// A value's key above the number of its tile, so that entries compare as their values do.
    using Entry = std::uint64_t;
    static constexpr Entry no_entry = UINT64_MAX;
    static constexpr std::int32_t steps_a_band = 60;

    static constexpr Index key(std::int32_t value) { return static_cast<Index>(value) + Index{Field::limit}; }
    static constexpr Entry entry(std::int32_t value, Index tile) { return Entry{key(value)} << 32U | tile; }
    static constexpr Index key_of(Entry entry) { return static_cast<Index>(entry >> 32U); }
    static constexpr unsigned log_two(std::int32_t number) {
        return lowest_bit(std::bit_floor(static_cast<Index>(number)));
    }

    /// The field as a loop keeps it in registers.
    template <unsigned MoveCount, bool CutsCorners>
    struct Stepper {
        std::int32_t* values;
        const std::uint16_t* costs;
        std::ptrdiff_t down;
        std::array<std::int32_t, 2> step_costs;

        explicit Stepper(Field& field)
            : values(field.values.data()),
              costs(field.costs.data()),
              down(field.row_length()),
              step_costs(field.step_costs) {}

        /// Calls `visit(is_diagonal, next, step_cost)` for each move that no corner is in the way of.
        template <class Visit>
        WARREN_INLINE void for_each_move(Index from, Visit visit) const {
            const auto tile = static_cast<std::ptrdiff_t>(from);
            unrolled<MoveCount>([&](auto number) WARREN_INLINE_LAMBDA {
                constexpr Point move = Field::moves[decltype(number)::value];
                constexpr bool is_diagonal = Field::is_diagonal(move);
                std::ptrdiff_t next = tile + move.y * down + move.x;
                if constexpr (is_diagonal && !CutsCorners) {
                    // A move that is barred goes to tile 0 instead, which is in the rim.
                    next *= smaller(costs[tile + move.x], costs[tile + move.y * down]) != Field::shut_cost;
                }
                visit(is_diagonal, next, step_costs[is_diagonal]);
            });
        }
    };

    /// With only two costs of step, a plain queue for each stays sorted, and the heap holds just the sources.
    /// That is about twice as fast as `run_weighted`.
    template <unsigned MoveCount, bool CutsCorners>
    bool run_even() {
        const Stepper<MoveCount, CutsCorners> field{field_};
        Queue<Entry>::Store straight_store;
        Queue<Entry>::Store diagonal_store;
        Queue<Entry> straights{straight_store};
        Queue<Entry> diagonals{diagonal_store};
        const auto expand = [&](Entry due) WARREN_INLINE_LAMBDA {
            const auto tile = static_cast<Index>(due);
            const std::int32_t here = field.values[tile];
            if (key(here) != key_of(due)) return;  // A better way came here first.
            straights.make_room();
            if (MoveCount == 8) diagonals.make_room();
            field.for_each_move(
                tile, [&](bool is_diagonal, std::ptrdiff_t next, std::int32_t step) WARREN_INLINE_LAMBDA {
                    if (here + step >= field.values[next]) return;
                    field.values[next] = here + step;
                    (is_diagonal ? diagonals : straights).offer(entry(here + step, static_cast<Index>(next)), true);
                });
        };
        const auto next_step = [&]() WARREN_INLINE_LAMBDA {
            return MoveCount == 8 ? smaller(straights.peek_or(no_entry), diagonals.peek_or(no_entry))
                                  : straights.peek_or(no_entry);
        };
        for (;;) {
            const std::uint64_t next_source = heap_.least();
            const Entry past = smaller<Entry>(next_source, key(Field::limit)) << 32U;
            for (Entry due = next_step(); due < past; due = next_step()) {
                const bool is_straight = MoveCount == 4 || due == straights.peek_or(no_entry);
                straights.pop_if(is_straight);
                diagonals.pop_if(!is_straight);
                expand(due);
            }
            if (next_source == RadixHeap::nothing) return next_step() == no_entry || is_within_limit();
            heap_.take_least([&](Index tile) WARREN_INLINE_LAMBDA { expand(next_source << 32U | tile); });
        }
    }

    /// Meyer and Sanders's delta-stepping. The heap sorts only bands of values, each at most `steps_a_band` of the
    /// cheapest steps wide, and within a band a plain queue goes on until nothing improves. Doing a few tiles twice
    /// costs less than sorting them all. Each neighbour is written and offered, better or not, with no branch.
    template <unsigned MoveCount, bool CutsCorners>
    bool run_weighted() {
        const Stepper<MoveCount, CutsCorners> field{field_};
        const unsigned coarseness = coarseness_;
        Queue<Index>::Store store;
        Queue<Index> offers{store};
        const std::uint64_t last_band = key(Field::limit) >> coarseness;
        bool is_near_limit = false;
        for (std::uint64_t due = heap_.least(); due != RadixHeap::nothing; due = heap_.least()) {
            is_near_limit = due >= last_band;
            if (due > last_band) break;
            heap_.take_least([&](Index tile) WARREN_INLINE_LAMBDA {
                offers.make_room();
                offers.offer(tile, key(field.values[tile]) >> coarseness == due);  // Or a better way came first.
            });
            while (!offers.empty()) {
                const Index tile = offers.pop();
                const std::int32_t here = field.values[tile];
                if (key(here) >> coarseness != due) {
                    heap_.add(key(here) >> coarseness, tile);
                    continue;
                }
                offers.make_room();
                field.for_each_move(
                    tile, [&](bool /*is_diagonal*/, std::ptrdiff_t next, std::int32_t step) WARREN_INLINE_LAMBDA {
                        const std::int32_t value = here + step * field.costs[next];
                        const std::int32_t before = field.values[next];
                        field.values[next] = smaller(value, before);
                        offers.offer(static_cast<Index>(next), value < before);
                    });
            }
        }
        return !is_near_limit || is_within_limit();
    }

    /// For a search that stopped at the limit: whether all that still waited had been bettered since.
    [[nodiscard]] bool is_within_limit() const {
        return std::all_of(field_.values.begin(), field_.values.end(),
                           [](std::int32_t value) { return value < Field::limit || value == Field::unreached; });
    }

    Field& field_;
    /// The low bits of a key that the heap leaves out.
    unsigned coarseness_;
    RadixHeap heap_;
};

}  // namespace warren::detail
