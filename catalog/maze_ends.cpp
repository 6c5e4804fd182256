// The step that chooses a maze's start and goal.
#include "entries.hpp"
#include "with_maze.hpp"

#include <warren/maze/ends.hpp>

#include <fmt/format.h>

namespace catalog {

using namespace warren;

namespace {

struct MazeEnd {
    enum class Rule : std::uint8_t { stays, given, centre, farthest };

    Rule rule = Rule::stays;
    OnLayer<Point> cell = {};
};

struct BothEnds {
    MazeEnd start;
    MazeEnd goal;
};

}  // namespace

template <>
struct Codec<MazeEnd> {
    static void describe(Option& option) {
        option.type = Type::text;
        option.shape = "X,Y|centre|farthest";
    }
    static std::optional<Value> write(const MazeEnd& /*end*/) { return std::nullopt; }
    static Result<void> assign(MazeEnd& end, const Value& value) {
        const std::string text = to_text(value);
        if (text == "centre" || text == "center" || text == "farthest") {
            end.rule = text == "farthest" ? MazeEnd::Rule::farthest : MazeEnd::Rule::centre;
            return {};
        }
        // With a layer or without, the numbers are made up to the four of a rectangle.
        const Result<Value> numbers = read_value("", Type::rect, text + (split(text, ',').size() == 3 ? ",0" : ",0,0"));
        if (!numbers) return usage_error(cited(text) + " must be X,Y, or X,Y,LAYER, or centre, or farthest");
        end = {MazeEnd::Rule::given, {std::get<Rect>(*numbers).origin(), std::get<Rect>(*numbers).width}};
        return {};
    }
    static std::string cpp(const Value& /*value*/) { return {}; }
};

namespace {

/// Moves `place` as the end says.
template <Topology Cells>
Result<void> aim(std::optional<typename Cells::Place>& place, const MazeEnd& end, const Maze<Cells>& maze) {
    if (end.rule == MazeEnd::Rule::farthest) place.reset();
    if (end.rule == MazeEnd::Rule::centre) place = centre_of(maze);
    if (end.rule != MazeEnd::Rule::given) return {};
    if constexpr (std::same_as<typename Cells::Place, Point>) {
        if (end.cell.layer != 0)
            return make_error(ErrorCode::invalid_argument, "maze: there is no layer ", end.cell.layer);
        place = end.cell.place;
    } else {
        place = typename Cells::Place{end.cell.place, end.cell.layer};
    }
    return {};
}

Result<void> move_maze_ends(Document& document, const Job& job) {
    return with_maze(document.map, [&]<class Cells>(Maze<Cells>& maze) -> Result<void> {
        MazeEnds<typename Cells::Place> wanted{maze.start(), maze.goal()};
        WARREN_TRY(aim(wanted.start, job.leading<BothEnds>().start, maze));
        WARREN_TRY(aim(wanted.goal, job.leading<BothEnds>().goal, maze));
        return choose_ends(maze, wanted);
    });
}

std::string end_cpp(const MazeEnd& end, std::string_view which) {
    if (end.rule == MazeEnd::Rule::stays) return fmt::format("$map.{}()", which);
    if (end.rule == MazeEnd::Rule::centre) return "warren::centre_of($map)";
    if (end.rule == MazeEnd::Rule::farthest) return "std::nullopt";
    const std::string point = to_cpp(end.cell.place);
    return "warren::PlaceOf<decltype($map)>" +
           (end.cell.layer == 0 ? point : fmt::format("{{{}, {}}}", point, end.cell.layer));
}

}  // namespace

Step maze_ends_step() {
    return {.name = "ends",
            .help = "Move the start, the goal or both",
            .cpp = {},
            .fields = {},
            .run = move_maze_ends,
            .leading = Fields::of<BothEnds>(
                {{"start", &BothEnds::start,
                  "A cell, with ,LAYER if need be; the middle one; or the farthest from the goal"},
                 {"goal", &BothEnds::goal,
                  "A cell, with ,LAYER if need be; the middle one; or the farthest from the start"}}),
            .spell = [](const Job& job, const Request& words) {
                const auto& ends = job.leading<BothEnds>();
                return filled(fmt::format("warren::choose_ends($map, {{.start = {}, .goal = {}}}).value();",
                                          end_cpp(ends.start, "start"), end_cpp(ends.goal, "goal")),
                              words);
            }};
}

}  // namespace catalog
