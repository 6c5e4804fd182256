// One try at a Dungeon's rooms: the start, the way to the boss, and then all the rest.
#pragma once

#include <warren/tiles/detail/dungeon/flaws.hpp>
#include <warren/tiles/detail/dungeon/great_rooms.hpp>
#include <warren/tiles/detail/dungeon/growth.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// What a try did not manage.
enum class Shortfall : std::uint8_t { none, ends, vaults, rooms, looks };

class DungeonPlanner {
public:
    DungeonPlanner(const DungeonPlan& plan, Seed seed)
        : plan_(plan),
          rng_(seed),
          dig_(plan.size, plan.space),
          districts_(plan.tastes, seed.child("districts")),
          great_rooms_(plan, districts_, rng_),
          mason_(dig_, districts_, plan.tastes, rng_),
          growth_(dig_, mason_, plan.tastes, rng_),
          vaults_left_(plan.vault_count) {
        for (const Vault& vault : plan.vaults) {
            deck_for(vault.prefab->role).add(vault);
            rooms_a_vault_ = larger(rooms_a_vault_, vault.required_doors());
        }
    }

    [[nodiscard]] Excavation& excavation() { return dig_; }

    /// An error is for vaults whose terrain cannot share a map.
    Result<Shortfall> grow() {
        const Shortfall shortfall = dig_all();
        WARREN_TRY(growth_.outcome());
        return shortfall;
    }

private:
    Shortfall dig_all() {
        Blueprint boss = great_rooms_.boss();
        most_floor_ = boss.floor.count();
        if (boss_deck_.count() > 0) boss = turned_by_chance(boss_deck_.deal(rng_));
        if (!dig_start()) return Shortfall::ends;
        const Point lair = draw_lair();
        dig_route(lair, (boss.size.width + boss.size.height) * 3 / 4);
        if (!dig_boss(boss, lair)) return Shortfall::ends;
        if (has_ends_close(dig_.map(), plan_)) return Shortfall::looks;
        if (!dig_rest() || dig_.count() > plan_.most_rooms) return Shortfall::vaults;
        if (dig_.count() < plan_.least_rooms) return Shortfall::rooms;
        return has_void(dig_, plan_) ? Shortfall::looks : Shortfall::none;
    }

    VaultDeck& deck_for(Role role) {
        if (role == Role::start) return start_deck_;
        return role == Role::boss ? boss_deck_ : deck_;
    }

    /// The room count, less what the vaults that are still to come may need.
    [[nodiscard]] Index rooms_to_grow() const {
        const std::uint64_t reserved = std::uint64_t{vaults_left_} * rooms_a_vault_;
        return plan_.most_rooms - static_cast<Index>(smaller<std::uint64_t>(reserved, plan_.most_rooms - 1));
    }

    Blueprint turned_by_chance(const Vault& vault) { return blueprint_of(vault, rng_.pick(vault.orientations)); }

    /// A place on the edge of the space, most often on one of its short sides.
    Point draw_edge_point() {
        const Rect space = plan_.space;
        const Point anywhere = draw_rect(space, {1, 1}, rng_).origin();
        const std::int64_t across = std::int64_t{space.width} * space.width;
        const std::int64_t down = std::int64_t{space.height} * space.height;
        const bool is_west_or_east = rng_.chance(static_cast<std::int32_t>(100 * across / (across + down)));
        if (is_west_or_east) return {rng_.chance(50) ? space.x : space.right() - 1, anywhere.y};
        return {anywhere.x, rng_.chance(50) ? space.y : space.bottom() - 1};
    }

    /// Digs the first room with its spot as near to `wanted` as can be. False if it does not fit, or misses the start.
    bool try_start(const Blueprint& blueprint, Point wanted, bool is_last_resort) {
        // A prefab's size includes its wall. It keeps off the edge if it can, so that its doors can lead somewhere.
        Rect within = plan_.space.grown(blueprint.vault == nullptr ? 0 : 1);
        if (blueprint.vault != nullptr && !plan_.start && rng_.chance(70)) within = within.grown(-rng_.between(4, 6));
        if (blueprint.size.width > within.width || blueprint.size.height > within.height) return false;
        const Point spot = spot_in(blueprint, "start");
        const Point origin = nearest_within(within, wanted - spot, blueprint.size).origin();
        const bool is_apt = (!plan_.start || origin + spot == wanted) && blueprint.floor.count() <= most_floor_;
        if (!(is_apt || is_last_resort) || !dig_.fits(blueprint, origin) || !growth_.add_first(blueprint, origin))
            return false;
        dig_.map().rooms()[0].role = Role::start;
        dig_.map().set_ends(plan_.start.value_or(origin + spot), {});
        return true;
    }

