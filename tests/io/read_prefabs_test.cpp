#include "documents.hpp"

#include <warren/io/read_prefabs.hpp>
#include <warren/tiles/text_prefab_set.hpp>

#include <string>

namespace read_prefabs_test {
using namespace warren;
using namespace documents;

const std::string text = R"(// Two rooms.
name: Great hall: east
Role: BOSS
weight : 3
turns: half
mirrors: North_South

##+##
#:aA?
#####

   #?#
  ##.##
   ###
)";

TEST_CASE("prefabs are read however they were saved") {
    const Vector<TextPrefab> expected{
        {"Great hall: east", {"##+##", "#:aA?", "#####"}, Role::boss, 3, Turns::half, Mirrors::north_south},
        {.name = "line 12", .rows = {" #?# ", "##.##", " ### "}}};
    CHECK(must(read_prefabs(text)) == expected);
    for (const std::string& bytes : saved_otherwise(text)) CHECK(must(read_prefabs(bytes)) == expected);
}

TEST_CASE("unclear prefabs are refused with the place") {
    const auto edited = [](std::string_view old, std::string_view with) {
        return read_prefabs(replaced(text, old, with));
    };
    CHECK(is_refused(edited("BOSS", ""), "line 3: the role has no name"));
    CHECK(is_refused(edited(": 3", ": 0"), "line 4, column 10"));
    CHECK(is_refused(edited("half", "yes"), "not one of none, half, quarter"));
    CHECK(is_refused(edited(": 3", ": 65536"), "from 1 to 65535"));
    CHECK(is_refused(edited("mirrors", "flip"), "line 6, column 1"));
    CHECK(is_refused(edited("mirrors", "turns"), "given twice"));
    CHECK(is_refused(edited("   #?#", "\t#?#"), "line 12, column 1"));
    CHECK(is_refused(edited("#:aA?\n", "#:aA?\n\n"), "line 8: the prefab is 5x2"));
    CHECK(is_refused(read_prefabs(text + "name: last"), "cut off"));
    CHECK(is_refused(read_prefabs("// Nothing.\n"), "no prefab"));
    CHECK(fails_with(read_prefabs(std::string(1025, '#')), ErrorCode::too_large, "1024"));
}

const std::string with_legends = R"(file legend: ~ = terrain deep water, blocks
file legend: g = thing goblin
file legend: u = thing unused

role: Shop
legend: g  Thing guard, solid, terrain carpet
Legend: = = door place
legend: X = wall, thing torch
##=##
X.g:#
?.:.?
#~..#
#####

#?#
#g#
###
)";

TEST_CASE("a prefab has its own legend, and what it uses of the file's") {
    const Vector<TextPrefab> prefabs = must(read_prefabs(with_legends));
    CHECK(prefabs[0].role_name == "Shop");
    CHECK(prefabs[0].rows.size() == 5);
    CHECK(prefabs[0].legend == Vector<LegendEntry>{{'g', '.', {"carpet"}, "guard", true},
                                                   {'=', '?'},
                                                   {'X', '#', {}, "torch"},
                                                   {'~', '.', {"deep water", true}}});
    CHECK(prefabs[1].legend == Vector<LegendEntry>{{.letter = 'g', .thing = "goblin"}});
    for (const std::string& bytes : saved_otherwise(with_legends)) CHECK(must(read_prefabs(bytes)) == prefabs);
    for (const LegendEntry& entry : prefabs[0].legend) {
        CHECK(must(detail::read_legend_entry({&entry.letter, 1}, detail::legend_words(entry))) == entry);
    }
}

TEST_CASE("a faulty legend or drawing is refused with its line") {
    const auto edited = [](std::string_view old, std::string_view with) {
        return read_prefabs(replaced(with_legends, old, with));
    };
    CHECK(is_refused(edited("thing goblin", "goblin"), "line 2: \"goblin\" is not one of floor, wall"));
    CHECK(is_refused(edited("u =", "g ="), "line 3, column 14: \"g\" is in the legend twice"));
    CHECK(is_refused(edited("X =", "# ="), "line 8: \"#\" must be one letter"));
    CHECK(is_refused(edited("blocks", "solid"), "line 1: only a thing can be solid"));
    CHECK(is_refused(edited("terrain carpet", "thing rug"), "line 6: a letter can have only one thing"));
    CHECK(is_refused(edited("unused", std::string(65, 'u')), "line 3: the length of a name is 65"));
    CHECK(is_refused(read_prefabs(with_legends + "\nlegend: a = wall"), "cut off"));
    CHECK(fails_with(TextPrefabSet::make({must(edited("#~..#", "#~..."))[0]}), ErrorCode::invalid_argument,
                     "floor in its outer wall at 4,3 (line 12)"));
}

}  // namespace read_prefabs_test
