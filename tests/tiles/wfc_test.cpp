#include <support/test.hpp>

#include <warren/tiles/validate.hpp>
#include <warren/tiles/wfc.hpp>

#include <fstream>
#include <iterator>
#include <string>

namespace wfc_test {
using namespace warren;

String example(const std::string& name) {
    std::ifstream file{WARREN_TESTS_DIR "/../examples/samples/" + name + ".txt"};
    return {std::istreambuf_iterator<char>{file}, {}};
}

TEST_CASE("each example gives a complete level with its ends far apart") {
    for (const char* name : {"keep", "marsh", "forge", "garden"}) {
        Wfc wfc{.size = {40, 30}, .sample = example(name)};
        if (wfc.sample.find('^') != String::npos) wfc.letters = {{"^", {.name = "lava", .blocks = true}}};
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            wfc.pattern = static_cast<int>(2 + seed);
            const TileMap level = must(generate(wfc, Seed{seed}));
            CHECK(message_of(validate(level)) == "no error");
            CHECK(must(bfs_distances(level, level.start())).to(level.goal()) > 30U);
        }
    }
}

TEST_CASE("the pure result is the collapsed grid in a border, and connecting changes little of it") {
    Wfc wfc{.size = {42, 32}, .sample = example("keep"), .connect = false};
    const TileMap pure = must(generate(wfc, Seed{5}));
    CHECK(message_of(validate(pure, Soundness::winnable)) == "no error");

    // No square is new if the sample with the result's tiles fixed still has a solution.
    detail::wfc::SampleText text;
    text.read(wfc.sample).value();
    CollapseOptions inside{.size = {40, 30}};
    for_each_point(inside.size, [&](Point at) {
        inside.fixed.push_back({at, static_cast<int>(pure[at + Point{1, 1}])});
    });
    CHECK(message_of(collapse(must(learn_sample(text.view())), inside, Seed{})) == "no error");

    wfc.connect = true;
    Grid<Tile> seen{wfc.size};
    const TileMap joined =
        must(generate(wfc, Seed{5}, [&](const Step& step) { seen[step.position] = static_cast<Tile>(step.value); }));
    int changed = 0;
    int unseen = 0;
    for_each_point(wfc.size, [&](Point at) {
        changed += joined[at] != pure[at];
        unseen += joined[at] != seen[at];
    });
    CHECK((changed > 0 && changed < 40));
    CHECK(unseen == 0);
    CHECK(fails_with(generate(wfc, Seed{}, [](const Step&) { return false; }), ErrorCode::cancelled, ""));
}

TEST_CASE("letters become terrain, named by the option or by themselves") {
    const Wfc wfc{.size = {12, 12}, .sample = "\n  ..\xE2\x89\x88.\r\n  .,..\n", .letters = {{",", {.name = "moss"}}}};
    const TileMap level = must(generate(wfc, Seed{1}));
    REQUIRE(level.terrain_kinds().size() == 3);
    CHECK(level.terrain_kinds()[1].name == "\xE2\x89\x88");
    CHECK(level.terrain_kinds()[2].name == "moss");
    CHECK(std::count(level.terrain_cells().begin(), level.terrain_cells().end(), 2) > 5);
}

TEST_CASE("tiny levels have two ends, or an error") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const TileMap level = must(generate(Wfc{.size = {4, 5}, .sample = example("forge")}, Seed{seed}));
        CHECK(level.start() != level.goal());
    }
    CHECK(fails_with(generate(Wfc{.size = {3, 3}, .sample = "."}, Seed{}), ErrorCode::impossible, "start and a goal"));
}

TEST_CASE("a bad sample is refused with its line") {
    constexpr ErrorCode invalid = ErrorCode::invalid_argument;
    CHECK(fails_with(generate(Wfc{}, Seed{}), invalid, "no rows"));
    CHECK(fails_with(generate(Wfc{.sample = "#..\n\n#."}, Seed{}), invalid, "line 3 of the sample is 2 wide"));
    CHECK(fails_with(generate(Wfc{.sample = "# ."}, Seed{}), invalid, "line 1 of the sample has a space"));
    CHECK(fails_with(generate(Wfc{.sample = "#+"}, Seed{}), ErrorCode::impossible, "no floor"));
    CHECK(fails_with(generate(Wfc{.sample = "#.", .letters = {{"~"}}}, Seed{}), invalid, "letters has \"~\""));
    CHECK(fails_with(generate(Wfc{.size = {2, 9}, .sample = "."}, Seed{}), invalid, "at least 3x3"));
}

}  // namespace wfc_test
