// Where a thing fits.
#pragma once

#include <warren/place/detail/things.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

namespace warren::detail {

/// A predicate on cells, of any type, that its copies share.
class CellRule {
public:
    CellRule() = default;
    template <TestOf<Point> Rule>
    CellRule(Rule rule)
        : rule_(std::allocate_shared<Rule>(Allocator<Rule>{}, std::move(rule))), ask_([](const void* held, Point cell) {
              return static_cast<bool>((*static_cast<const Rule*>(held))(cell));
          }) {}

    [[nodiscard]] bool allows_all() const { return rule_ == nullptr; }

    [[nodiscard]] bool allows(Rect area) const {
        if (allows_all()) return true;
        for (std::int32_t y = area.y; y < area.bottom(); ++y) {
            for (std::int32_t x = area.x; x < area.right(); ++x) {
                if (!ask_(rule_.get(), {x, y})) return false;
            }
        }
        return true;
    }

private:
    std::shared_ptr<const void> rule_;
    bool (*ask_)(const void*, Point) = nullptr;
};

/// Sets each bit that has a set bit in the rectangle of that size whose top left it is. The reach doubles with each
/// pass, so a large rectangle costs little more than a small one.
inline void smear(BitGrid& bits, Size reach) {
    using Word = BitGrid::Word;
    for (std::int32_t done = 1; done < reach.width; done *= 2) {
        const auto shift = static_cast<std::size_t>(smaller(done, reach.width - done));
        for (std::int32_t y = 0; y < bits.size().height; ++y) {
            const std::span<Word> row = bits.row(y);
            for (std::size_t source = shift / 64; source < row.size(); ++source) {
                const Word carried = source + 1 < row.size() ? row[source + 1] << 1U << (63 - shift % 64) : 0;
                row[source - shift / 64] |= row[source] >> shift % 64 | carried;
            }
        }
    }
    for (std::int32_t done = 1; done < reach.height; done *= 2) {
        const std::int32_t shift = smaller(done, reach.height - done);
        for (std::int32_t y = 0; y + shift < bits.size().height; ++y) {
            const Word* source = bits.row(y + shift).data();
            for (Word& word : bits.row(y)) word |= *source++;
        }
    }
}

/// What has been placed, and the rules for placing more. A spot is the top left cell of a thing.
struct Space {
    Things things;
    std::int32_t spacing = 0;
    CellRule rule;

    /// The spots at which a thing lies inside the bounds.
    [[nodiscard]] Rect spots(Size thing) const {
        const Rect bounds = things.bounds();
        return {bounds.x, bounds.y, bounds.width - thing.width + 1, bounds.height - thing.height + 1};
    }

    /// `thing` lies inside the bounds.
    [[nodiscard]] bool fits(Rect thing) const {
        return things.is_free(spacing == 0 ? thing : thing.grown(spacing).clipped(things.bounds())) &&
               rule.allows(thing);
    }

    /// `fits` for all the spots of an area at once, which is a part of `spots(thing)` and not empty.
    [[nodiscard]] BitGrid fitting(Rect area, Size thing) const {
        const Rect covered{area.x, area.y, area.width + thing.width - 1, area.height + thing.height - 1};
        BitGrid shut = shut_cells(covered);
        smear(shut, thing);
        BitGrid open{area.size()};
        for (std::int32_t y = 0; y < area.height; ++y) {
            const BitGrid::Word* source = shut.row(y).data();
            for (BitGrid::Word& word : open.row(y)) word = ~*source++;
            open.row(y).back() &= open.last_word_mask();
        }
        return open;
    }

private:
    /// The cells that nothing may cover, from the area's top left. The grid may reach past the area.
    [[nodiscard]] BitGrid shut_cells(Rect area) const {
        const Rect seen = area.grown(spacing);
        BitGrid shut{seen.size()};
        things.mark_taken(shut, seen.origin());
        smear(shut, {2 * spacing + 1, 2 * spacing + 1});
        if (rule.allows_all()) return shut;
        for_each_point(area.size(), [&](Point cell) {
            if (!shut[cell] && !rule.allows(Rect::at(area.origin() + cell, {1, 1}))) shut.set(cell);
        });
        return shut;
    }
};

}  // namespace warren::detail
