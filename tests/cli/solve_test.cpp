// Routes on maps in files.
#include "shell.hpp"

#include <cmath>

namespace solve_test {

constexpr std::string_view yard = "....#.\n.##.#.\n....#.\n......\n";

/// Each length that the command prints is the last field of its line in the .scen.
void compare_lengths(const Shell& shell, const std::string& map) {
    CAPTURE(map);
    const std::vector<std::string> found =
        lines_of(shell.out("warren solve '" + map + "' --scenarios '" + map + ".scen'"));
    std::vector<double> published;
    for (const std::string& line : lines_of(shell.out("sed 1d '" + map + ".scen' | awk 'NF > 8 { print $9 }'"))) {
        published.push_back(std::stod(line));
    }
    REQUIRE(!published.empty());
    REQUIRE(found.size() == published.size());
    std::size_t wrong = 0;
    for (std::size_t route = 0; route < found.size(); ++route) {
        const double allowed = published[route] > 1000 ? 0.01 : 0.001;
        wrong += std::abs(std::stod(found[route]) - published[route]) <= allowed ? 0U : 1U;
    }
    CHECK(wrong == 0);
}

TEST_CASE("Moving AI routes have their published lengths") {
    const Shell shell;
    shell.write("yard.map", "type octile\nheight 4\nwidth 6\nmap\n....T.\n.@@.T.\n....T.\n......\n");
    shell.write("yard.map.scen",
                "version 1\n0\tyard.map\t6\t4\t0\t0\t5\t0\t10.4142\n0\tyard.map\t6\t4\t0\t2\t1\t3\t1.4142\n"
                "0\tyard.map\t6\t4\t1\t0\t1\t2\t4\n0\tyard.map\t6\t4\t3\t3\t3\t3\t0\n");
    compare_lengths(shell, "yard.map");

    // A folder of the benchmark's own .map and .map.scen files, which are not part of the project.
    if (const char* folder = std::getenv("WARREN_MOVING_AI")) {
        const std::vector<std::string> maps =
            lines_of(shell.out("ls '" + std::filesystem::absolute(folder).string() + "'/*.map"));
        for (const std::string& map : maps) compare_lengths(shell, map);
    }
}

TEST_CASE("a route on a text map") {
    const Shell shell;
    shell.write("yard.txt", yard);
    CHECK(shell.out("warren solve - --from 1,0 --to 0,1 --format json <yard.txt") ==
          R"({"length":2,"path":[[1,0],[0,0],[0,1]]})"
          "\n");
    CHECK(shell.json("warren solve yard.txt --from 0,2 --to 1,3 --moves 8")["length"] == std::sqrt(2.0));
    CHECK(shell.out("warren solve yard.txt --from 0,0 --to 5,0").ends_with("length 11\n"));
}

TEST_CASE("a text map is solved between its S and G") {
    const Shell shell;
    shell.out("warren tiles --locks 2 --seed 1 -o t.txt; warren tiles --locks 2 --seed 1 -o t.json");
    CHECK(shell.json("warren solve t.txt") == shell.json("warren solve t.json"));
    CHECK(shell.json("echo S... | warren solve - --to 2,0")["length"] == 2);
    shell.refuses("echo S... | warren solve -", 2, "no goal of its own: give --to");
}

TEST_CASE("a route between other rooms leaves the start and the boss where they are") {
    const Shell shell;
    shell.out("warren rooms --rooms 4 --bounds 0,0,4,1 --seed 1 -o r.json");
    CHECK(lines_of(shell.out("warren solve r.json --from 1,0 --to 2,0"))[1] == "│ S 0 ╞═╡ 1 @ ╞•╡ 2 @ ╞═╡ B 3 │");
}

TEST_CASE("a document is solved between its own ends") {
    const Shell shell;
    for (const std::string& made : std::vector<std::string>{"maze", "maze --cells hex", "maze --cells polar",
                                                            "maze --layers 2", "rooms", "tiles"}) {
        CAPTURE(made);
        const nlohmann::json route = shell.json("warren " + made + " --seed 5 --format json | warren solve -");
        CHECK(route["length"] == shell.json("warren sweep " + made + " --seeds 5..5")["route_length"]["most"]);
        CHECK(route["length"] == route["path"].size() - 1);
    }
}

std::string case_file(const std::string& name) { return " '" WARREN_TESTS_DIR "/io/cases/" + name + "' "; }

TEST_CASE("people's own files are solved, or the error names the option") {
    const Shell shell;
    const auto length = [&](const std::string& words) { return shell.json("warren solve" + words)["length"]; };
    CHECK(length(case_file("own-maze.txt")) == 7);
    CHECK(length(case_file("maze-picture.png")) == 8);
    CHECK(length(case_file("star-walls.txt") + "--wall-letters '*'") == 8);
    CHECK(length(case_file("zero-one.csv") + "--wall-letters 1 --from 0,0 --to 2,0") == 6);
    CHECK(length(case_file("corner-cut.txt") + "--moves 8 --cut-corners") == std::sqrt(8.0));
    shell.refuses("warren solve" + case_file("star-walls.txt"), 1, "--wall-letters");
    shell.refuses("warren solve" + case_file("corner-cut.txt") + "--cut-corners", 2, "--moves 8");

    CHECK(length(case_file("two-goals.txt")) == 2);
    CHECK(length(case_file("two-goals.txt") + "--from 2,3") == 1);
    CHECK(shell.out("warren solve" + case_file("posts-two-goals.txt") + "| tr -cd G") == "GG");
}

TEST_CASE("a route fetches each key before its lock, and check says what cannot be won") {
    const Shell shell;
    shell.write("fetch.txt", "#######\n#a.SAG#\n#######\n");
    shell.write("stuck.txt", "######\n#SAaG#\n######\n");
    CHECK(shell.json("warren solve fetch.txt")["length"] == 6);
    CHECK(shell.json("warren solve stuck.txt --ignore-locks")["length"] == 3);
    CHECK(shell.out("warren check fetch.txt") == "it can be won, in 6 steps\n");
    for (const std::string command : {"solve", "check"}) {
        shell.refuses("warren " + command + " stuck.txt", 1, "key");
        shell.refuses("warren " + command + case_file("key-behind-lock.json"), 1, "key");
        shell.refuses("echo 'S#G' | warren " + command + " -", 1, "no route");
    }
}

TEST_CASE("each document of a file is solved, checked or converted") {
    const Shell shell;
    shell.out("warren rooms --seeds 1..3 -o all.jsonl");
    CHECK(lines_of(shell.out("warren solve all.jsonl --format json")).size() == 3);
    CHECK(lines_of(shell.out("warren check all.jsonl")).size() == 3);
    CHECK(shell.out("warren convert all.jsonl --format json") == shell.read("all.jsonl"));
    CHECK(shell.out("warren convert all.jsonl -o '{seed}.svg'; ls *.svg") == "1.svg\n2.svg\n3.svg\n");
    shell.refuses("warren convert all.jsonl -o all.svg", 2, "{seed} or {floor}");
    shell.refuses("cat all.jsonl all.jsonl | warren solve - -o 'r{seed}.svg'", 2,
                  "map 4: an earlier map has the same seed");
    shell.refuses("cat all.jsonl" + case_file("key-behind-lock.json") + "| warren check -", 1, "map 4: ");
}

TEST_CASE("a route that cannot be had names the cause") {
    const Shell shell;
    shell.write("yard.txt", yard);
    shell.write("other.scen", "version 1\n0 x.map 6 4 0 0 1 0 1\n0 x.map 9 9 0 0 1 0 1\n");
    shell.write("wall.scen", "version 1\n0 x.map 6 4 0 0 1 0 1\n0 x.map 6 4 0 0 1 1 1\n");
    shell.refuses("warren solve yard.txt --from 1,1 --to 0,0", 1, "1,1 is in a wall");
    shell.refuses("warren solve yard.txt --from 0,0 --to -1,0", 1, "-1,0 is outside");
    shell.refuses("echo '.#.' | warren solve - --from 0,0 --to 2,0", 1, "no route");
    shell.refuses("printf '...\\n..\\n' | warren solve - --from 0,0 --to 1,1", 1, "line 2");
    shell.refuses("warren solve yard.txt --scenarios other.scen", 1, "9x9");
    shell.refuses("warren solve yard.txt --scenarios wall.scen", 1, "line 3");
    shell.refuses("warren rooms --seed 1 --format json | warren solve - --to 99,99", 1, "no room at 99,99");
    shell.refuses("warren solve yard.txt --from 0,0", 2, "--to");
    shell.refuses("warren solve yard.txt --from 0,0 --to 1", 2, "X,Y");
    shell.refuses("warren solve yard.txt --from 0,0 --to 1,0 --moves 6", 2, "4 or 8");
    shell.refuses("warren solve yard.txt --from 0,0 --scenarios wall.scen", 2, "--from");
}

TEST_CASE("a converted map keeps its other goals, but never a maze's cells as tiles") {
    const Shell shell;
    shell.write("tiles.txt", "G...S.G\n");
    shell.write("maze.txt", "+-+-+-+-+\n|G   S G|\n+-+-+-+-+\n");
    for (const char* name : {"tiles", "maze"}) {
        CHECK(shell.out(fmt::format("warren convert {0}.txt -o {0}.json && warren check {0}.json --from 1,0", name)) ==
              "it can be won, in 1 steps\n");
    }
    CHECK(has(shell.out("warren convert tiles.txt -o t.tmj && warren check t.tmj --from 1,0"), "in 1 steps"));
    CHECK(!has(shell.out("warren convert maze.json -o m.tmj && cat m.tmj"), "other_goals"));
}

TEST_CASE("no row of a text map is passed over") {
    const Shell shell;
    for (const char* table : {",,,,\n#,S,#,G,#\n#,,#,,#\n#,,,,#\n#,#,#,#,#\n", "S,,#\n,,\n#,,G\n"}) {
        shell.write("map.csv", table);
        CHECK(shell.out("warren check map.csv") == "it can be won, in 4 steps\n");
    }
    shell.refuses(R"(printf 'S #\n   \n# G\n' | warren check -)", 1, "line 2: a row of spaces");
    for (const char* grid : {"grid = [[0,0,0],\n[0,1,0],\n[0,0,0]]\n", "the grid is 0,0,0\n0,1,0\n0,0,0\n"}) {
        shell.write("grid.txt", grid);
        shell.refuses("warren convert grid.txt --wall-letters 1", 1, "line 1");
    }
}

TEST_CASE("a Tiled object that is turned covers the tiles that Tiled shows") {
    const Shell shell;
    const auto convert_turned = [&](int degrees) {
        shell.write("t.tmx", fmt::format(R"(<map orientation="orthogonal" width="6" height="6" tilewidth="16" )"
                                         R"(tileheight="16"><objectgroup name="walls"/><objectgroup name="traps">)"
                                         R"(<object x="32" y="48" width="32" height="16" rotation="{}"/>)"
                                         R"(</objectgroup></map>)",
                                         degrees));
        return "warren convert t.tmx --wall-layer walls";
    };
    const auto area_turned = [&](int degrees) {
        const nlohmann::json thing = shell.json(convert_turned(degrees)).at("things").at(0);
        return std::vector{thing.value("x", 0), thing.value("y", 0), thing.value("width", 1), thing.value("height", 1)};
    };
    CHECK(area_turned(0) == std::vector{2, 3, 2, 1});
    CHECK(area_turned(90) == std::vector{1, 3, 1, 2});
    CHECK(area_turned(180) == std::vector{0, 2, 2, 1});
    CHECK(area_turned(-90) == std::vector{2, 1, 1, 2});
    shell.refuses(convert_turned(45), 1, "multiple of 90");
}

}  // namespace solve_test
