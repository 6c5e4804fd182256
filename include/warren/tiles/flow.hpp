// A level laid out from a designer's graph of rooms.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/detail/flow/build.hpp>
#include <warren/tiles/detail/flow/counting.hpp>
#include <warren/tiles/detail/flow/search.hpp>
#include <warren/tiles/flow_parts.hpp>

#include <cstdint>

namespace warren {

/// Rooms, joined exactly where they are linked. The map's rooms are the flow's, in order and less any that chance left
/// out; then the later rooms of chains; then the corridors that are prefabs.
///
/// Rooms are put down one at a time, loops before what hangs from them, and the last few are taken up again when one
/// finds no place. The work is bounded by a count. An error names the room, link or loop that is at fault.
struct Flow {
    /// Without the roles "start" and "boss", the first is the start, and the one most links away is the boss.
    Vector<FlowRoom> rooms = {};
    Vector<FlowLink> links = {};
    /// No two have the same name.
    Vector<TextPrefab> prefabs = {};
    /// The width of doors in north and south walls, and the height of those in east and west walls: 1 to 64. Dug
    /// corridors are as wide as their doors.
    Size door_size = {1, 1};
    /// For the prefabs of rooms; corridors always may repeat.
    Repeats repeats = Repeats::allowed;
    /// The most tiles across and down that the map may have. 0 is no bound.
    Size bounds = {};
    /// The longest straight stretch of a dug corridor, 2 to `max_flow_side`. Most are 2 to 6 tiles long, whatever
    /// this is: they grow only where rooms would not fit otherwise.
    std::int32_t longest_corridor = max_flow_side;

    [[nodiscard]] Result<TileMap> generate(Seed seed) const {
        namespace flow = detail::flow;
        const flow::Rules rules{door_size, repeats, bounds, longest_corridor};
        const Result<flow::Script> script = flow::read_script(rooms, links, prefabs, rules);
        WARREN_TRY(script);
        Result<flow::Kit> kit = flow::Kit::make(*script);
        WARREN_TRY(kit);
        WARREN_TRY(flow::require_every_cast_possible(*script, *kit));

        const flow::Cast cast = flow::draw_cast(*script, seed.child("cast"));
        WARREN_TRY(flow::require_possible(*script, cast, *kit));
        const Result<flow::Layout> layout = flow::lay_out(*script, cast, *kit, seed.child("layout"));
        WARREN_TRY(layout);
        return flow::MapBuilder{*script, cast, *kit, *layout}.build();
    }

    friend bool operator==(const Flow&, const Flow&) = default;
};

}  // namespace warren
