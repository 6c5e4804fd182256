// Options, seeds and errors.
#include "shell.hpp"

#include <array>

namespace usage_test {

TEST_CASE("the help names the commands, the options and their defaults") {
    const Shell shell;
    CHECK(has(shell.out("warren --help"), "sweep"));
    CHECK(has(shell.out("warren --version"), WARREN_VERSION));
    CHECK(has(shell.out("warren maze --help"), "recursive-division"));
    CHECK(has(shell.out("warren sweep tiles --help"), "[80x50]"));
}

TEST_CASE("a command's help lists only what it takes") {
    const Shell shell;
    const auto listed = [&](const std::string& command) {
        const std::string help = shell.out("warren " + command + " --help");
        std::string found;
        for (const char* word : {"--solution", "--door-masks", "--distances", "--labels", "--dark", "--tileset",
                                 "vtt:", "A warren document, on"}) {
            found += has(help, word) ? '1' : '0';
        }
        return found;
    };
    CHECK(listed("maze") == "11001111");
    CHECK(listed("rooms") == "11111111");
    CHECK(listed("tiles") == "10010111");
    CHECK(listed("convert") == "11111111");
    CHECK(listed("solve") == "01111000");
}

TEST_CASE("wrong usage is status 2 and names the cause") {
    const Shell shell;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "a command is needed"},
        {"castle", "castle"},
        {"maze --colour", "--colour"},
        {"maze --size", "--size"},
        {"maze --size 3by4", "--size must be WxH"},
        {"maze --size 0x5", "0x5"},
        {"maze --size -3x5", "-3x5"},
        {"maze --size 4294967297x2", "out of range"},
        {"maze --algorithm 'a\nb'", "backtracker, kruskal"},
        {"maze --braid 101", "101"},
        {"maze --until-connected", "only to kruskal"},
        {"maze --algorithm eller --cells hex", "square"},
        {"maze --cells polar --wrap", "--wrap"},
        {"maze --window 0,0 --algorithm prim", "--window"},
        {"maze --cells hex --tiles", "square cells"},
        {"maze --layers 2 --weave 50", "square cells"},
        {"maze --mask-rows ../. ", "--mask-rows: mask: line 2"},
        {"maze --maze-per-piece", "needs a mask"},
        {"maze --farthest", "needs --entrances"},
        {"rooms --roles shop:cheap", "cheap"},
        {"rooms --algorithm growth --large-percent 9 --large-shapes round", "round"},
        {"tiles --floors 2 --floor 3", "from 1 to 2"},
        {"maze --wall-width 2", "needs --tiles"},
        {"maze --solution --format json", "--solution"},
        {"maze --seed 18446744073709551616", "out of range"},
        {"maze --seed 1 --seeds 1..2", "not both"},
        {"maze --seeds 5..1", "backwards"},
        {"maze --seeds 1..2 --format svg", "{seed}"},
        {"maze --speed 5", "needs --animate"},
        {"rooms --rooms 0", "at least 1"},
        {"rooms --rooms 1e3", "whole numbers"},
        {"rooms --dead-ends 3", "only to growth"},
        {"tiles --algorithm caves --rooms 5", "does not apply to --algorithm caves"},
        {"tiles --algorithm caves --rule B9", "B9"},
        {"tiles --door-masks", "not to tiles"},
        {"sweep rooms", "--seeds"},
        {"sweep --seeds 1..2", "--seeds"},
        {"sweep rooms --rooms -1 --seeds 1..100000000", "at least 1"},
        {"solve", "FILE"},
        {"maze --wrap=maybe", R"(--wrap must be true or false, not "maybe")"},
        {"maze --no-ends=99999999999999999999", "--no-ends must be true or false"},
        {"maze --cpp=2", "--cpp must be true or false"},
        {"--version=99999999999999999999", "--version must be true or false"},
        {"maze --format svg --title a --no-margin", "--title stands in the margin"},
        {"tiles --format png --dark", "--dark applies only to maze and rooms"},
        {"maze --tiles --format png --dark", "not to tiles"},
        {"tiles --no-labels", "--no-labels applies to tiles only in --format svg or png"},
        {"maze --heat-map --door-masks", "not both"},
        {"maze --seed= --locks=2", "--seed is empty"},
        {"maze -o --dark", "--output needs a value"},
        {"solve a.txt --to 1,1 --to 2,2", "--to is given twice"},
        {"maze --ends --no-ends", "--ends is given twice"},
        {"maze --briad 5", R"(the nearest is "--braid")"},
        {"maze --window 0,0 --solution", "can leave any window"},
        {"maze --ignore-locks", "needs --solution"},
        {"maze --start top", "X,Y"},
        {"tiles --algorithm wfc", "--sample is missing"},
        {"make", "recipe"},
        {"flow", "flow's file"},
    };
    for (const auto& [line, words] : cases) shell.refuses("warren " + line, 2, words);
}

