// Recipes and flows that were stored by release 1.1.0 keep their maps. tests/io has what each map holds.
#include "shell.hpp"

#include <catalog/registry.hpp>

#include <set>

namespace stored_test {

using nlohmann::json;

const std::string folder = "'" WARREN_TESTS_DIR "/io/documents/1.1.0'/";

/// Those that a line prints, without how they were made: a later release may list more options.
std::vector<json> maps_of(const std::string& printed) {
    std::vector<json> maps;
    for (const std::string& line : lines_of(printed)) {
        json& map = maps.emplace_back(json::parse(line));
        map.erase("options");
        map.erase("steps");
    }
    return maps;
}

TEST_CASE("a stored recipe, flow or document makes the map that it did") {
    const Shell shell;
    const auto makes = [&](const std::string& line, const std::string& name) {
        CAPTURE(line);
        CHECK(maps_of(shell.out(line + " --format json")) == maps_of(shell.out("cat " + folder + name)));
    };
    makes("warren make " + folder + "inputs/recipe.json --seed 7", "furnished.json");
    makes("warren flow " + folder + "inputs/flow.json --seed 7", "flow.json");
    const std::string make = "warren make " + folder;
    for (const char* name : {"dungeon.json", "dug.json", "furnished.json", "sampled.json", "flow.json", "maze.json",
                             "lattice.json", "floors.jsonl"}) {
        makes(make + name, name);
    }
}

TEST_CASE("each step on tiles has left its mark on a stored document") {
    const Shell shell;
    std::set<std::string> stored;
    for (const char* name : {"dug.json", "furnished.json"}) {
        const json document = json::parse(shell.out("cat " + folder + name));
        for (std::size_t step = 0; step < document["steps"].size(); ++step) {
            json without = document;
            without["steps"].erase(step);
            shell.write("without.json", without.dump());
            if (maps_of(shell.run("warren make without.json --format json").out) == maps_of(document.dump())) continue;
            stored.insert(document["steps"][step]["step"].get<std::string>());
        }
    }
    std::set<std::string> all;
    for (const catalog::Step& step : catalog::find_kind("tiles").value()->steps) all.insert(step.name);
    CHECK(stored == all);
}

}  // namespace stored_test