    /// A start that is given comes before a prefab that cannot have its marker there, and before lying in the open.
    bool dig_start() {
        constexpr std::int32_t tries = 8;
        const Point wanted = plan_.start ? *plan_.start : draw_edge_point();
        for (std::int32_t each = 0; each < tries && start_deck_.count() > 0 && dig_.count() == 0; ++each) {
            try_start(turned_by_chance(start_deck_.deal(rng_)), wanted, false);
        }
        if (start_deck_.count() > 0 && !plan_.start && dig_.count() == 0) return false;
        for (std::int32_t each = 0; each < tries && dig_.count() == 0; ++each) {
            try_start(great_rooms_.start(), wanted, false);
        }
        if (dig_.count() == 0)
            try_start(blueprint_of(Shape::rectangle, BitGrid{plan_.tastes.smallest, true}), wanted, true);
        return dig_.count() > 0 && growth_.serve_required_doors();
    }

    /// Where the boss should be: somewhere along the edge that is farthest from the start.
    Point draw_lair() {
        const Rect space = plan_.space;
        const Point start = dig_.map().start();
        const Point corner{start.x < space.centre().x ? space.right() : space.x,
                           start.y < space.centre().y ? space.bottom() : space.y};
        const Point anywhere = draw_rect(space, {1, 1}, rng_).origin();
        const bool is_across = magnitude(corner.x - start.x) > magnitude(corner.y - start.y);
        return is_across ? Point{corner.x, anywhere.y} : Point{anywhere.x, corner.y};
    }

    /// The sites of the latest few rooms. Those that lead toward `aim` come first, give or take, and the middles of
    /// walls before the rest.
    Buffer<Site> sites_toward(Point aim, Index rooms) {
        const Buffer<Site>& all = growth_.sites();
        Buffer<std::pair<std::int64_t, Index>> ranks;
        for (Index each = count_of(all); each-- > 0 && all[each].room + rooms >= dig_.count();) {
            const DoorRun& wall = all[each].wall;
            const std::int32_t off_middle = breadth_of(wall.tiles, wall.side) == 1 ? 6 : 0;
            const std::int64_t left = manhattan_distance(wall.tiles.centre() + offset(wall.side) * 5, aim);
            ranks.push_back({left + off_middle + rng_.between(0, 10), each});
        }
        std::sort(ranks.begin(), ranks.end());
        Buffer<Site> sites;
        for (const auto& rank : ranks) sites.push_back(all[rank.second]);
        return sites;
    }

    /// Whether the chain could go on from the room's far side, which on a narrow map is the only way past it.
    [[nodiscard]] bool leads_on(const Fitting& fitting, Point aim) const {
        constexpr std::int32_t long_way = 64;
        const Rect bounds = moved(fitting.blueprint.room.bounds(), fitting.origin);
        if (bounds.grown(long_way).contains(aim)) return true;
        const Point left = aim - bounds.centre();
        const Direction across = left.x < 0 ? Direction::west : Direction::east;
        const Direction down = left.y < 0 ? Direction::north : Direction::south;
        const Direction way = magnitude(left.x) > magnitude(left.y) ? across : down;
        return std::any_of(fitting.blueprint.walls.begin(), fitting.blueprint.walls.end(), [&](DoorRun wall) {
            wall.tiles = moved(wall.tiles, fitting.origin);
            return beyond(bounds, way).contains(wall.tiles) && dig_.has_space_before(wall);
        });
    }

    /// Adds a room to one of the latest few.
    bool extend_route(Point aim, Brief brief, Index rooms) {
        brief.needs_door = plan_.locks > 0;
        for (const Site& site : sites_toward(aim, rooms)) {
            const std::optional<Fitting> fitting = mason_.design(site, brief);
            if (fitting && leads_on(*fitting, aim)) return growth_.add(*fitting, site.room);
        }
        return false;
    }

