#include "documents.hpp"

#include <warren/io/write_route.hpp>

namespace write_route_test {
using namespace warren;
using namespace documents;

TEST_CASE("a route is written by its places, and a room by its position") {
    const std::vector<Index> route{1, 0};
    std::ostringstream out;
    const auto rooms = sample_map<RoomMap>("minimal-rooms");
    CHECK(fails_with(write_route(out, rooms, std::vector<Index>{2}, 0), ErrorCode::invalid_argument, "a place is 2"));
    REQUIRE(write_route(out, rooms, route, 1));
    CHECK(out.str() == "{\"length\":1,\"path\":[[1,0],[0,0]]}\n");
}

}  // namespace write_route_test