TEST_CASE("what cannot be done is status 1") {
    const Shell shell;
    shell.refuses("warren maze --size 2147483647x2147483647", 1, "limit");
    shell.refuses("warren rooms --rooms 30 --bounds 5x5", 1, "at most 25");
    shell.refuses("warren rooms --rooms 3 --locks 9", 1, "(seed ");
    shell.refuses("warren tiles --size 20x20 --rooms 40 --seed 1", 1, "40 rooms");
    shell.refuses("warren maze --mask-rows '..#../..#..' --seed 1", 1, "pieces");
    shell.refuses("warren maze --mask-rows '..#../..#..' --seed 1", 1, "--mask-largest");
    shell.refuses("warren maze --seeds 1..2 >&-", 1, "standard output");
    shell.refuses("warren --help >&-", 1, "standard output");
    // A second of processor time is far too little to make any of these.
    shell.refuses("ulimit -t 1; warren tiles --size 16384 --algorithm caves --format png", 1, "limit");
    shell.refuses("ulimit -t 1; warren maze --size 16384 --tiles", 1, "limit");
    shell.refuses("warren maze --mask missing.txt", 1, "missing.txt");
    shell.refuses("warren convert .", 1, "directory");
    shell.refuses("warren maze --seed 1 --format json | head -c 90 | warren convert -", 1, "standard input");
}

// AddressSanitizer reserves terabytes of address space, and cannot start under such a cap.
#if !defined(WARREN_SANITIZED) && defined(__linux__)
TEST_CASE("running out of memory is an error like any other") {
    const Shell shell;
    shell.refuses("ulimit -v 1048576; warren maze --algorithm binary-tree --size 16384 --solution --seed 1", 1,
                  "memory");
    shell.refuses("ulimit -v 1048576; warren convert /dev/zero", 1, "memory");
}
#endif

TEST_CASE("a random seed is shown, and makes the map again") {
    const Shell shell;
    const Outcome first = shell.run("warren rooms");
    REQUIRE(first.err.starts_with("seed "));
    const Outcome again = shell.run("warren rooms --" + first.err);
    CHECK(again.out == first.out);
    CHECK(again.err.empty());
}

TEST_CASE("a run of seeds gives what each gives alone, up to the last seed there is") {
    const Shell shell;
    const std::string line = "warren maze --size 4 --format json ";
    CHECK(shell.out(line + "--seeds 18446744073709551614..18446744073709551615") ==
          shell.out(line + "--seed 18446744073709551614") + shell.out(line + "--seed 18446744073709551615"));
}

TEST_CASE("windows on the endless maze may be negative, and agree where they overlap") {
    const Shell shell;
    const nlohmann::json whole = shell.json("warren maze --window -5,-5 --size 8x8 --seed 3")["doors"];
    const nlohmann::json part = shell.json("warren maze --window=-2,-1 --size 3x1 --seed 3")["doors"];
    CHECK(part == nlohmann::json{whole[35], whole[36], whole[37]});
}

TEST_CASE("a mask comes from a file, and goes into the document") {
    const Shell shell;
    shell.write("ring.txt", "...\r\n.#.\r\n...\r\n");
    CHECK(shell.json("warren maze --mask - --seed 1 <ring.txt")["options"]["mask-rows"] == ".../.#./...");
}