    /// A chain of rooms from the start to within `reach` of the lair, and long enough for the locks.
    void dig_route(Point lair, std::int32_t reach) {
        constexpr std::int64_t space_for_landmark = 2000;
        const Index for_locks = plan_.locks == 0 ? 0 : plan_.locks + 1;
        const Index to_cross = static_cast<Index>(plan_.space.width + plan_.space.height) / 2 + for_locks;
        const Index to_spare =
            smaller(larger(rooms_to_grow() - 1, plan_.locks), larger(plan_.most_rooms * 3 / 5, for_locks));
        const bool has_landmark = plan_.space.size().area() >= space_for_landmark && rng_.chance(80);
        const Index landmark = has_landmark ? 1 + rng_.below(3) : no_index;
        const auto still_to_go = [&](Index room) {
            return manhattan_distance(dig_.record(room).bounds.centre(), lair);
        };
        constexpr std::int32_t most_failures = 4;
        std::int32_t failures = 0;
        for (Index foremost = 0; dig_.count() < smaller(to_cross, to_spare);) {
            const Index last = dig_.count() - 1;
            const bool is_long_enough = dig_.count() >= for_locks;
            if (is_long_enough && dig_.record(last).bounds.grown(reach).contains(lair)) return;
            if (still_to_go(last) < still_to_go(foremost)) {
                foremost = last;
                failures = 0;
            }
            if (dig_.count() == landmark && extend_route(lair, great_rooms_.landmark(), 1)) continue;

            // A chain that has strayed, or is stuck, may go on from any room since the foremost.
            const Index since_foremost = dig_.count() - foremost;
            const Index hosts = is_long_enough && since_foremost > 2 ? since_foremost : 1;
            const Brief filler{.is_filler = true, .most_floor = most_floor_};
            if (extend_route(lair, {.most_floor = most_floor_}, hosts) || extend_route(lair, filler, hosts)) continue;
            if (!extend_route(lair, filler, since_foremost + 2) && ++failures == most_failures) return;
        }
    }

    bool dig_boss(const Blueprint& boss, Point lair) {
        const std::int32_t shortest_hall = rng_.chance(plan_.tastes.hall_percent) ? 3 : 1;
        for (const Site& site : sites_toward(lair, dig_.count() > plan_.locks + 1 ? 2 : 1)) {
            const std::optional<Fitting> fitting = mason_.attach(boss, site, shortest_hall);
            if (!fitting) continue;
            if (!growth_.add(*fitting, site.room, true)) return false;
            dig_.map().rooms().back().role = Role::boss;
            dig_.map().set_ends(dig_.map().start(), fitting->origin + spot_in(boss, "goal"));
            return growth_.serve_required_doors();
        }
        return false;
    }

    /// Tries a few sites for the vault that is due. False if it is then left with a door that leads nowhere.
    bool try_vault() {
        constexpr std::int32_t tries = 16;
        if (due_ == nullptr) due_ = &deck_.deal(rng_);
        const Blueprint blueprint = turned_by_chance(*due_);
        for (std::int32_t each = 0; each < tries; ++each) {
            const Site site = growth_.any_site();
            const std::optional<Fitting> fitting = mason_.attach(blueprint, site, 1);
            if (!fitting) continue;
            due_ = nullptr;
            --vaults_left_;
            return growth_.add(*fitting, site.room, true) && growth_.serve_required_doors();
        }
        return true;
    }

    /// The vaults fall due one by one over the first half of the growth, while there is plenty of space.
    bool dig_rest() {
        const Index first = dig_.count();
        const auto expected =
            smaller<std::int64_t>(plan_.most_rooms, plan_.space.size().area() / DungeonPlan::tiles_a_room);
        const std::int64_t half = larger<std::int64_t>(expected - first, 0) / 2;
        for (std::int32_t last_tries = 32; growth_.has_sites() && last_tries > 0;) {
            const Index waiting = vaults_left_;
            const bool is_full = dig_.count() >= rooms_to_grow();
            const std::int64_t due_at = first + half * (plan_.vault_count - waiting + 1) / (plan_.vault_count + 1);
            if (waiting > 0 && (is_full || dig_.count() >= due_at) && !try_vault()) return false;
            if (vaults_left_ < waiting) continue;
            if (is_full) {
                --last_tries;
            } else {
                growth_.grow(most_floor_, rooms_to_grow());
            }
        }
        return vaults_left_ == 0;
    }

    const DungeonPlan& plan_;
    Rng rng_;
    Excavation dig_;
    Districts districts_;
    GreatRooms great_rooms_;
    Mason mason_;
    DungeonGrowth growth_;
    VaultDeck deck_;
    VaultDeck start_deck_;
    VaultDeck boss_deck_;
    const Vault* due_ = nullptr;
    Index vaults_left_;
    Index rooms_a_vault_ = 1;      // Itself, and one for each further door that it requires.
    std::int32_t most_floor_ = 0;  // The boss's, which no other room but the landmark may pass.
};

}  // namespace warren::detail
