#include <support/test.hpp>

#include <warren/io/format.hpp>
#include <warren/io/generate_any.hpp>
#include <warren/io/write_png.hpp>
#include <warren/io/write_svg.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/maze/walls.hpp>

#include <algorithm>
#include <sstream>
#include <string>

namespace maze_picture_test {
using namespace warren;
namespace picture = detail::picture;

Maze<AdaptedCells> maze_on(const CellsSpec& spec) {
    return std::get<Maze<AdaptedCells>>(must(generate(Kruskal{}, spec, Seed{3})));
}

template <class Cells>
std::string text_of(const Maze<Cells>& maze, const PictureOptions& options = {}) {
    std::ostringstream text;
    REQUIRE(write_text(text, maze, options));
    return text.str();
}

/// How many lines and arcs the walls are drawn with.
template <class Cells>
std::ptrdiff_t wall_strokes(const Maze<Cells>& maze) {
    std::ostringstream stream;
    REQUIRE(write_svg(stream, maze));
    const std::string svg = stream.str();
    const std::size_t first = svg.find(" d=", svg.find("class=\"walls\""));
    return std::count_if(&svg[first], &svg[svg.find('\n', first)],
                         [](char letter) { return std::string_view{"hvla"}.find(letter) != std::string_view::npos; });
}

std::size_t count_of(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

template <class Cells>
void shows_every_wall(Maze<Cells> maze) {
    constexpr int scale = 30;
    const Cells& cells = maze.topology();
    if (outer_sides(cells, 0) != 0) maze.open(0, detail::lowest_bit(outer_sides(cells, 0)));
    const Image image = must(rasterise(maze, {.ends = false, .scale = scale, .margin = false}));
    const picture::MazeView view{maze};
    for (Index cell = 0; cell < cells.count(); ++cell) {
        detail::for_each_bit(sides_of(cells, cell), [&](Exit side) {
            const picture::Spot spot = view.wall(cell, side).middle() * scale;
            const Point pixel{std::clamp(static_cast<int>(spot.x), 0, image.size().width - 1),
                              std::clamp(static_cast<int>(spot.y), 0, image.size().height - 1)};
            CAPTURE(cell, side);
            REQUIRE((image[pixel].red > 128) == ((maze.doors_of(cell) & exit_bit(side)) != 0));
        });
    }
}

TEST_CASE("a picture has ink on every wall, and on no door") {
    BitGrid mask{{8, 6}, true};
    mask.set({3, 3}, false);
    shows_every_wall(must(generate(Kruskal{}, SquareCells{7, 3}, Seed{1})));
    for (const CellShape shape : cell_shapes) {
        const Wrap wrap = shape == CellShape::polar ? Wrap::none : Wrap::across;
        shows_every_wall(maze_on({.shape = shape, .layers = 5, .wrap = wrap, .mask = mask}));
    }
}

TEST_CASE("walls that go straight on are one line") {
    const auto squares = must(generate(Kruskal{}, SquareCells{23, 17}, Seed{1}));
    CHECK(wall_strokes(squares) == std::ssize(wall_segments(squares)));
    // Three level lines, four that rise and four that fall.
    CHECK(wall_strokes(must(Maze<TriangleCells>::make({6, 2}))) == 11);
}

TEST_CASE("each shape has its text") {
    auto hexes = must(Maze<HexCells>::make({3, 1}));
    hexes.open(0, HexCells::south_east);
    CHECK("\n" + text_of(hexes) == R"(
 __    __
/ S\__/ G\
\__   \__/
   \__/
)");
    auto triangles = must(Maze<TriangleCells>::make({3, 1}));
    triangles.open(0, TriangleCells::east);
    CHECK("\n" + text_of(triangles) == R"(
   ______
  /     /\
 / S   / G\
/_____/____\
)");
    CHECK(count_of(text_of(must(Maze<PolarCells>::make(PolarCells{2}))), "\xE2\xA0") > 4);
}

TEST_CASE("text shows layers side by side, with their stairs, route and locks") {
    auto tower =
        must(Maze<AdaptedCells>::make(std::get<AdaptedCells>(must(make_cells({.size = {3, 1}, .layers = 2})))));
    tower.open(0, 1);
    tower.open(1, AdaptedCells::up);
    tower.open(4, 1);
    tower.set_locks({{{{4, 5}}, 3}});
    std::ostringstream unwinnable;
    CHECK(fails_with(write_text(unwinnable, tower, {.solution = true}), ErrorCode::no_route, "key"));
    CHECK(text_of(tower, {.solution = true, .ignore_locks = true}) == R"(
Layer 0             Layer 1
┌───────┬───┐       ┌───┬───────┐
│ S •▲• │░░░│       │░a░│▼• A G │
└───────┴───┘       └───┴───────┘
)");
    CHECK(fmt::format("{} {} {}", tower.goal(), CellShape::hex, Wrap::across) == "2,0,1 hex across");
}

TEST_CASE("text that takes several bands loses nothing between them") {
    const auto hexes = must(Maze<HexCells>::make({401, 300}));
    CHECK(count_of(text_of(hexes, {.ends = false}), "\\__/") == hexes.cell_count() + 200);

    const auto maze = maze_on({.size = {500, 200}, .layers = 2});
    const std::string text = text_of(maze, {.solution = true, .columns = 2001});
    std::size_t stairs = 0;
    for (Index cell = 0; cell < maze.cell_count(); ++cell) stairs += maze.passages(cell) >> AdaptedCells::up & 1U;
    CHECK(count_of(text, "▲") == stairs);
    CHECK(count_of(text, "▼") == stairs);
    CHECK(count_of(text, "Layer") == 2);
}

TEST_CASE("a route of the user's may hop, stand still or be one cell") {
    for (const CellShape shape : cell_shapes) {
        const auto maze = maze_on({shape, {3, 3}, 2});
        for (const std::vector<Index>& route : {std::vector<Index>{0}, {0, 0, 1, 0, 8, 17, 2}}) {
            const PictureOptions options{
                .heat_map = true, .door_masks = true, .route = route, .colour = true, .columns = 0};
            CHECK(rasterise(maze, options));
            CHECK(count_of(text_of(maze, options), "S") == 1);
        }
    }
}

}  // namespace maze_picture_test
