// The catalog as a library: what the bindings and the playground ask of it.
#include "shell.hpp"

#include <catalog/describe.hpp>
#include <catalog/facts.hpp>
#include <catalog/plan.hpp>

#include <warren/io/read_text_map.hpp>

namespace catalog_test {

using nlohmann::json;

json named(const json& list, const std::string& name) {
    const auto found = std::find_if(list.begin(), list.end(), [&](const json& each) { return each["name"] == name; });
    REQUIRE(found != list.end());
    return *found;
}

warren::Result<catalog::Plan> plan_of(const std::string& recipe, const catalog::Caller& caller = {}) {
    return catalog::Plan::read(catalog::read_recipe(recipe).value(), caller);
}

TEST_CASE("the description has each option's type, range, default and conditions") {
    const json kinds = json::parse(catalog::describe())["kinds"];
    const json kruskal = named(named(kinds, "maze")["algorithms"], "kruskal")["options"];
    CHECK(named(kruskal, "size")["default"] == "20x12");
    CHECK(named(kruskal, "braid")["most"] == 100);
    CHECK(named(kruskal, "braid")["step"] == "braid");
    CHECK(named(kruskal, "wall-width")["when"] == json::parse(R"([{"option": "tiles", "test": "changed"}])"));
    const json lakes = named(named(kinds, "tiles")["steps"], "lakes")["options"];
    CHECK(named(named(lakes, "kinds")["item"]["members"], "terrain")["type"] == "record");
    CHECK(named(named(kinds, "rooms")["steps"], "prefabs")["gives"] == "tiles");
}

TEST_CASE("every default in the description can be given back") {
    const json kinds = json::parse(catalog::describe())["kinds"];
    for (const json& kind : kinds) {
        for (const json& step : kind["steps"]) {
            const catalog::Step& entry =
                *(*catalog::find_kind(kind["name"].get<std::string>()))->find_step(step["name"].get<std::string>());
            for (std::size_t number = 0; number < entry.options.size(); ++number) {
                const json& option = step["options"][number];
                CAPTURE(step["name"], option["name"]);
                CHECK(!option["help"].get<std::string>().empty());
                if (!option.contains("default")) continue;
                const catalog::Value given =
                    catalog::read_recipe(json{{"options", option}}.dump()).value().options.at("default");
                CHECK(
                    (catalog::read_option(entry.options[number], given, {}).value() == entry.options[number].fallback));
            }
        }
    }
}

TEST_CASE("files come only from the caller's loader, once each") {
    const std::string recipe =
        R"({"kind": "tiles", "options": {"vaults": "a.txt"}, "steps": [{"step": "vaults", "prefabs": "a.txt"}]})";
    CHECK(has(plan_of(recipe).error().message(), R"(options.vaults: the file "a.txt" cannot be read here)"));
    std::vector<std::string> asked;
    const auto load = [&](const std::string& name) -> warren::Result<std::string> {
        asked.push_back(name);
        return std::string{"#?#\n#.#\n###\n"};
    };
    const auto plan = plan_of(recipe, {.load = load});
    CHECK(asked == std::vector<std::string>{"a.txt"});
    CHECK(catalog::Plan::read(plan->recipe()).has_value());
}

TEST_CASE("a plan's command line makes its map") {
    const Shell shell;
    for (
        const char* recipe :
        {R"({"kind": "rooms", "options": {"roles": "it's:2", "bounds": "-2,-2,6,6"}})",
         R"({"kind": "tiles", "options": {"size": 30, "floors": 2}, "steps": [{"step": "things", "name": "it's"}]})"}) {
        const catalog::Plan plan = plan_of(recipe).value();
        const catalog::NamedSeed seed = catalog::named_seed(4);
        shell.write("r.json", recipe);
        CHECK(shell.json(plan.command_line(seed, {{}, {}})) ==
              shell.json(std::string{"warren make r.json --seed 4"} + (plan.floor_count() > 1 ? " --floor 1" : "")));
    }
}

TEST_CASE("a map in pieces has no fewer than no loops, and one with a single tile is not valid") {
    const warren::AnyMap pieces =
        warren::read_text_map("#########\n#S..#.#.#\n#.#.#####\n#..G#.#.#\n#########\n").value();
    for (const catalog::Fact& fact : catalog::facts_of(pieces)) {
        if (fact.name == "loops") CHECK(fact.value == 1);
    }
    const warren::AnyMap speck = warren::read_text_map("###\n#.#\n###\n").value();
    CHECK(has(catalog::validate(speck, *plan_of(R"({"algorithm": "caves"})")).error().message(), "both at 1,1"));
}

}  // namespace catalog_test
