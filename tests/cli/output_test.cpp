// Formats, files and terminals.
#include "shell.hpp"

#include <fmt/format.h>

namespace output_test {

TEST_CASE("a file's ending chooses the format, and convert gives the same bytes") {
    const Shell shell;
    shell.out("warren tiles --size 30x20 --seed 1 --output level.json");
    const std::vector<std::pair<std::string, std::string>> marks{
        {"a.txt", "\n"},   {"a.SVG", "<svg"},          {"a.dot", " -- "},
        {"a.png", "IHDR"}, {"a.tmj", "a.tileset.png"}, {"a.dd2vtt", "line_of_sight"},
        {"a.tmx", "<map "}};
    for (const auto& [name, mark] : marks) {
        CAPTURE(name);
        CHECK(shell.out("warren tiles --size 30x20 --seed 1 --output " + name).empty());
        const std::string made = shell.read(name);
        CHECK(has(made, mark));
        shell.out("rm " + name);
        shell.out("warren convert - <level.json --output " + name);
        CHECK(shell.read(name) == made);
    }
    CHECK(has(shell.read("a.tileset.png"), "IHDR"));
    CHECK(has(shell.read("a.gm.png"), "IHDR"));
    for (const std::string tiled : {"a.tmj", "a.tmx"}) {
        CHECK(shell.out("warren convert --format json " + tiled) == shell.read("level.json"));
        shell.refuses(fmt::format("warren convert {0} -o ./{0}", tiled), 2, "give another --output");
    }
}

TEST_CASE("converting a file in place loses nothing") {
    const Shell shell;
    shell.out(
        "warren tiles --locks 3 --seed 1 --title Crypt -o a.txt; warren maze --locks 2 --entrances --seed 1 -o b.txt");
    shell.write("e.txt", "####\n#..#\n####\n");
    shell.write("c.txt", "#######\n#G.S~G#\n#######\n\n~ water (terrain)\n");
    shell.out(R"(warren rooms --seed 1 --format json | sed 's/}$/,"author":"me"}/' >d.json)");
    for (const std::string name : {"a.txt", "b.txt", "c.txt", "d.json", "e.txt"}) {
        const std::string before = shell.read(name);
        shell.out(fmt::format("warren convert {0} -o {0}", name));
        CHECK(shell.read(name) == before);
    }
}

TEST_CASE("a user's tileset is drawn with, and never written to") {
    const Shell shell;
    const std::string line = "warren tiles --size 30x20 --seed 1 -o n.tmj --tileset ";
    shell.refuses(line + "dungeon.tsx", 1, "there is no tileset dungeon.tsx");
    CHECK(shell.out("ls -A").empty());
    const std::string tileset = R"(<tileset tilewidth="24" tileheight="24" tilecount="1"><wangsets><wangset>
        <wangcolor name="Rock"/><wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/></wangset></wangsets></tileset>)";
    shell.write("dungeon.tsx", tileset);
    CHECK(shell.out(line + "dungeon.tsx; ls") == "dungeon.tsx\nn.tmj\nwarren-sheet-24.png\n");
    CHECK(has(shell.read("n.tmj"), R"("source":"dungeon.tsx")"));
    shell.refuses(line + "dungeon.tsx --wall-terrain Brick", 1,
                  R"(--wall-terrain must name one of its terrains: "Rock")");
    shell.refuses(line + "dungeon.tsx --scale 16", 2, "are 24");
    CHECK(shell.read("dungeon.tsx") == tileset);

    const std::string map = shell.out(line + "mine.png --autotile; cat n.tmj");
    CHECK(shell.out(line + "mine.png; cat n.tmj") == map);
    CHECK(shell.json("warren solve n.tmj") == shell.json("warren tiles --size 30x20 --seed 1 | warren solve -"));
}

TEST_CASE("an ending that cannot be written is refused unless a format is given") {
    const Shell shell;
    shell.write("a.txt", "S.G\n");
    shell.write("a.scen", "version 1\n0 a 3 1 0 0 2 0 2\n");
    for (const std::string line :
         {"maze -o x.jpg", "maze -o x.tsx", "maze --cpp -o x.png", "convert a.txt -o x.bmp",
          "sweep maze --seeds 1..2 -o x.png", "solve a.txt -o x.dot", "solve a.txt --scenarios a.scen -o x.png"}) {
        shell.refuses("warren " + line, 2, "--output ends in \"" + line.substr(line.rfind('.')));
    }
    shell.refuses("warren solve a.txt --format dot", 2, "must be text, json, svg or png");
    shell.refuses("warren solve a.txt --scenarios a.scen --format png", 2, "must be text or json");
    CHECK(shell.out("ls") == "a.scen\na.txt\n");
    CHECK(shell.out("warren sweep maze --seeds 1..2 -o sw.JSON; cat sw.JSON").starts_with('{'));
    CHECK(shell.out("warren maze --format svg -o x.jpg; cat x.jpg").starts_with('<'));
    CHECK(shell.out("mkdir v1.2; warren maze --seed 1 -o v1.2/x; cat v1.2/x") == shell.out("warren maze --seed 1"));
}

