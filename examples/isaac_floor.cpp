// A floor in the manner of The Binding of Isaac: a shop, a treasure room, a secret room, and a prefab for each room.
#include <warren/warren.hpp>

#include <fmt/format.h>

#include <array>

using namespace warren;

enum class Kind { plain, start, boss, treasure, shop, secret };

int fail(const Error& error) {
    fmt::print(stderr, "{}\n", error.message());
    return 1;
}

int main() {
    const Seed seed = Seed::from_text("basement 1");
    const auto map =
        generate(Growth{.rooms = 14, .dead_ends = 5, .bounds = Rect{-4, -4, 9, 8}, .secret_rooms = 1}, seed);
    if (!map) return fail(map.error());

    const auto kinds =
        assign_roles<Kind>(*map,
                           {{.role = Kind::start, .among = Role::start},
                            {.role = Kind::boss, .among = Role::boss},
                            {.role = Kind::secret, .among = Role::secret},
                            {.role = Kind::treasure, .where = Where::dead_end, .prefer = Prefer::farthest},
                            {.role = Kind::shop, .where = Where::dead_end, .prefer = Prefer::nearest}},
                           seed);
    if (!kinds) return fail(kinds.error());

    const std::array scenes{"cellar", "pillars", "bridge", "entrance", "arena", "vault", "shop", "hideout"};
    const auto set = PrefabSet<Kind>::make({
        {.optional = DoorMask::all, .weight = 2},
        {.optional = DoorMask::all, .mirrors = Mirrors::both},
        {.required = DoorMask::east_west, .weight = 3, .turns = Turns::quarter},
        {.optional = DoorMask::all, .role = Kind::start},
        {.required = DoorMask::south, .role = Kind::boss, .turns = Turns::quarter},
        {.optional = DoorMask::all, .role = Kind::treasure},
        {.optional = DoorMask::all, .role = Kind::shop},
        {.optional = DoorMask::all, .role = Kind::secret},
    });
    if (!set) return fail(set.error());
    if (const auto covered = set->require_coverage(Kind::plain); !covered) return fail(covered.error());

    const auto rooms = assign_prefabs(*map, *kinds, *set, {.repeats = Repeats::not_beside}, seed);
    if (!rooms) return fail(rooms.error());
    for (const PlacedPrefab& room : *rooms) {
        fmt::print("{:2},{:2}  {:8}  turned {:3}  sealed: {}\n", room.origin.x, room.origin.y, scenes[room.prefab],
                   90 * room.orientation.quarter_turns, room.sealed.bits() == 0 ? "none" : room.sealed.at().name());
    }
}
