// `warren make`, and the commands that read a flow, a sample or prefabs.
#include "shell.hpp"

namespace make_test {

using nlohmann::json;

/// The map, without how it was made.
json map_of(json document) {
    for (const char* field : {"algorithm", "options", "steps"}) document.erase(field);
    return document;
}

json made(const Shell& shell, const std::string& recipe, const std::string& more = "--seed 5") {
    shell.write("recipe.json", recipe);
    return shell.json("warren make recipe.json " + more);
}

std::vector<json> floors_of(const Shell& shell, const std::string& line) {
    std::vector<json> floors;
    for (const std::string& text : lines_of(shell.out(line + " --format json"))) floors.push_back(json::parse(text));
    return floors;
}

TEST_CASE("a recipe makes what the command line does") {
    const Shell shell;
    const json expected = shell.json("warren maze --algorithm kruskal --size 30x20 --braid 20 --seed 5");
    CHECK(made(shell, R"({"kind": "maze", "algorithm": "kruskal", "options": {"size": "30x20", "braid": 20}})") ==
          expected);
    CHECK(map_of(made(shell, R"({"algorithm": "kruskal", "options": {"size": [30, 20]}, "seed": 5,
                                 "steps": [{"step": "braid", "percent": 20}]})",
                      "")) == map_of(expected));
    CHECK(made(shell, expected.dump(), "") == expected);
    CHECK(made(shell, expected.dump(), "--seed 6") != expected);
}

TEST_CASE("a step that comes again draws anew, and one of another name moves nothing") {
    const Shell shell;
    const auto things = [&](const std::string& steps) {
        return made(shell,
                    R"({"algorithm": "caves", "options": {"size": "40x30"}, "steps": [)" + steps + "]}")["things"];
    };
    const std::string goblins = R"({"step": "things", "name": "goblin", "count": 12})";
    const json once = things(goblins);
    REQUIRE(once.size() == 12);
    CHECK(things(goblins + ',' + goblins).size() == 24);
    CHECK(things(R"({"step": "patches", "percent": 0},)" + goblins) == once);
}

TEST_CASE("a wrong recipe is refused by its field, with the nearest right word") {
    const Shell shell;
    const auto steps = [](const std::string& list) { return R"({"kind": "tiles", "steps": [)" + list + "]}"; };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{}", "kind is missing"},
        {R"({"kind": "maze", "step": []})", R"(no field "step"; the nearest is "steps")"},
        {R"({"algorithm": "dungon"})", R"("dungon"; the nearest is "dungeon")"},
        {R"({"kind": "rooms", "algorithm": "caves"})", "caves is of the kind tiles"},
        {R"({"kind": "maze", "options": {"szie": 3}})", R"(options: there is no option "szie"; the nearest is "size")"},
        {R"({"kind": "maze", "options": {"size": {"w": 3}}})", "options.size must be WxH, not a record"},
        {R"({"kind": "maze", "options": {"braid": 0.5}})", "options.braid must be N, in whole numbers"},
        {R"({"kind": "maze", "options": {"farthest": true}})", "options.farthest needs options.entrances"},
        {R"({"kind": "tiles", "options": {"floors": 2, "floor": 3}})", "options.floor is 3 but must be from 1 to 2"},
        {R"({"algorithm": "caves", "options": {"rooms": 3}})", "options.rooms does not apply to algorithm caves"},
        {R"({"algorithm": "blank"})", "needs a recipe's steps"},
        {R"({"kind": "maze", "steps": [{"step": "lakes"}]})", R"(put the step "tiles" before it)"},
        {R"({"kind": "maze", "steps": [{"step": "hardest"}, {"step": "hardest"}]})", "only once"},
        {steps(R"("locks")"), "steps[0] must be a record"},
        {steps(R"({"step": "loops"}, {"step": "lokcs"})"),
         R"(steps[1]: there is no step "lokcs"; the nearest is "locks")"},
        {steps(R"({"step": "things", "name": "a", "cuont": 1})"), R"("cuont"; the nearest is "count")"},
        {steps(R"({"step": "things"})"), "steps[0].name is missing"},
        {steps(R"({"step": "carve", "shape": "rond"})"), R"(the nearest is "round")"},
        {steps(R"({"step": "lakes", "kinds": ["mud", {"terrain": "a", "wieght": 1}]})"),
         "steps[0].kinds[1]: there is no"},
        {steps(R"({"step": "lakes", "percent": 101})"), "steps[0]: "},
        {steps(R"({"step": "loops", "floors": "3..1"})"), "steps[0].floors"},
        {steps(R"({"step": "loops", "count": {"first": "a", "last": 2}})"), "only in numbers or sizes"},
        {steps(R"({"step": "paste", "recipe": {"kind": "maze"}})"), "steps[0].recipe: it must make tiles"},
        {steps(R"({"step": "paste", "recipe": {"kind": "tiles", "options": {"room": 1}}})"),
         "steps[0].recipe.options:"}};
    for (const auto& [recipe, words] : cases) {
        shell.write("r.json", recipe);
        shell.refuses("warren make r.json --seed 1", 2, words);
    }
}

