// The kinds of map that can be pictured, and the steps that the three writers share.
#pragma once

#include <warren/io/detail/guarded.hpp>
#include <warren/io/detail/picture/maze_view.hpp>
#include <warren/io/detail/picture/overlay.hpp>
#include <warren/io/detail/picture/solution.hpp>
#include <warren/io/document.hpp>
#include <warren/rooms/room_map.hpp>
#include <warren/tiles/tile_map.hpp>

#include <utility>
#include <variant>
#include <vector>

namespace warren {
namespace detail::picture {

// `subject_of` gives one of three types, whatever the topology.

inline const RoomMap& subject_of(const RoomMap& map) { return map; }
inline const TileMap& subject_of(const TileMap& map) { return map; }
template <ShapedTopology Cells>
MazeView subject_of(const Maze<Cells>& maze) {
    return MazeView{maze};
}

/// Plain squares have the faster search, for a heat map.
inline Result<Overlay> make_overlay(const MazeView& maze, const PictureOptions& options) {
    return maze.plain() != nullptr ? make_overlay(*maze.plain(), options) : make_overlay<MazeView>(maze, options);
}

template <Graph Subject>
Result<Overlay> overlay_of(const Subject& subject, const PictureOptions& options) {
    Result<Overlay> overlay = make_overlay(subject, options);
    if (!overlay || !options.solution || !options.route.empty()) return overlay;
    Result<std::vector<Index>> solution = solution_of(subject, options);
    WARREN_TRY(solution);
    overlay->route = std::move(*solution);
    return overlay;
}

/// `draw(map, options)` for the document's map, with its role names unless the options have some.
template <class Draw>
auto draw_document(const Document& document, const PictureOptions& options, const Draw& draw) {
    return guarded("picture", [&] {
        PictureOptions named = options;
        if (named.role_names.empty()) named.role_names = document.metadata.role_names;
        return std::visit([&](const auto& map) { return draw(map, named); }, document.map);
    });
}

}  // namespace detail::picture

/// A RoomMap, a TileMap, or a Maze whose topology has shapes.
template <class T>
concept Picturable = requires(const T& map) { detail::picture::subject_of(map); };

}  // namespace warren