TEST_CASE("a tileset that was painted is kept, and must fit") {
    const Shell shell;
    const std::string line = "warren tiles --size 30x20 --seed 1 -o lv.tmj";
    shell.out(line);
    const std::string plain = shell.read("lv.tileset.png");
    shell.out(line + " --scale 8");
    CHECK(shell.read("lv.tileset.png") != plain);

    shell.out("echo '.#.' | warren convert - --scale 16 --no-margin -o art.png; cp art.png lv.tileset.png");
    const std::string art = shell.read("art.png");
    shell.out(line + " && " + line + " --tileset art.png");
    const std::string map = shell.read("lv.tmj");
    shell.refuses(line + " --scale 32", 1, "is 48x16 pixels and --scale 32 needs 96x32");
    shell.refuses("warren tiles --format tiled --tileset art.png --scale 8", 1, "art.png is kept");
    shell.write("notes.png", "notes");
    shell.refuses(line + " --tileset notes.png", 1, "is not a PNG");
    shell.write("shared.png", plain);
    shell.refuses(line + " --tileset shared.png --scale 8", 1, "shared.png is kept");
    shell.refuses(line + " --tileset ./lv.tmj", 2, "the same file");
    CHECK(shell.read("art.png") == art);
    CHECK(shell.read("lv.tileset.png") == art);
    CHECK(shell.read("lv.tmj") == map);
}

TEST_CASE("a failed run leaves every file as it was, and no other") {
    const Shell shell;
    shell.write("old.json", "old");
    shell.write("old.tmj", "old");
    shell.write("old.tileset.png", "old");
    const std::string before = shell.out("mkdir blocked.tileset.png; ls -A; cat old*");

    // Five locks need a route of five doors, which some of these seeds lack, though not the first.
    const std::vector<std::string> lines = lines_of(shell.out("warren rooms --rooms 8 --seeds 1..60 --format json"));
    const auto first =
        std::find_if(lines.begin(), lines.end(), [](auto& line) { return has(line, R"("distance":6)"); });
    const std::string some_fail =
        "warren rooms --rooms 8 --locks 5 --seeds " + std::to_string(first - lines.begin() + 1);
    shell.out(some_fail + ".." + std::to_string(first - lines.begin() + 1));

    shell.refuses(some_fail + "..99 --format json", 1, "seed ");
    shell.refuses(some_fail + "..99 --output old.json", 1, "seed ");
    shell.refuses(some_fail + "..99 --output 'new-{seed}.svg'", 1, "seed ");
    shell.refuses("warren maze --size 0 --output old.json", 2, "0x0");
    shell.refuses("warren maze --cells hex --seed 1 --output old.tmj", 1, "square");
    shell.refuses("warren tiles --seed 1 --output blocked.tmj", 1, "blocked.tileset.png");
    shell.refuses("warren tiles --seed 1 --format tiled --tileset blocked.tileset.png", 1, "blocked.tileset.png");
    shell.refuses("warren maze --seed 1 --output missing/new.json", 1, "missing/new.json");
    shell.refuses("ulimit -f 1; warren maze --size 99 --seed 1 --output old.json", 1, "old.json");
    CHECK(shell.out("ls -A; cat old*") == before);
}

TEST_CASE("a run that is stopped leaves nothing behind") {
    const Shell shell;
    for (const std::string signal : {"TERM", "HUP", "PIPE"}) {
        CHECK(shell
                  .out("warren maze --seeds 1..999999999 --output all.json & "
                       "until ls -A | grep -q .; do sleep 0.05; done; kill -" +
                       signal + " $!; wait; ls -A")
                  .empty());
    }
}

TEST_CASE("links, permissions and open streams are kept") {
    const Shell shell;
    const std::string line = "warren maze --size 3 --seed 1";
    const std::string map = shell.out(line);
    CHECK(
        shell.out("touch real; chmod 640 real; ln -s real link; " + line + " --output link; test -L link && ls -l real")
            .starts_with("-rw-r-----"));
    CHECK(shell.read("real") == map);
    shell.out("echo first >log; " + line + " --output /dev/stdout >>log; " + line + " --output /dev/fd/3 3>>log");
    CHECK(shell.read("log") == "first\n" + map + map);
    CHECK(shell.out("mkfifo pipe; " + line + " --output pipe & cat pipe; test -p pipe") == map);
    for (const std::string more : {"maze --seed 1", "maze --seeds 1..2", "maze --seed 1 --format tiled", "--version"}) {
        shell.refuses("warren " + more + " >&-", 1, "standard output");
    }
}

