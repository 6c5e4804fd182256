// Reads a drawing with thin walls as a Maze, on whichever square cells it shows: plain, woven, masked or wrapped.
#pragma once

#include <warren/graph/disjoint_sets.hpp>
#include <warren/io/detail/sketch/thin_walls.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace warren::detail::sketch {

/// It refers to the walls and the marks.
class MazeReader {
public:
    MazeReader(const ThinWalls& walls, const Marks& marks) : walls_(walls), marks_(marks), size_(walls.size()) {}

    [[nodiscard]] Result<MapFile> read() const {
        const Result<std::vector<Crossing>> woven = crossings();
        WARREN_TRY(woven);
        if (!woven->empty()) {
            const Result<WeaveCells> cells = WeaveCells::make(size_, *woven);
            WARREN_TRY(cells);
            return maze_on(*cells);
        }
        if (!walls_.has_box_lines()) return maze_on(SquareCells{size_});
        CellsSpec spec{.size = size_, .mask = mask(), .maze_per_piece = true};
        if (!spec.mask) spec.wrap = wrap();
        const Result<AnyCells> cells = make_cells(spec);
        WARREN_TRY(cells);
        const auto* adapted = std::get_if<AdaptedCells>(&*cells);
        return adapted != nullptr ? maze_on(*adapted) : maze_on(SquareCells{size_});
    }

private:
    [[nodiscard]] bool is_gap(Point cell, Direction way) const { return walls_.side(cell, way) == Side::gap; }
    [[nodiscard]] bool is_end(Point cell) const {
        const MarkedEnds& ends = marks_.ends();
        return cell == ends.start || std::find(ends.goals.begin(), ends.goals.end(), cell) != ends.goals.end();
    }

    /// Going east and south, tunnels begin and end by turns, and the bridge lies between.
    [[nodiscard]] Result<std::vector<Crossing>> crossings() const {
        std::vector<Crossing> found;
        BitGrid is_bridge{size_};
        std::optional<Point> stray;
        for_each_point(size_, [&](Point cell) {
            for (const Direction back : {Direction::north, Direction::west}) {
                if (walls_.side(cell, back) != Side::tunnel) continue;
                if (size_.contains(cell + back) && is_bridge[cell + back]) continue;
                if (walls_.side(cell, opposite(back)) != Side::tunnel) stray = cell;
                is_bridge.set(cell);
                found.push_back({cell, DoorMask{back, opposite(back)}});
            }
        });
        if (stray) return invalid_file("the double line at cell ", *stray, " is only one end of a tunnel");
        return found;
    }

    /// Cells that a mask removes are blank, with no wall between one and another or the outside of the picture.
    [[nodiscard]] std::optional<BitGrid> mask() const {
        const auto number = [&](Point cell) {
            return static_cast<Index>(size_.contains(cell) ? cell.y * size_.width + cell.x : size_.area());
        };
        DisjointSets spaces{number({-1, -1}) + 1};
        const auto for_each_side = [&](auto visit) {
            for_each_point(size_, [&](Point cell) {
                for (const Direction way : directions) visit(cell, way);
            });
        };
        for_each_side([&](Point cell, Direction way) {
            if (is_gap(cell, way) && !is_end(cell) && !is_end(cell + way))
                spaces.join(number(cell), number(cell + way));
        });
        const auto is_outside = [&](Point cell) { return spaces.joined(number(cell), number({-1, -1})); };
        BitGrid kept{size_};
        bool is_blank = true;
        for_each_side([&](Point cell, Direction way) {
            if (is_outside(cell)) is_blank &= !walls_.is_filled(cell) && (is_gap(cell, way) || !is_outside(cell + way));
            if (!is_outside(cell) && (is_gap(cell, way) || walls_.is_filled(cell))) kept.set(cell);
        });
        if (!is_blank || kept.count() == 0 || kept.count() == size_.area()) return std::nullopt;
        return kept;
    }

    /// Whether the gaps on that edge and the opposite one all face each other, and are more than the way in and out.
    [[nodiscard]] bool wraps(Direction way) const {
        const bool is_across = way == Direction::west;
        const Point span = is_across ? Point{size_.width - 1, 0} : Point{0, size_.height - 1};
        bool is_paired = marks_.ends().start.has_value() && span.x + span.y > 1;
        bool has_pair = false;
        for_each_point(is_across ? Size{1, size_.height} : Size{size_.width, 1}, [&](Point cell) {
            is_paired &= is_gap(cell, way) == is_gap(cell + span, opposite(way));
            has_pair |= is_gap(cell, way) && !(is_end(cell) && is_end(cell + span));
        });
        return is_paired && has_pair;
    }

