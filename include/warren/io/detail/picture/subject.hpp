// The kinds of map that can be pictured, and the steps that the three writers share.
#pragma once

#include <warren/io/detail/guarded.hpp>
#include <warren/io/detail/picture/maze_view.hpp>
#include <warren/io/detail/picture/overlay.hpp>
#include <warren/io/document.hpp>
#include <warren/rooms/room_map.hpp>
#include <warren/tiles/tile_map.hpp>

#include <variant>

namespace warren {
namespace detail::picture {

// `subject_of` gives one of three types, whatever the topology.

inline const RoomMap& subject_of(const RoomMap& map) { return map; }
inline const TileMap& subject_of(const TileMap& map) { return map; }
template <ShapedTopology Cells>
MazeView subject_of(const Maze<Cells>& maze) {
    return MazeView{maze};
}

inline Result<Overlay> overlay_of(const RoomMap& map, const PictureOptions& options) {
    return make_overlay(map, map.start_id(), map.boss_id(), options);
}
inline Result<Overlay> overlay_of(const TileMap& map, const PictureOptions& options) {
    return make_overlay(map, map.start(), map.goal(), options);
}
inline Result<Overlay> overlay_of(const MazeView& maze, const PictureOptions& options) {
    const Maze<SquareCells>* const plain = maze.plain();
    if (plain != nullptr) return make_overlay(*plain, plain->start(), plain->goal(), options);
    return make_overlay(maze, maze.start(), maze.goal(), options);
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
