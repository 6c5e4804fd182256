// Registering prefabs, and finding the rooms that none of them suits.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/rooms/prefab.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace warren {

/// The most prefabs in a set, and the greatest weight.
inline constexpr std::int32_t max_prefabs = 65'535;

/// The rooms of one role and shape that a set has no prefab for.
template <RoleType YourRole>
struct Uncovered {
    YourRole role = {};
    RoomShape shape = RoomShape::single;
    /// In the order of their bits. A room with no door is not listed.
    Vector<CellDoors> masks = {};
};

namespace detail {

/// A prefab in one orientation.
struct PrefabVariant {
    Index prefab;
    Orientation orientation;
    RoomShape shape;
    unsigned required;
    unsigned allowed;

    [[nodiscard]] constexpr bool suits(RoomShape room_shape, CellDoors doors) const {
        return shape == room_shape && (required & ~doors.bits()) == 0 && (doors.bits() & ~allowed) == 0;
    }
};

}  // namespace detail

/// Prefabs, numbered in the order in which they were registered.
template <RoleType YourRole = Role>
class PrefabSet {
public:
    /// Refuses a prefab whose weight or shape is out of range, or that has a door where its shape has no outer wall.
    [[nodiscard]] static Result<PrefabSet> make(Vector<Prefab<YourRole>> prefabs) {
        WARREN_TRY(detail::require_count("prefabs: the count", std::ssize(prefabs), 1, max_prefabs));
        PrefabSet set;
        set.prefabs_ = std::move(prefabs);
        for (Index prefab = 0; prefab < set.prefabs_.size(); ++prefab) WARREN_TRY(set.enter(prefab));
        for (const Group& group : set.groups_) set.report(group);
        return set;
    }

    [[nodiscard]] std::span<const Prefab<YourRole>> prefabs() const WARREN_LIFETIMEBOUND { return prefabs_; }

    /// What is missing, for single rooms of `YourRole{}` and for each role and shape that has a prefab. A gap is no
    /// fault if no such room occurs: a boss room never has two doors.
    [[nodiscard]] std::span<const Uncovered<YourRole>> uncovered() const WARREN_LIFETIMEBOUND { return uncovered_; }

    /// An error that lists the door masks of that role and shape for which there is no prefab, if there are any.
    Result<void> require_coverage(const YourRole& role = {}, RoomShape shape = RoomShape::single) const {
        WARREN_TRY(detail::require_shape("prefabs: the shape", shape));
        String listed;
        for (const CellDoors doors : missing(groups_[group_of(role)], shape)) {
            append_text(listed += listed.empty() ? "" : "; ", doors);
        }
        if (listed.empty()) return {};
        return make_error(ErrorCode::impossible, "prefabs: none suits a ", name(shape), " room with the doors ",
                          listed);
    }

    /// For `assign_prefabs`: roles that take the same prefabs have the same group, which lists its variants by prefab.
    [[nodiscard]] Index group_of(const YourRole& role) const {
        for (Index group = 1; group < groups_.size(); ++group) {
            if (groups_[group].role == role) return group;
        }
        return 0;
    }
    [[nodiscard]] const detail::Buffer<detail::PrefabVariant>& variants(Index group) const {
        return groups_[group].variants;
    }

private:
    struct Group {
        YourRole role = {};
        detail::Buffer<detail::PrefabVariant> variants = {};
    };

    PrefabSet() = default;

    Result<void> enter(Index number) {
        const Prefab<YourRole>& prefab = prefabs_[number];
        const String subject = make_error(ErrorCode::invalid_argument, "prefabs: prefab ", number).message();
        WARREN_TRY(detail::require_range(subject + "'s weight", prefab.weight, 1, max_prefabs));
        WARREN_TRY(detail::require_shape(subject + "'s shape", prefab.shape));
        const auto allowed = CellDoors::from_bits(prefab.required.bits() | prefab.optional.bits());
        if (const unsigned stray = allowed.bits() & ~detail::outer_sides(prefab.shape).bits(); stray != 0) {
            return make_error(ErrorCode::invalid_argument, subject, " has the doors ", CellDoors::from_bits(stray),
                              ", where a ", name(prefab.shape), " room has no outer wall");
        }
        if (group_of(prefab.role) == 0 && prefab.role != YourRole{}) groups_.push_back({.role = prefab.role});
        Group& group = groups_[group_of(prefab.role)];
        for (std::int32_t way = 0; way < 8; ++way) {
            const Orientation laid{.quarter_turns = way % 4, .mirrored = way >= 4};
            if (!detail::allows(prefab.turns, prefab.mirrors, laid)) continue;
            group.variants.push_back({number, laid, laid.apply(prefab.shape),
                                      laid.apply(prefab.required, prefab.shape).bits(),
                                      laid.apply(allowed, prefab.shape).bits()});
        }
        return {};
    }

    static auto missing(const Group& group, RoomShape shape) {
        Vector<CellDoors> masks;
        const unsigned sides = detail::outer_sides(shape).bits();
        // Each subset of the sides, counting upward.
        for (unsigned bits = (0U - sides) & sides; bits != 0; bits = (bits - sides) & sides) {
            const auto suits = [&](const auto& variant) { return variant.suits(shape, CellDoors::from_bits(bits)); };
            if (std::any_of(group.variants.begin(), group.variants.end(), suits)) continue;
            masks.push_back(CellDoors::from_bits(bits));
        }
        return masks;
    }

    void report(const Group& group) {
        unsigned shapes = group.role == YourRole{} ? 1U << static_cast<unsigned>(RoomShape::single) : 0U;
        for (const detail::PrefabVariant& variant : group.variants)
            shapes |= 1U << static_cast<unsigned>(variant.shape);
        detail::for_each_bit(shapes, [&](unsigned shape) {
            auto masks = missing(group, static_cast<RoomShape>(shape));
            if (!masks.empty()) uncovered_.push_back({group.role, static_cast<RoomShape>(shape), std::move(masks)});
        });
    }

    Vector<Prefab<YourRole>> prefabs_;
    Vector<Group> groups_ = Vector<Group>(1);  // The first is for `YourRole{}`.
    Vector<Uncovered<YourRole>> uncovered_;
};

}  // namespace warren
