// Writes a route as JSON.
#pragma once

#include <warren/io/detail/json/cells.hpp>

#include <concepts>
#include <cstdint>
#include <ostream>
#include <span>

namespace warren {

/// Writes the line `{"length":2,"path":[[1,0],[0,0],[0,1]]}`. Places are given by number, as in PictureOptions. They
/// are written as in a document, but a room as its position.
template <DocumentMap Map>
Result<void> write_route(std::ostream& stream, const Map& map, std::span<const Index> route, double length) {
    return detail::write_with(stream, "route", map, {}, [&](detail::Output& out) -> Result<void> {
        for (const Index node : route) {
            WARREN_TRY(detail::require_range("route: a place", node, 0, std::int64_t{node_count(map)} - 1));
        }
        detail::JsonArray path{out, fmt::format(R"({{"length":{},"path":)", length)};
        for (const Index node : route) {
            if constexpr (std::same_as<Map, RoomMap>) {
                detail::put_place(path.next(), map.position(node));
            } else {
                detail::put_place(path.next(), map.numbering(), node);
            }
        }
        path.close();
        out.put("}\n");
        return {};
    });
}

}  // namespace warren