    /// A window on an endless maze has gaps all round, which may pair up on one axis by chance.
    [[nodiscard]] Wrap wrap() const {
        const bool across = wraps(Direction::west);
        const bool down = wraps(Direction::north);
        bool is_closed = true;
        for_each_point(size_, [&](Point cell) {
            for (const Direction way : directions) {
                if (size_.contains(cell + way) || !is_gap(cell, way) || (offset(way).x == 0 ? down : across)) continue;
                is_closed &= is_end(cell);
            }
        });
        if (!is_closed || (!across && !down)) return Wrap::none;
        if (across && down) return Wrap::both;
        return across ? Wrap::across : Wrap::down;
    }

    template <Topology Cells>
    [[nodiscard]] Result<MapFile> maze_on(const Cells& cells) const {
        using Place = typename Cells::Place;
        Result<Maze<Cells>> maze = Maze<Cells>::make(cells);
        WARREN_TRY(maze);
        std::vector<Point> entrances;
        for_each_point(size_, [&](Point at) {
            const Index cell = cells.index_of(Place{at});
            if (cell == no_index) return;
            for (const Direction way : DoorMask{sides_of(cells, cell)}) {
                if (walls_.side(at, way) == Side::wall) continue;
                maze->open(cell, static_cast<Exit>(way));
                if (!DoorMask{cells.exits(cell)}.has(way)) entrances.push_back(at);
            }
        });
        const bool runs_through = marks_.ends().empty() && entrances.size() == 2;
        MapFile file{.format = MapFormat::text_map};
        WARREN_TRY(
            settle_ends(*maze, runs_through ? MarkedEnds::between(entrances[0], entrances[1]) : marks_.ends(), file));
        WARREN_TRY(read_locks(*maze));
        file.document.map = std::move(*maze);
        return file;
    }

    /// Locks are lettered in the order in which they are met, which tells each passage's side that is nearer the start.
    template <Topology Cells>
    Result<void> read_locks(Maze<Cells>& maze) const {
        using Place = typename Cells::Place;
        const Result<std::vector<Point>> keys = marks_.keys();
        WARREN_TRY(keys);
        if (keys->empty()) return {};
        const Cells& cells = maze.topology();
        Vector<Lock> locks;
        for (const Point key : *keys) locks.push_back({.passages = {}, .key = cells.index_of(Place{key})});
        Maze<Cells> shut = maze;
        for (auto [at, way, lock] : walls_.locked_sides()) {
            const auto leads_on = [&](Point from, Direction side) {
                const Index cell = cells.index_of(Place{from});
                return cell != no_index && DoorMask{shut.passages(cell)}.has(side);
            };
            // From a bridge, its tunnel is not an exit.
            if (!leads_on(at, way)) at = at + std::exchange(way, opposite(way));
            if (!leads_on(at, way)) return invalid_file("the lock at cell ", at, " stands in no passage of its own");
            const Index cell = cells.index_of(Place{at});
            locks[lock].passages.push_back({cell, cells.neighbour(cell, static_cast<Exit>(way))});
            shut.close(cell, static_cast<Exit>(way));
        }
        DisjointSets zones{cells.count()};
        for (Index cell = 0; cell < cells.count(); ++cell) {
            shut.for_each_neighbour(cell, [&](Index next) { zones.join(cell, next); });
        }
        for (Lock& lock : locks) {
            for (Passage& step : lock.passages) {
                if (zones.joined(step.to, cells.index_of(maze.start()))) std::swap(step.from, step.to);
            }
            for (const Passage step : lock.passages) zones.join(step.from, step.to);
            std::sort(lock.passages.begin(), lock.passages.end());
        }
        maze.set_locks(std::move(locks));
        return {};
    }

    const ThinWalls& walls_;
    const Marks& marks_;
    Size size_;
};

inline Result<MapFile> maze_on(const Page& page, std::span<const TextLine> rows, const ReadOptions& options) {
    const Result<Letters> letters = Letters::of(rows);
    WARREN_TRY(letters);
    Result<Marks> marks = Marks::of(*letters, options, letters->bytes_for(options.floor_letters));
    WARREN_TRY(marks);
    ThinWalls walls{*letters, *marks, options};
    WARREN_TRY(walls.read());
    WARREN_TRY(page.require_size_told(walls.size()));
    Result<MapFile> file = MazeReader{walls, *marks}.read();
    if (file) file->title = page.title();
    return file;
}

}  // namespace warren::detail::sketch
