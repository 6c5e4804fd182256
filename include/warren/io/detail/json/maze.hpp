// Reads a document of the kind "maze".
#pragma once

#include <warren/io/detail/json/parts.hpp>
#include <warren/maze/validate.hpp>

#include <utility>

namespace warren::detail {

/// Asked before the maze is made, so that a short file cannot claim much memory.
inline Result<void> require_masks(const JsonField& root, Index cell_count) {
    const JsonField doors = root["doors"];
    if (doors.length() != 0) return invalid_file("doors[", root.masks().size(), "] is not a door mask");
    if (root.masks().size() != cell_count) {
        doors.refuse("has ", root.masks().size(), " masks, but the maze has ", cell_count, " cells");
    }
    return root.outcome();
}

/// A bit on a side that has no cell beyond is an Opening.
template <Topology Cells>
Result<void> set_doors(Maze<Cells>& maze, const std::deque<std::uint16_t>& given) {
    const auto masks = maze.masks();
    auto next = given.begin();
    Opening lacked{no_index, 0};
    for_each_run(maze.topology(), 0, maze.cell_count(), [&](Index begin, Index end, ExitMask exits) {
        for (Index cell = begin; cell < end; ++cell) {
            const ExitMask open_sides = *next++;
            masks[cell] = static_cast<typename Maze<Cells>::Mask>(open_sides & exits);
            for_each_bit(open_sides & ~exits, [&](Exit side) {
                if ((sides_of(maze.topology(), cell) & exit_bit(side)) == 0) lacked = smaller(lacked, {cell, side});
                if (lacked.cell == no_index) maze.open(cell, side);
            });
        }
    });
    if (lacked.cell == no_index) return {};
    if (lacked.side < Cells::max_exits) {
        return invalid_file("doors[", lacked.cell, "] is ", given[lacked.cell], ", but that cell has no exit ",
                            lacked.side);
    }
    return invalid_file("doors[", lacked.cell, "] is ", given[lacked.cell], ", but a mask of these cells is at most ",
                        exit_bit(Cells::max_exits) - 1);
}

template <Topology Cells>
Result<AnyMap> maze_on(Cells cells, const JsonField& root, Metadata& metadata) {
    WARREN_TRY(require_masks(root, cells.count()));
    Result<Maze<Cells>> made = Maze<Cells>::make(std::move(cells));
    WARREN_TRY(made);
    Maze<Cells>& maze = *made;
    WARREN_TRY(set_doors(maze, root.masks()));
    const auto end_in = [&](const JsonField& field, const typename Cells::Place& otherwise) {
        return field ? maze.topology().place_of(node_in(field, maze)) : otherwise;
    };
    const auto start = end_in(root["start"], maze.start());
    WARREN_TRY(maze.set_ends(start, end_in(root["goal"], maze.goal())));
    maze.set_locks(locks_in(root, maze, known::maze_key, metadata,
                            [&](const JsonField& key) { return node_in(key["cell"], maze); }));
    WARREN_TRY(root.outcome());
    WARREN_TRY(validate(maze, Soundness::consistent));
    return AnyMap{std::move(maze)};
}

inline Result<AnyMap> maze_in(const JsonField& root, Metadata& metadata) {
    keep_own_fields(root, known::maze, metadata, "");
    const Result<AnyCells> cells = cells_in(root);
    WARREN_TRY(cells);
    const JsonField crossings = root["crossings"];
    if (!crossings) return std::visit([&](const auto& held) { return maze_on(held, root, metadata); }, *cells);

    const auto* flat = std::get_if<SquareCells>(&*cells);
    if (flat == nullptr) return crossings.refuse("is given, but the cells are not plain squares");
    WARREN_TRY(require_masks(root, flat->count()));
    Result<WeaveCells> woven = weave_in(crossings, flat->size());
    WARREN_TRY(woven);
    return maze_on(std::move(*woven), root, metadata);
}

}  // namespace warren::detail
