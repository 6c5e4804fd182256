#include "documents.hpp"

#include <warren/io/read_prefabs.hpp>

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
    CHECK(is_refused(edited("BOSS", "shop"), "line 3, column 7"));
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

}  // namespace read_prefabs_test
