// A branching floor.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/rooms/detail/growth_try.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren {

/// A floor in the manner of The Binding of Isaac: rooms branch out from 0,0 and touch only where they share a door.
/// The boss is in the farthest dead end, and never beside the start. O(n) time, about 120 bytes a room.
///
/// The rule: each new room goes on a random place that touches one room only, either beside a dead end or, to make a
/// new one, beside another room. Then a room for each loop, and last the secret rooms, go into gaps. Without bounds,
/// loops or secret rooms, every request that any floor meets is met. With them a try can fall short;
/// after 4 to 8192 tries, fewer for a larger floor, the error names the rule.
struct Growth {
    /// Exactly this many, secret rooms included: 1, or from 3 to `max_rooms`.
    std::int32_t rooms = 15;
    /// At least this many rooms have one door: from 0 to about half the rooms. The start and secret doors do not count.
    std::int32_t dead_ends = 0;
    /// Where rooms may lie. It holds 0,0. Rooms can fill a little over half of it.
    std::optional<Rect> bounds = std::nullopt;
    /// The share of rooms to aim for as dead ends, 0 to 100: low for long arms, high for a bush.
    std::int32_t branching = 35;
    /// Chance, 0 to 100, that a room takes several cells if they fit. Room 0 and dead ends never do.
    std::int32_t large_percent = 0;
    /// The shapes that they may have, up to 64; one that is listed twice is twice as likely. Empty for all of them.
    Vector<RoomShape> large_shapes = {};
    /// Exactly this many loops, each closed by one of the rooms. Secret doors do not count.
    std::int32_t loops = 0;
    /// Exactly this many rooms lie in a gap, with a secret door to each of the two to four rooms that they touch.
    /// None touches the boss or another, or shortens the way from the start to any room.
    std::int32_t secret_rooms = 0;
    DistanceRule distance = DistanceRule::bfs;
    StartRule start = StartRule::first;

    template <Observer Watcher = NoObserver>
    [[nodiscard]] Result<RoomMap> generate(Seed seed, Watcher&& observer = {}) const;
};

template <Observer Watcher>
Result<RoomMap> Growth::generate(Seed seed, Watcher&& observer) const {
    WARREN_TRY(detail::require_growth_ranges(*this));
    WARREN_TRY(detail::require_growable(*this));
    const auto tries = static_cast<Index>(std::clamp((1 << 18) / rooms, 4, 8192));
    detail::Progress best;
    for (Index number = 0; number < tries; ++number) {
        if (number > 0 && !notify(observer, {.kind = StepKind::reset})) return cancelled();
        detail::GrowthTry attempt{*this, seed, number, tries};
        bool going = true;
        Index shown = 0;
        const detail::Progress progress = attempt.run([&] {
            for (; is_watching<Watcher> && going && shown < node_count(attempt.map()); ++shown) {
                const Point position = attempt.map().position(shown);
                going = notify(observer, {.kind = StepKind::room, .index = shown, .position = position});
            }
            return going;
        });
        if (!going) return cancelled();
        if (progress.missed == detail::Progress::Rule::none) return std::move(attempt.map());
        best = detail::larger(best, progress);
    }
    return detail::growth_error(*this, best, tries);
}

}  // namespace warren