TEST_CASE("a recipe that cannot be read, or is past a limit, is status 1") {
    const Shell shell;
    std::string many = R"({"step": "loops"})";
    for (int doubled = 0; doubled < 9; ++doubled) many += ',' + std::string{many};
    std::string nested = R"({"kind": "tiles"})";
    for (int depth = 0; depth < 5; ++depth) {
        nested.insert(0, R"({"kind": "tiles", "steps": [{"step": "paste", "recipe": )").append("}]}");
    }
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{\"kind\": \"maze\",\n\n\"options\": {size: 3}}", "line 3"},
        {R"({"kind": "maze", "kind": "rooms"})", "given twice"},
        {R"({"kind": "tiles", "options": {"vaults": "none.txt"}})", "options.vaults: cannot read none.txt"},
        {R"({"kind": "tiles", "options": {"vaults": ["name: a", "colour: red"]}})", "line 2"},
        {R"({"kind": "tiles", "steps": [)" + many + "]}", "the limit is 256"},
        {R"({"kind": "tiles", "options": {"floors": 101, "locks": {"first": 0, "last": 1}}})", "100 floors at most"},
        {R"({"kind": "tiles", "options": {"floors": 100, "size": 4000}})", "the limit is"},
        {nested, "more than 4 recipes"}};
    for (const auto& [recipe, words] : cases) {
        shell.write("r.json", recipe);
        shell.refuses("warren make r.json --seed 1", 1, words);
    }
}

TEST_CASE("a document holds the files of its recipe") {
    const Shell shell;
    shell.out("mkdir levels");
    shell.write("levels/vault.txt", "\xEF\xBB\xBFname: cell\r\n##?##\r\n#.$.#\r\n#####\r\n");
    shell.write("levels/r.json", R"({"kind": "tiles", "options": {"size": "40x24", "rooms": 3},
                                     "steps": [{"step": "vaults", "prefabs": "vault.txt"}]})");
    shell.out("warren make levels/r.json -o level.json && rm -r levels");
    const json level = json::parse(shell.read("level.json"));
    CHECK(level["rooms"].back()["prefab"] == "cell");
    for (const char* again : {"make level.json", "make --like level.json", "tiles --like level.json"}) {
        CHECK(shell.json(std::string{"warren "} + again) == level);
    }
    CHECK(shell.json("warren tiles --like level.json --rooms 4")["rooms"].size() == 5);
}

TEST_CASE("a flow's prefab file is found beside it, and goes into the document") {
    const Shell shell;
    shell.out("mkdir flows");
    shell.write("flows/rooms.txt", "name: cell\n##?##\n?...?\n##?##\n");
    shell.write("flows/two.json", R"({"format": "warren-flow", "version": 1, "prefabs": "rooms.txt",
        "rooms": [{"name": "a", "prefabs": ["cell"]}, {"name": "b"}], "links": [{"from": "a", "to": "b"}]})");
    CHECK(shell.json("warren sweep flow flows/two.json --seeds 1..3")["maps"] == 3);
    shell.out("warren flow flows/two.json -o level.json && rm flows/rooms.txt");
    const json level = json::parse(shell.read("level.json"));
    CHECK(level["rooms"][0]["prefab"] == "cell");
    CHECK(shell.json("warren flow --like level.json") == level);
    shell.refuses("warren flow flows/two.json", 1, "warren: flows/two.json: ");
}

TEST_CASE("floors deepen, line up, and can each be made alone") {
    const Shell shell;
    shell.write("r.json",
                R"({"algorithm": "caves", "options": {"floors": 4, "size": {"first": "30x20", "last": "36x29"}},
        "steps": [{"step": "things", "name": {"by-floor": ["rat", "orc"]}, "count": {"first": 10, "last": 2}},
                  {"step": "things", "name": "dragon", "floors": 4}]})");
    const std::vector<json> floors = floors_of(shell, "warren make r.json --seed 1");
    REQUIRE(floors.size() == 4);
    const std::vector<std::size_t> things{10, 7, 5, 3};
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
        CHECK(floors[floor]["width"] == 30 + 2 * floor);
        CHECK(floors[floor]["things"].size() == things[floor]);
        CHECK(floors[floor]["things"][0]["name"] == (floor == 0 ? "rat" : "orc"));
        if (floor > 0) CHECK(floors[floor]["start"] == floors[floor - 1]["goal"]);
    }
    CHECK(shell.json("warren make r.json --seed 1 --floor 3") == floors[2]);
    CHECK(made(shell, floors[3].dump(), "") == floors[3]);
    CHECK(shell.json("warren sweep make r.json --seeds 1..2")["maps"] == 8);
    CHECK(shell.out("warren make r.json --seed 1 -o '{floor}.svg' && ls *.svg") == "1.svg\n2.svg\n3.svg\n4.svg\n");
    shell.refuses("warren make r.json -o all.svg", 2, "{floor}");
}

