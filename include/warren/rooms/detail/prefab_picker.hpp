// Drawing a prefab for each room from those that suit it.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/rng.hpp>
#include <warren/grid/sparse_grid.hpp>
#include <warren/rooms/prefab_set.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// Works out once, for each role, shape and door mask on the map, which prefabs suit it.
class PrefabPicker {
public:
    PrefabPicker(const RoomMap& map, Vector<Index> weights, Repeats repeats, Seed seed)
        : map_(map), weights_(std::move(weights)), uses_(weights_.size(), 0), repeats_(repeats), rng_(seed) {
        placed_.reserve(node_count(map));
        needs_.reserve(node_count(map));
    }

    /// For each room in turn.
    Result<void> add_room(Index group, const Buffer<PrefabVariant>& variants) {
        const Index id = count_of(placed_);
        const auto outline = outline_of(map_, id);
        if (!outline) {
            return make_error(ErrorCode::impossible, "prefabs: room ", id, " at ", map_.position(id),
                              " has a shape that no prefab can have");
        }
        const auto form =
            static_cast<std::int32_t>(outline->doors.bits() << 4U | static_cast<unsigned>(outline->shape));
        Need& need = known_[{static_cast<std::int32_t>(group), form}];
        if (need.count == 0) need = list_choices(variants, *outline);
        if (need.count == 0) {
            return make_error(ErrorCode::impossible, "prefabs: none for its role suits room ", id, " at ",
                              map_.position(id), ", a ", name(outline->shape), " room with the doors ", outline->doors);
        }
        needs_.push_back(need);
        placed_.push_back({.origin = outline->origin});
        return {};
    }

    const Buffer<PlacedPrefab>& pick_all() {
        Buffer<std::uint64_t> order(placed_.size());
        for (Index id = 0; id < order.size(); ++id) order[id] = std::uint64_t{needs_[id].count} << 32U | id;
        // Rooms with few choices go first, so that others do not use those up.
        if (repeats_ != Repeats::allowed) std::sort(order.begin(), order.end());
        for (const std::uint64_t turn : order) pick(static_cast<Index>(turn));
        return placed_;
    }

private:
    /// A run of `choices_`, and the doors of the rooms that they suit.
    struct Need {
        Index first = 0;
        Index count = 0;
        CellDoors doors = {};
    };

    /// A prefab, and the run of `variants_` in which it suits.
    struct Choice {
        Index prefab;
        Index first;
        Index count;
    };

    Need list_choices(const Buffer<PrefabVariant>& variants, const RoomOutline& outline) {
        const Index first = count_of(choices_);
        for (const PrefabVariant& variant : variants) {
            if (!variant.suits(outline.shape, outline.doors)) continue;
            if (choices_.size() == first || choices_.back().prefab != variant.prefab) {
                choices_.push_back({variant.prefab, count_of(variants_), 0});
            }
            ++choices_.back().count;
            variants_.push_back(variant);
        }
        return {first, count_of(choices_) - first, outline.doors};
    }

    /// Counts the room's neighbours as uses of their prefabs, or takes that back.
    void count_neighbours(Index id, bool is_counted) {
        map_.for_each_neighbour(id, [&](Index next) {
            if (placed_[next].prefab != no_index) uses_[placed_[next].prefab] = is_counted ? 1 : 0;
        });
    }

    const Choice& draw_least_used(Slice<const Choice> choices) {
        Index fewest = no_index;
        for (const Choice& choice : choices) fewest = smaller(fewest, uses_[choice.prefab]);
        const auto weight = [&](const Choice& choice) {
            return uses_[choice.prefab] == fewest ? weights_[choice.prefab] : 0;
        };
        Index total = 0;
        for (const Choice& choice : choices) total += weight(choice);
        const Choice* drawn = choices.data();
        for (Index ticket = rng_.below(total); ticket >= weight(*drawn); ++drawn) ticket -= weight(*drawn);
        return *drawn;
    }

    void pick(Index id) {
        const Need need = needs_[id];
        if (repeats_ == Repeats::not_beside) count_neighbours(id, true);
        const Choice& choice = draw_least_used({choices_.data() + need.first, need.count});
        if (repeats_ == Repeats::not_beside) count_neighbours(id, false);
        if (repeats_ == Repeats::last_resort) ++uses_[choice.prefab];
        const PrefabVariant& variant = variants_[choice.first + rng_.below(choice.count)];
        placed_[id] = {choice.prefab, variant.orientation, placed_[id].origin,
                       CellDoors::from_bits(variant.allowed & ~need.doors.bits())};
    }

    const RoomMap& map_;
    Vector<Index> weights_;  // By prefab.
    Vector<Index> uses_;     // By prefab: those that count against it.
    Repeats repeats_;
    Rng rng_;
    SparseGrid<Need> known_;  // By group, and by doors and shape.
    Buffer<Choice> choices_;
    Buffer<PrefabVariant> variants_;
    Buffer<Need> needs_;  // By room.
    Buffer<PlacedPrefab> placed_;
};

template <RoleType YourRole>
Result<Vector<PlacedPrefab>> pick_prefabs(const RoomMap& map, const auto& role_of, const PrefabSet<YourRole>& set,
                                          PrefabOptions options, Seed seed) {
    WARREN_TRY(map.validate_size());
    Vector<Index> weights;
    weights.reserve(set.prefabs().size());
    for (const Prefab<YourRole>& prefab : set.prefabs()) weights.push_back(static_cast<Index>(prefab.weight));
    PrefabPicker picker{map, std::move(weights), options.repeats, seed.child("prefabs")};
    for (Index id = 0; id < node_count(map); ++id) {
        const Index group = set.group_of(role_of(id));
        WARREN_TRY(picker.add_room(group, set.variants(group)));
    }
    const Buffer<PlacedPrefab>& placed = picker.pick_all();
    return Vector<PlacedPrefab>(placed.begin(), placed.end());
}

}  // namespace warren::detail
