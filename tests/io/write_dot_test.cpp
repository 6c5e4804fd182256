#include "documents.hpp"

#include <warren/io/read_text_map.hpp>
#include <warren/io/write_dot.hpp>

#include <sstream>
#include <string>
#include <vector>

namespace write_dot_test {
using namespace warren;
using namespace documents;
using Edges = std::vector<std::string>;

std::string dot_of(const Document& document) {
    std::ostringstream text;
    REQUIRE(write_dot(text, document));
    return text.str();
}

Edges edges_of(const Document& document) {
    Edges edges;
    std::istringstream text{dot_of(document)};
    for (std::string line; std::getline(text, line);) {
        if (line.find(" -- ") != std::string::npos) edges.push_back(line.substr(2));
    }
    return edges;
}

TEST_CASE("DOT has one line a passage") {
    const std::string locked = R"( [label="lock 0", penwidth=3])";
    CHECK(edges_of(sample("maze")) == Edges{"0 -- 1", "0 -- 3", "1 -- 2" + locked, "2 -- 5", "3 -- 4"});
    CHECK(edges_of(sample("rooms")) == Edges{"0 -- 1", "0 -- 2", "1 -- 3" + locked, "1 -- 2", "2 -- 4 [style=dashed]"});
    CHECK(edges_of(sample("tiles")) == Edges{"0 -- 3", "1 -- 3" + locked, "0 -- 2 [style=dashed]"});
}

TEST_CASE("DOT shows arches, inner doors, and the names that rooms hold") {
    const Document level = sample("level");
    CHECK(edges_of(level) ==
          Edges{R"(0 -- 1 [label="lock 0", penwidth=3])", "1 -- 1", "0 -- 3 [style=dotted]", "2 -- 3 [style=dotted]"});
    CHECK(occurrences(dot_of(level), R"(label="0\ngate\nstart")") == 1);
    CHECK(occurrences(dot_of(level), R"(label="2\nshop")") == 1);
}

TEST_CASE("DOT gives the open tiles of a map with no rooms, those alone too") {
    const Document tiles{must(read_text_map("..#.#."))};
    CHECK(edges_of(tiles) == Edges{"0 -- 1"});
    CHECK(dot_of(tiles).find("\n  3\n") != std::string::npos);
    CHECK(dot_of(tiles).find("\n  2\n") == std::string::npos);
}

TEST_CASE("a seed and a role name stay text in DOT") {
    Document document = sample("rooms");
    document.metadata = {.seed = markup, .role_names = {markup}};
    const std::string escaped = R"(a\"b\\\"];<script>&amp;amp;</script>\\N\n)"
                                "\xC3\xA9"
                                R"(\\")";
    CHECK(dot_of(document).find("label=\"seed " + escaped) != std::string::npos);
    CHECK(dot_of(document).find("label=\"0\\n" + escaped) != std::string::npos);

    document.metadata = {.role_names = {controls + "\xFF"}};
    CHECK(dot_of(document).find(R"(label="0\n?????[2J????")") != std::string::npos);
}

}  // namespace write_dot_test
