// Showing an observer how a Dungeon grew.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/tiles/detail/dungeon/excavation.hpp>

#include <cstdint>

namespace warren::detail {

/// Tells of the tiles that differ from what the observer has seen, so that the code that digs need not be a template.
/// Each call returns false if the observer has said to stop.
template <Observer Watcher>
class DungeonReplay {
public:
    DungeonReplay(Size size, Watcher& observer) : observer_(observer), seen_(wants_steps(observer) ? size : Size{}) {}

    /// Room by room, each after its way in. If an earlier try was shown, a `reset` comes first.
    bool show_growth(const Excavation& dig) {
        if (!wants_steps(observer_)) return true;
        if (std::exchange(has_shown_, true)) {
            seen_.fill(Tile::wall);
            tell({.kind = StepKind::reset});
        }
        for (Index id = 0; id < dig.count() && is_going_; ++id) {
            const TileRoom& room = dig.map().rooms()[id];
            show(dig.map(), dig.record(id).way_in);
            tell({.kind = StepKind::room, .index = id, .position = room.area.centre()});
            for_each_part(room, [&](Rect part) { show(dig.map(), part); });
        }
        return show_changes(dig.map());
    }

    bool show_changes(const TileMap& map) {
        show(map, Rect::at({}, seen_.size()));
        return is_going_;
    }

private:
    void tell(const Step& step) { is_going_ = is_going_ && notify(observer_, step); }

    void show(const TileMap& map, Rect part) {
        for_each_point(part, [&](Point at) {
            if (std::exchange(seen_[at], map[at]) == map[at]) return;
            tell({.kind = StepKind::tile, .position = at, .value = static_cast<std::uint32_t>(map[at])});
        });
    }

    Watcher& observer_;
    Grid<Tile> seen_;
    bool has_shown_ = false;
    bool is_going_ = true;
};

}  // namespace warren::detail
