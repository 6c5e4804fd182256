// The three ways to make a map again: its C++ lines, its document's options, and --like.
#include "shell.hpp"

#include <warren/io/read_flow.hpp>
#include <warren/io/read_mask.hpp>
#include <warren/io/read_prefabs.hpp>
#include <warren/io/write_json.hpp>
#include <warren/warren.hpp>

namespace recipes_test {

std::string quoted(const nlohmann::json& value) {
    std::string word = "'";
    for (const char letter : value.is_string() ? value.get<std::string>() : value.dump()) {
        word += letter == '\'' ? std::string{R"('\'')"} : std::string{letter};
    }
    return word + "'";
}

void compare_documents(const std::string& recipe, const std::string& compiled) {
    CAPTURE(recipe);
    const Shell shell;
    const std::string kind = "warren " + recipe.substr(0, recipe.find(' '));
    shell.out("warren " + recipe + " --output map.json");
    nlohmann::json made = nlohmann::json::parse(shell.read("map.json"));

    std::string again = kind + " --algorithm " + quoted(made["algorithm"]) + " --seed " + quoted(made["seed"]);
    for (const auto& option : made["options"].items()) again += " --" + option.key() + "=" + quoted(option.value());
    CHECK(shell.json(again) == made);
    CHECK(shell.json(kind + " --like map.json") == made);
    CHECK(shell.out("warren convert map.json --format json") == shell.read("map.json"));

    const nlohmann::json expected = nlohmann::json::parse(compiled);
    for (const char* metadata : {"seed", "algorithm", "options"}) made[metadata] = expected[metadata];
    CHECK(made == expected);
}

template <class Map>
void compare_line(const std::string& recipe, const Map& map, const warren::Metadata& metadata = {}) {
    std::ostringstream compiled;
    REQUIRE(warren::write_json(compiled, map, metadata));
    compare_documents(recipe, compiled.str());
}

void compare_floors(const std::string& arguments, const std::string& compiled) {
    CAPTURE(arguments);
    const Shell shell;
    const std::vector<std::string> expected = lines_of(compiled);
    const std::vector<std::string> floors = lines_of(shell.out("warren " + arguments + " --format json"));
    REQUIRE(floors.size() == expected.size());
    shell.write("last.json", floors.back());
    CHECK(shell.out("warren make last.json --format json") == floors.back() + '\n');
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
        nlohmann::json made = nlohmann::json::parse(floors[floor]);
        made.erase("steps");
        made.update({{"seed", ""}, {"algorithm", ""}, {"options", nlohmann::json::object()}});
        CHECK(made == nlohmann::json::parse(expected[floor]));
    }
}

template <class Made>
void compare_recipe(const std::string& arguments, const Made& made) {
    std::ostringstream compiled;
    if constexpr (std::same_as<Made, warren::Vector<warren::TileMap>>) {
        for (const warren::TileMap& floor : made) REQUIRE(warren::write_json(compiled, floor));
    } else {
        REQUIRE(warren::write_json(compiled, made));
    }
    compare_floors(arguments, compiled.str());
}

TEST_CASE("a map's C++ lines, options and document each make it again") {
#include "recipes.inc"
}

}  // namespace recipes_test
