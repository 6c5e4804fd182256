// Choosing a prefab for each room.
#pragma once

#include <warren/rooms/detail/prefab_picker.hpp>

namespace warren {

/// A prefab for each room, by room id, or an error that names a room that none suits. `roles` are by room id too, as
/// `assign_roles` gives them. A secret door counts as a door. O(rooms x prefabs that suit one) time.
///
/// The rule: of the prefabs with the room's role that suit its shape and doors in some allowed orientation, one is
/// drawn by weight, and then one of those orientations, each equally likely.
template <RoleType YourRole>
[[nodiscard]] Result<Vector<PlacedPrefab>> assign_prefabs(const RoomMap& map, const Vector<YourRole>& roles,
                                                          const PrefabSet<YourRole>& set, PrefabOptions options,
                                                          Seed seed) {
    if (roles.size() != map.rooms().size()) {
        return make_error(ErrorCode::invalid_argument, "prefabs: there are ", roles.size(), " roles for ",
                          map.rooms().size(), " rooms");
    }
    const auto role_of = [&](Index id) -> decltype(auto) { return roles[id]; };
    return detail::pick_prefabs(map, role_of, set, options, seed);
}

/// By the roles that the generator gave.
WARREN_LAZY [[nodiscard]] Result<Vector<PlacedPrefab>> assign_prefabs(const RoomMap& map, const PrefabSet<Role>& set,
                                                                      PrefabOptions options, Seed seed) {
    const auto role_of = [&](Index id) { return map.room(id).role; };
    return detail::pick_prefabs(map, role_of, set, options, seed);
}

}  // namespace warren
