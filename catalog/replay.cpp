#include "replay.hpp"

#include <warren/graph/ends.hpp>
#include <warren/search/a_star.hpp>

#include <algorithm>
#include <type_traits>
#include <utility>
#include <variant>

namespace catalog {
namespace {

using namespace warren;

template <Topology Cells>
Maze<Cells> blank(const Maze<Cells>& maze) {
    return Maze<Cells>::make(maze.topology()).value();
}
RoomMap blank(const RoomMap& /*map*/) { return {}; }
TileMap blank(const TileMap& map) { return TileMap{Grid<Tile>{map.size()}}; }

template <Topology Cells>
void apply(Maze<Cells>& maze, const Maze<Cells>& /*whole*/, const warren::Step& step) {
    if (step.kind == StepKind::open) maze.open(step.index, step.value);
    if (step.kind == StepKind::close) maze.close(step.index, step.value);
}

/// A step names only a room's first cell. Its other cells and its doors are those that it has in the end.
void apply(RoomMap& map, const RoomMap& whole, const warren::Step& step) {
    if (step.kind != StepKind::room) return;
    const Index id = map.add_room(step.position);
    if (id >= node_count(whole) || whole.position(id) != step.position) return;
    for (const RoomCell& annex : whole.annexes(id)) map.add_annex(id, annex.position);
    whole.for_each_cell(id, [&](const RoomCell& cell) {
        for (const Direction side : cell.doors) {
            const Index other = cell.through(side);
            if (other < id && map.find_cell(other, cell.position + side) != nullptr) {
                map.connect(id, cell.position, side, other);
            }
        }
    });
}

void apply(TileMap& map, const TileMap& /*whole*/, const warren::Step& step) {
    // Floors may differ in size.
    if (step.kind == StepKind::tile && map.contains(step.position)) map[step.position] = static_cast<Tile>(step.value);
}

template <Graph Map>
Index place_of_work(const Map& map, const warren::Step& step) {
    if constexpr (std::same_as<Map, TileMap>) {
        return map.numbering().index_of(step.position);
    } else {
        return step.other == no_index ? step.index : step.other;
    }
}

template <Graph Map>
Result<void> search(const Map& map, const Watcher& watcher) {
    WARREN_TRY(a_star(map, start_of(map), goal_of(map), {}, Relay{watcher}));
    return {};
}

}  // namespace

Result<Replay> Replay::of_plan(const Plan& plan, const NamedSeed& seed, bool solving) {
    Replay replay{Document{}};
    Result<Document> finished = plan.make(seed, {replay.recorder(), &replay.generated_});
    if (!finished) return explained(finished.error());
    replay.finished_ = std::move(*finished);
    replay.first_search_step_ = replay.steps_.size();
    if (!solving) return replay;
    const auto searched =
        std::visit([&](const auto& held) { return search(held, replay.recorder()); }, replay.finished_.map);
    if (!searched) return explained(searched.error());
    return replay;
}

Watcher Replay::recorder() {
    return [this](const warren::Step& step) {
        steps_.push_back(step);
        return steps_.size() < most_steps;
    };
}

Error Replay::explained(const Error& error) {
    if (error.code() != ErrorCode::cancelled) return error;
    return make_error(ErrorCode::too_large, "the map takes too many steps to watch; the limit is ", most_steps);
}

void Replay::seek(std::size_t frame) {
    std::visit(
        [&]<class Map>(const Map& whole) {
            if (frame < applied_) {
                partial_.map = blank(whole);
                applied_ = 0;
            }
            Map& map = std::get<Map>(partial_.map);
            for (; applied_ < frame; ++applied_) {
                if (steps_[applied_].kind == StepKind::reset) map = blank(whole);
                apply(map, whole, steps_[applied_]);
            }
        },
        generated_);
}

Result<void> Replay::write_frame(std::ostream& stream, std::size_t frame, Style style) {
    if (frame >= length()) return style.write(stream, finished_);
    PictureOptions& picture = style.picture;
    picture.solution = picture.heat_map = false;
    partial_.metadata.seed = finished_.metadata.seed;
    picture.route.clear();
    if (frame >= first_search_step_) {
        for (std::size_t step = first_search_step_; step < frame; ++step) picture.marks.push_back(steps_[step].index);
        return style.write(stream, finished_);
    }

    // A room map with no room cannot be drawn, so such a frame shows the next.
    const auto is_empty = [&] {
        const auto* rooms = std::get_if<RoomMap>(&partial_.map);
        return rooms != nullptr && rooms->rooms().empty();
    };
    for (seek(frame); is_empty(); seek(frame)) ++frame;
    picture.ends = picture.distances = false;
    if (frame > 0 && steps_[frame - 1].kind != StepKind::reset) {
        const Index place =
            std::visit([&](const auto& map) { return place_of_work(map, steps_[frame - 1]); }, generated_);
        picture.marks.assign(place == no_index ? 0 : 1, place);
    }
    return style.write(stream, partial_);
}

}  // namespace catalog