TEST_CASE("neighbouring seeds have different hardest mazes") {
    const Shell shell;
    CHECK(std::stoi(shell.out("warren maze --size 8 --seeds 1..30 --hardest 20 --format json | "
                              "sed 's/.*doors//' | sort -u | wc -l")) == 30);
}

TEST_CASE("a maze's entrances are in its tiles unless the border is to be solid") {
    const Shell shell;
    const std::string line = "warren maze --size 3x1 --entrances --tiles --seed 1";
    const auto floor = [&](const std::string& more) {
        const std::string tiles = shell.json(line + more)["tiles"].dump();
        return std::count(tiles.begin(), tiles.end(), '.');
    };
    CHECK(floor("") == 7);
    CHECK(floor(" --solid-border") == 5);
    CHECK(shell.json("warren sweep maze --entrances --tiles --seeds 1..5")["maps"] == 5);
}

TEST_CASE("--like drops the options that no longer apply") {
    const Shell shell;
    const std::vector<std::array<std::string, 3>> cases{
        {"maze --size 5 --wrap --wrap-edges across", "--wrap=false", "maze --size 5"},
        {"maze --tiles --wall-width 2", "--tiles=false", "maze"},
        {"maze --braid 30", "--algorithm kruskal", "maze --braid 30 --algorithm kruskal"},
        {"maze", "--cells polar", "maze --cells polar"},
        {"maze", "--mask-rows ../..", "maze --mask-rows ../.."},
        {"maze --algorithm prim --size 4", "--window 1,2", "maze --size 4 --window 1,2"},
        {"rooms --algorithm growth --rooms 9 --loops 1", "--algorithm walk", "rooms --rooms 9"},
        {"tiles --size 30x20 --floors 2 --floor 2", "--floors 1 --algorithm drunkard",
         "tiles --size 30x20 --algorithm drunkard"}};
    for (const auto& [model, change, same] : cases) {
        CAPTURE(model, change);
        shell.out("warren " + model + " --seed 4 -o model.json");
        CHECK(shell.json("warren " + model.substr(0, model.find(' ')).append(" --like model.json ").append(change)) ==
              shell.json("warren " + same + " --seed 4"));
    }
    shell.refuses("warren tiles --like model.json --steps 2", 2, "only to caves");
    shell.refuses("warren rooms --like model.json", 2, "model.json: it is of another kind: `warren tiles` made it");
}

TEST_CASE("each floor starts where the one above ends") {
    const Shell shell;
    const std::string line = "warren tiles --algorithm caves --size 30x20 --floors 2 --seed 1 --floor ";
    CHECK(shell.json(line + "1")["goal"] == shell.json(line + "2")["start"]);
}

TEST_CASE("every algorithm that the help lists sweeps clean, and is the same when watched") {
    const Shell shell;
    shell.write("sample.txt", "###.\n#...\n#...\n....\n");
    for (const std::string& kind : std::vector<std::string>{"maze", "rooms", "tiles"}) {
        const std::vector<std::string> names = lines_of(
            shell.out("warren " + kind +
                      " --help | awk '/^  --/ { on = /--algorithm/ } on && $1 ~ /:$/ { print $1 }' | tr -d :"));
        CHECK(names.size() >= 2);
        for (const std::string& name : names) {
            const std::string options = std::string{kind}
                                            .append(" --algorithm ")
                                            .append(name)
                                            .append(name == "wfc" ? " --size 20 --sample sample.txt" : "");
            CHECK(shell.json("warren sweep " + options + " --seeds 1..5")["maps"] == 5);
            CHECK(shell.json("warren " + options + " --seed 1 --animate") ==
                  shell.json("warren " + options + " --seed 1"));
        }
    }
}