TEST_CASE("a cave with vaults has chambers for its roles") {
    const Shell shell;
    CHECK(shell.json("warren sweep tiles --algorithm caves --roles shop,nest --seeds 1..3 --vaults '" WARREN_TESTS_DIR
                     "/../examples/recipes/tombs.txt'")["maps"] == 3);
}

TEST_CASE("a stamped room is the boss's only once the goal is in it") {
    const Shell shell;
    shell.write("lair.txt", "name: lair\nrole: boss\nlegend: G = thing goal\n#######\n#..G..#\n#.....#\n###?###\n");
    const auto bosses = [&](const std::string& steps) {
        const json map =
            made(shell, R"({"kind": "tiles", "options": {"vaults": "lair.txt"}, "steps": [)" + steps + "]}");
        std::vector<bool> are_prefabs;
        for (const json& room : map["rooms"]) {
            if (room.value("role", "") == "boss") are_prefabs.push_back(room.contains("prefab"));
        }
        return are_prefabs;
    };
    CHECK(bosses("") == std::vector{false});
    CHECK(bosses(R"({"step": "ends"})") == std::vector{true});
}

TEST_CASE("floors may shrink, and a file of floors is made again whole") {
    const Shell shell;
    shell.write("r.json",
                R"({"algorithm": "dungeon", "options": {"floors": 3, "size": {"first": "72x44", "last": "40x26"}},
                              "steps": [{"step": "locks", "count": 1}]})");
    CHECK(shell.json("warren sweep make r.json --seeds 1..4")["maps"] == 12);
    const std::vector<json> floors = floors_of(shell, "warren make r.json --seed 2");
    REQUIRE(floors.size() == 3);
    CHECK(floors[2]["start"] == floors[1]["goal"]);
    CHECK(floors_of(shell, "warren make r.json --seed 2 -o all.json && warren make --like all.json") == floors);
    CHECK(floors_of(shell, "warren make all.json") == floors);
}

TEST_CASE("what would be ignored, or could not be told apart, is refused with its cause") {
    const Shell shell;
    const auto refuses = [&](const std::string& recipe, std::string_view words) {
        shell.write("r.json", recipe);
        const auto outcome = shell.run("warren make r.json --seed 1");
        CAPTURE(recipe, outcome.err);
        CHECK(outcome.status != 0);
        CHECK(has(outcome.err, words));
    };
    const auto steps = [](const std::string& list) { return R"({"kind": "tiles", "steps": [)" + list + "]}"; };
    refuses(steps(R"({"step": "things", "name": "throne"}, {"step": "ends", "goal-marker": "thorne"})"),
            R"(goal-marker: the map has no thing named "thorne")");
    refuses(steps(R"({"step": "ends", "start-marker": "gate"})"), "start-marker: the map has no thing");
    refuses(steps(R"({"step": "loops", "floors": 3})"), "asks for floor 3, but the recipe has only 1");
    refuses(steps(R"({"step": "things", "name": ""})"), "name is empty");
    refuses(R"({"algorithm": "dungeon", "options": {"floors": 2, "locks": 1, "size": {"first": 60, "last": 40}}})",
            "options.size shrinks below floor 1");
    shell.write("cell.txt", "name: cell\n#######\n#.....#\n#.....#\n#.....#\n###?###\n");
    refuses(
        R"({"algorithm": "blank", "steps": [{"step": "vaults", "prefabs": "cell.txt"}, {"step": "lakes", "percent": 90}]})",
        "keep out of rooms made from prefabs");
    shell.write("flow.json", R"({"format": "warren-flow", "version": 1,
                                 "rooms": [{"name": "a"}, {"name": "b", "chain": 2}, {"name": "b 2"}],
                                 "links": [{"from": "a", "to": "b"}, {"from": "b", "to": "b 2"}]})");
    refuses(R"({"algorithm": "flow", "options": {"flow": "flow.json"}})", R"(two rooms are named "b 2")");
}

TEST_CASE("the example recipes sweep clean") {
    const Shell shell;
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator{WARREN_TESTS_DIR "/../examples/recipes"}) {
        if (entry.path().extension() != ".json") continue;
        CHECK(shell.json("warren sweep make '" + entry.path().string() + "' --seeds 1..2")["maps"] >= 2);
        ++count;
    }
    CHECK(count >= 5);
}

}  // namespace make_test