TEST_CASE("each seed can have a file of its own") {
    const Shell shell;
    CHECK(shell.out("warren rooms --seeds 8..9 --output 'f{seed}.svg'; warren rooms --seed ../x --output '{seed}.txt'; "
                    "LC_ALL=C ls -A") == "---x.txt\nf8.svg\nf9.svg\n");
    CHECK(shell.read("f9.svg") == shell.out("warren rooms --seed 9 --format svg"));
}

TEST_CASE("whatever is written has its seed in its name, or says that it has none") {
    const Shell shell;
    CHECK(shell.out("warren maze --seed 5 --cpp -o 'm{seed}.cpp'; "
                    "warren maze --seed 6 --format json | warren solve - -o 'r{seed}.svg'; "
                    "warren maze --seed 7 -o t.tmj --tileset 't{seed}.png'; LC_ALL=C ls") ==
          "m5.cpp\nr6.svg\nt.tmj\nt7.png\n");
    shell.refuses("echo S.G | warren convert - -o '{seed}.svg'", 2, "no seed");
    shell.refuses("warren sweep maze --seeds 1..2 -o '{seed}.txt'", 2, "no {seed}");
}

TEST_CASE("off a terminal there is no colour and no animation") {
    const Shell shell;
    const std::string map = shell.out("warren rooms --seed 7");
    CHECK(!has(map, "\x1b"));
    CHECK(shell.out("warren rooms --seed 7 --animate") == map);
}

// util-linux's script gives a command a terminal.
#ifdef __linux__
TEST_CASE("on a terminal there is colour unless NO_COLOR is set, and an animation ends in the map") {
    const Shell shell;
    const auto on_terminal = [&](const std::string& line) {
        return shell.out("TERM=xterm NO_COLOR= script -qec '" + line + "' /dev/null");
    };
    CHECK(has(on_terminal("warren rooms --seed 7"), "\x1b["));
    CHECK(!has(on_terminal("NO_COLOR=1 warren rooms --seed 7"), "\x1b["));
    for (const std::string line : {"maze --size 9 --solution", "rooms --rooms 90", "tiles --size 24x12"}) {
        const std::string map = on_terminal("warren " + line + " --seed 7");
        const std::string played = on_terminal("warren " + line + " --seed 7 --animate --speed 900");
        CHECK(played.ends_with(map));
        CHECK(has(played, "\x1b[2K"));
    }
}
#endif

TEST_CASE("no command writes over a file that it reads, unless nothing is lost") {
    const Shell shell;
    shell.out("warren maze --size 5 --seed 1 -o d.json && warren convert d.json -o m.png && ln -s d.json link.json");
    shell.out("warren tiles --size 24x16 --seed 1 -o t.tmx");
    shell.write("r.json", R"({"kind":"maze","seed":"1"})");
    const std::string before = shell.out("cksum *");
    for (const char* line : {"solve d.json -o d.json", "check d.json -o ./d.json", "solve d.json -o link.json",
                             "maze --mask m.png --mask-largest --size 9 --seed 1 -o m.png", "make r.json -o r.json",
                             "tiles --like t.tmx -o t.tmx"}) {
        shell.refuses(fmt::format("warren {}", line), 2, "give another --output");
    }
    shell.out("warren convert d.json -o d.json && warren maze --like d.json -o d.json");
    CHECK(shell.out("cksum *") == before);
}

TEST_CASE("no field of a room map's own stops its export to Tiled") {
    const Shell shell;
    shell.write("o.json", R"({"format":"warren","version":1,"kind":"rooms","start":0,"boss":1,"width":7,"rooms":[)"
                          R"({"id":0,"x":0,"y":0,"doors":2,"distance":0,"role":"start","name":"Hall","height":3},)"
                          R"({"id":1,"x":1,"y":0,"doors":8,"distance":1,"role":"boss","name":5}],)"
                          R"("doors":[{"from":0,"to":1}]})");
    const nlohmann::json tiles = shell.json("warren convert o.json -o o.tmj && warren convert o.tmj");
    CHECK(tiles.at("rooms").at(0).at("name") == "Hall");
    CHECK(tiles.at("rooms").at(0).at("own_height") == 3);
    CHECK(tiles.at("rooms").at(1).at("name") == 5);
    CHECK(tiles.at("own_width") == 7);
}

}  // namespace output_test