TEST_CASE("a sweep agrees with the documents, on any number of threads") {
    const Shell shell;
    const std::string options = "rooms --rooms 20 --seeds 1..200";
    const nlohmann::json report = shell.json("warren sweep " + options + " --threads 3");
    CHECK(report == shell.json("warren sweep " + options + " --threads 1"));
    std::vector<int> routes;
    std::vector<int> loops;
    for (const std::string& line : lines_of(shell.out("warren " + options + " --format json"))) {
        const nlohmann::json map = nlohmann::json::parse(line);
        routes.push_back(map["rooms"][map["boss"].get<std::size_t>()]["distance"]);
        loops.push_back(static_cast<int>(map["doors"].size()) - 19);
    }
    const auto longest = std::max_element(routes.begin(), routes.end());
    CHECK(report["maps"] == 200);
    CHECK(report["route_length"]["most"] == *longest);
    CHECK(report["route_length"]["most_seed"] == std::to_string(longest - routes.begin() + 1));
    CHECK(report["loops"]["least"] == *std::min_element(loops.begin(), loops.end()));
    CHECK(has(shell.out("warren sweep " + options), "dead ends"));
    shell.refuses("warren sweep rooms --rooms 8 --locks 5 --seeds 1..50", 1, "of 50 seeds failed");
}

TEST_CASE("a sweep counts the same loops and dead ends in a map and in its tiles") {
    const Shell shell;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"maze --size 9x7 --braid 50", "--corridor-width 2"},
        {"maze --size 9x7 --braid 50 --entrances", ""},
        {"rooms --algorithm growth --loops 1 --secret-rooms 1 --large-percent 30", "--corridor-length 3"},
        {"rooms", "--corridor-length 0"}};
    for (const auto& [map, tiles] : cases) {
        CAPTURE(map, tiles);
        const std::string line = "warren sweep " + map + " --seeds 1..10";
        const nlohmann::json plain = shell.json(line);
        const nlohmann::json tiled = shell.json(std::string{line}.append(" --tiles ").append(tiles));
        CHECK(plain["loops"]["most"] > 0);
        CHECK(tiled["loops"] == plain["loops"]);
        CHECK(tiled["dead_ends"] == plain["dead_ends"]);
    }
}

TEST_CASE("a title has the seed in it") {
    CHECK(Shell{}.out("warren maze --size 2 --seed 41 --title 'No. {seed}'").starts_with("No. 41\n"));
}

TEST_CASE("lists may have spaces, the help's roles are met, and a role that is not is named") {
    const Shell shell;
    CHECK(shell.json("warren rooms --roles ' shop, trap : 3' --seed 1")["rooms"] ==
          shell.json("warren rooms --roles shop,trap:3 --seed 1")["rooms"]);
    CHECK(has(shell.out("warren rooms --help"), "shop:farthest,trap:3"));
    CHECK(shell.json("warren sweep rooms --roles shop:farthest,trap:3 --seeds 1..100")["maps"] == 100);
    shell.refuses("warren rooms --roles shop,trap:30 --seed 1", 1, "trap");
}

TEST_CASE("a mask is scaled and edited, and the document holds what came of it") {
    const Shell shell;
    shell.write("two.txt", "..#.\n..##\n");
    const auto rows = [&](const std::string& edits) {
        return shell.json("warren maze --mask two.txt --seed 1 " + edits)["options"]["mask-rows"];
    };
    CHECK(rows("--mask-largest") == "..##/..##");
    CHECK(rows("--mask-invert") == "##.#/##..");
    CHECK(rows("--mask-invert --size 8x2") == "####..##/####....");
}

TEST_CASE("a maze's ends can be chosen") {
    const Shell shell;
    const nlohmann::json maze = shell.json("warren maze --size 5 --start centre --goal 4,0 --seed 1");
    CHECK(maze["start"] == nlohmann::json{2, 2});
    CHECK(maze["goal"] == nlohmann::json{4, 0});
    const nlohmann::json round = shell.json("warren maze --cells polar --size 5 --entrances --gaps goal --seed 1");
    CHECK(round["start"] == nlohmann::json{0, 0});
    CHECK(round["goal"][1] == 4);
}

}  // namespace usage_test
