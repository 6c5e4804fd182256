#include "documents.hpp"

#include <warren/io/write_flow.hpp>
#include <warren/tiles/validate.hpp>

#include <sstream>
#include <string>

namespace read_flow_test {
using namespace warren;
using namespace documents;

const std::string text = R"({"format": "warren-flow", "version": 1, "door_size": [2, 3], "about": "All fields.",
 "bounds": [90, 60], "repeats": "not_beside", "longest_corridor": 20, "legend": {"~": "terrain water", "u": "wall"},
 "rooms": [{"name": "gate", "role": "Start", "shapes": ["round", "ell"], "size": [9, 7]},
           {"name": "hub", "prefabs": ["hall", "den"], "chain": [2, 4]},
           {"name": "crypt", "key": "red", "chance": 40, "chain": 2}],
 "links": [{"from": "gate", "to": "hub", "by": "door"}, {"from": "hub", "to": "crypt", "by": ["hall"], "lock": "red"},
           {"from": "gate", "to": "crypt", "by": "corridor", "secret": true}],
 "prefabs": [{"hall": {"rows": ["#??#", "#g~#", "#??#"], "turns": "quarter", "mirrors": "both", "weight": 2,
                       "role": "shop", "legend": {"g": "thing goblin, solid"}}}, "more.txt"]}
)";

Result<std::string> load(std::string_view name) {
    if (name == "more.txt") return std::string{"name: den\n###\n#~#\n###\n"};
    if (name == "bad.txt") return std::string{"\nweight: none\n###\n#.#\n###\n"};
    return make_error(ErrorCode::invalid_file, "there is no such file");
}

TEST_CASE("a flow is read however it was saved, and written whole") {
    const LegendEntry water{'~', '.', {"water"}};
    const Flow expected{
        .rooms = {{.name = "gate", .role = "start", .shapes = {Shape::round, Shape::ell}, .size = {9, 7}},
                  {.name = "hub", .prefabs = {"hall", "den"}, .chain = {2, 4}},
                  {.name = "crypt", .keys = {"red"}, .chain = 2, .chance = 40}},
        .links = {{"gate", "hub", Join::door},
                  {"hub", "crypt", Join::corridor, {"hall"}, "red"},
                  {.from = "gate", .to = "crypt", .secret = true}},
        .prefabs = {{.name = "hall",
                     .rows = {"#??#", "#g~#", "#??#"},
                     .weight = 2,
                     .turns = Turns::quarter,
                     .mirrors = Mirrors::both,
                     .role_name = "shop",
                     .legend = {{'g', '.', {}, "goblin", true}, water}},
                    {.name = "den", .rows = {"###", "#~#", "###"}, .legend = {water}}},
        .door_size = {2, 3},
        .repeats = Repeats::not_beside,
        .bounds = {90, 60},
        .longest_corridor = 20};
    CHECK(must(read_flow(text, load)) == expected);
    for (const std::string& bytes : saved_otherwise(text)) CHECK(must(read_flow(bytes, load)) == expected);
    std::ostringstream file;
    REQUIRE(write_flow(file, expected));
    CHECK(must(read_flow(file.str())) == expected);

    Flow odd = expected;
    odd.prefabs[0].legend[0].thing = "goblin, opaque";
    std::ostringstream untouched;
    CHECK(!write_flow(untouched, odd).has_value());
    CHECK(untouched.str().empty());
}

TEST_CASE("an unclear flow is refused with the field") {
    const auto edited = [](std::string_view old, std::string_view with) {
        return read_flow(replaced(text, old, with), load);
    };
    CHECK(is_refused(edited("warren-flow", "warren"), "this is not a flow"));
    CHECK(is_refused(edited(R"("version": 1)", R"("version": 2)"), "newer"));
    CHECK(is_refused(edited(R"("secret")", R"("secert")"), R"(links[2] has the field "secert", which is not one of)"));
    CHECK(is_refused(edited(R"("name": "hub", )", ""), "rooms[1].name is missing"));
    CHECK(is_refused(edited(": 40", ": 140"), "rooms[2].chance is 140"));
    CHECK(is_refused(edited("[2, 4]", "[2, 3, 4]"), "rooms[1].chain"));
    CHECK(is_refused(edited(R"("door"})", R"("hall"})"), R"(links[0].by is "hall" but must be "door")"));
    CHECK(is_refused(edited(R"("ell")", R"("egg")"), "rooms[0].shapes[1]"));
    CHECK(is_refused(edited("quarter", "yes"), "hall.turns"));
    CHECK(is_refused(edited("#g~#", "#\xC3\xA9#"), "hall.rows[1] has a letter of no sure width"));
    CHECK(is_refused(edited("terrain water", "water"), R"(legend is wrong at "~")"));
    CHECK(is_refused(edited("more.txt", "less.txt"), R"(names the file "less.txt": there is no such file)"));
    CHECK(is_refused(edited("more.txt", "bad.txt"), "line 2, column 9"));
    CHECK(is_refused(read_flow(text), "no loader"));
    CHECK(is_refused(read_flow(text.substr(0, 200)), "cut off"));
}

TEST_CASE("the example flows are read and laid out") {
    const auto example = [](std::string_view name) -> Result<std::string> {
        return file_bytes("../examples/flows/" + std::string{name});
    };
    for (const char* name : {"first.json", "keep.json", "mine.json"}) {
        const Flow flow = must(read_flow(must(example(name)), example));
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            CAPTURE(name, seed);
            CHECK(message_of(validate(must(generate(flow, Seed{seed})))) == "no error");
        }
    }
}

}  // namespace read_flow_test
