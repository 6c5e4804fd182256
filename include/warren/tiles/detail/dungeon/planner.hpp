// One try at a Dungeon's rooms: the start, the way to the boss, and then all the rest.
#pragma once

#include <warren/tiles/detail/dungeon/growth.hpp>
#include <warren/tiles/detail/random_rect.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace warren::detail {

/// The square root, rounded down.
constexpr std::int32_t root_of(std::int64_t number) {
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 30; bit > 0; bit /= 2) root += (root + bit) * (root + bit) <= number ? bit : 0;
    return static_cast<std::int32_t>(root);
}

struct DungeonPlan {
    Size size = {};
    /// Where floor may go.
    Rect space = {};
    RoomTastes tastes = {};
    /// The size of rooms, as a percentage of the usual.
    std::int32_t scale = 100;
    Index least_rooms = 0;
    Index most_rooms = 0;
    std::span<const Vault> vaults = {};
    Index vault_count = 0;
    Index locks = 0;
    std::optional<Point> start = {};
    /// Whether a try is given up for having its ends close together, or a large part of the map left empty.
    bool is_choosy = false;
};

class DungeonPlanner {
public:
    enum class Fault : std::uint8_t { none, ends, vaults, rooms, dull };

    DungeonPlanner(const DungeonPlan& plan, Seed seed)
        : plan_(plan),
          rng_(seed),
          dig_(plan.size, plan.space),
          districts_(plan.tastes, plan.scale, seed.child("districts")),
          mason_(dig_, districts_, plan.tastes, rng_),
          growth_(dig_, mason_, rng_) {
        for (const Vault& vault : plan.vaults) {
            const Role role = vault.prefab->role;
            (role == Role::start ? start_deck_ : (role == Role::boss ? boss_deck_ : deck_)).add(vault);
        }
        vaults_left_ = plan.vault_count;
    }

    [[nodiscard]] Excavation& excavation() { return dig_; }
    [[nodiscard]] const Result<void>& outcome() const { return growth_.outcome(); }

    Fault grow() {
        const Piece boss = draw_boss();
        if (!dig_start() || !dig_route(boss)) return Fault::ends;
        if (plan_.is_choosy && has_ends_close()) return Fault::dull;
        if (!dig_rest()) return Fault::vaults;
        if (plan_.is_choosy && has_void()) return Fault::dull;
        return dig_.count() < plan_.least_rooms || dig_.count() > plan_.most_rooms ? Fault::rooms : Fault::none;
    }

private:
    /// Closer than half the length of the space, although there are rooms enough to cross it.
    [[nodiscard]] bool has_ends_close() const {
        const std::int64_t needed =
            smaller<std::int64_t>(lying_down(plan_.space.size()).width * 11 / 20, std::int64_t{plan_.most_rooms} * 3);
        return manhattan_distance(dig_.map().start(), dig_.map().goal()) < needed;
    }

    /// Only a small map can be shut off by its boss room, from which nothing grows.
    [[nodiscard]] bool has_void() const {
        constexpr std::int64_t small_map = 128 * 128;
        const std::int64_t area = plan_.space.size().area();
        return plan_.most_rooms == max_rooms && area <= small_map && dig_.largest_void() > 20 + area / 25;
    }

    Piece deal(VaultDeck& deck) {
        const Vault& vault = deck.deal(rng_);
        return piece_of(vault, rng_.pick(vault.orientations));
    }

    /// A piece with a tile in the open, which a forest of pillars may not have.
    template <std::invocable<Shape> SizeFor>
    Piece draw_end_room(std::int32_t plain_draws, const SizeFor& size_for) {
        constexpr std::int32_t tries = 16;
        for (std::int32_t attempt = 0; attempt < tries; ++attempt) {
            const Shape shape = pick_shape(plan_.tastes.shapes, plan_.tastes.largest, rng_);
            const bool is_plain = !is_formal(shape) || shape == Shape::tee || shape == Shape::ring;
            if (is_plain && attempt < plain_draws && (shape != Shape::cavern || rng_.chance(70))) continue;
            const Size size = size_for(shape);
            BitGrid floor = draw_shape(shape, size, rng_);
            const Rect bounds = (*label_regions(floor))[0].bounds;
            if (bounds.width < plan_.tastes.smallest.width || bounds.height < plan_.tastes.smallest.height) continue;
            if (open_spot(floor)) return piece_of(shape, std::move(floor));
        }
        return piece_of(Shape::rectangle, BitGrid{size_for(Shape::rectangle), true});
    }

    /// It sets the most floor that another room may have, a landmark apart.
    Piece draw_boss() {
        const std::int64_t area = plan_.space.size().area();
        const std::int64_t tiles = smaller(area / 5, 150 + area / 32) * plan_.scale / 100 * plan_.scale / 100;
        Piece boss = draw_end_room(8, [&](Shape shape) {
            const bool is_square = shape == Shape::round || shape == Shape::octagon || shape == Shape::cross;
            const std::int32_t stretch = is_square ? rng_.between(100, 125) : rng_.between(125, 190);
            const std::int64_t with_rock = shape == Shape::cavern || shape == Shape::cross ? tiles * 4 / 3 : tiles;
            const std::int32_t breadth = root_of(with_rock * 100 / stretch) | 1;
            return districts_.laid_out(shape, {(breadth * stretch / 100) | 1, breadth}, rng_);
        });
        most_floor_ = boss.floor.count();
        return boss_deck_.count() > 0 ? deal(boss_deck_) : boss;
    }

    static Point spot_in(const Piece& piece, std::string_view marker) {
        return piece.vault != nullptr ? piece.vault->spot(marker, piece.orientation, {}) : *open_spot(piece.floor);
    }

    /// A place by the edge of the space, most often near one of its ends.
    Point draw_edge_point() {
        const Rect space = plan_.space;
        const Point anywhere = draw_rect(space, {1, 1}, rng_).origin();
        const bool is_first = rng_.chance(50);
        const std::int64_t sides = std::int64_t{space.width} * space.width + std::int64_t{space.height} * space.height;
        const bool is_at_end =
            rng_.chance(static_cast<std::int32_t>(100 * std::int64_t{space.width} * space.width / sides));
        if (is_at_end) return {is_first ? space.x : space.right() - 1, anywhere.y};
        return {anywhere.x, is_first ? space.y : space.bottom() - 1};
    }

    /// Round the start, if that is given: in the open if any room can have it so.
    bool dig_start() {
        constexpr std::int32_t tries = 12;
        const Point wanted = plan_.start ? *plan_.start : draw_edge_point();
        for (std::int32_t attempt = 0; attempt <= tries; ++attempt) {
            const bool is_prefab = start_deck_.count() > 0 && (attempt < tries / 2 || !plan_.start);
            Piece piece = is_prefab ? deal(start_deck_) : draw_end_room(1, [&](Shape shape) {
                return districts_.size_for(shape, plan_.scale * 4 / 5, rng_);
            });
            if (attempt == tries && !is_prefab)
                piece = piece_of(Shape::rectangle, BitGrid{plan_.tastes.smallest, true});
            const Rect within = is_prefab ? plan_.space.grown(1) : plan_.space;
            if (piece.size.width > within.width || piece.size.height > within.height) continue;
            const Point spot = spot_in(piece, "start");
            const Point aim = wanted - spot;
            // Away from the edge, a prefab's doors have space to lead somewhere.
            const Point origin = is_prefab && !plan_.start
                                     ? draw_rect(within, piece.size, rng_).origin()
                                     : Point{std::clamp(aim.x, within.x, within.right() - piece.size.width),
                                             std::clamp(aim.y, within.y, within.bottom() - piece.size.height)};
            if (attempt < tries && ((plan_.start && origin != aim) || piece.floor.count() > most_floor_)) continue;
            if (!dig_.fits(piece, origin) || !growth_.add_first(piece, origin)) continue;
            dig_.map().rooms()[0].role = Role::start;
            dig_.map().set_ends(plan_.start.value_or(origin + spot), {});
            return growth_.serve_required_doors(plan_.tastes.smallest);
        }
        return false;
    }

    /// The corner of the space that is farthest from the start, or a place along one of the edges that meet there.
    Point draw_lair() {
        const Rect space = plan_.space;
        const Point start = dig_.map().start();
        Point lair{start.x < space.centre().x ? space.right() : space.x,
                   start.y < space.centre().y ? space.bottom() : space.y};
        const Point other = draw_rect(space, {1, 1}, rng_).origin();
        const bool is_across = magnitude(lair.x - start.x) > magnitude(lair.y - start.y);
        return is_across ? Point{lair.x, other.y} : Point{other.x, lair.y};
    }

    /// The sites of the latest rooms, those that lead toward `aim` first, give or take.
    Vector<Site> sites_toward(Point aim, Index first_room) {
        const Vector<Site>& all = growth_.sites();
        Vector<std::pair<std::int64_t, Index>> ranks;
        for (Index each = count_of(all); each-- > 0 && all[each].room >= first_room;) {
            const Point ahead = all[each].wall.tiles.centre() + offset(all[each].wall.side) * 5;
            const std::int32_t aside = breadth_of(all[each].wall.tiles, all[each].wall.side) == 1 ? 6 : 0;
            ranks.emplace_back(manhattan_distance(ahead, aim) + aside + rng_.between(0, 10), each);
        }
        std::sort(ranks.begin(), ranks.end());
        Vector<Site> sites;
        for (const auto& rank : ranks) sites.push_back(all[rank.second]);
        return sites;
    }

    /// The one room that may be larger than the boss's: a great cavern or hall.
    Brief draw_landmark() {
        Shape shape = Shape::rectangle;
        for (std::int32_t draw = 0;
             draw < 4 && shape != Shape::cavern && shape != Shape::pillared && shape != Shape::ring; ++draw) {
            shape = pick_shape(plan_.tastes.shapes, plan_.tastes.largest, rng_);
        }
        const Size size =
            shape == Shape::cavern ? draw_size({26, 17}, {40, 26}, rng_) : draw_size({17, 11}, {25, 17}, rng_);
        return {.shape = shape,
                .size = districts_.laid_out(shape, {size.width * plan_.scale / 100, size.height * plan_.scale / 100},
                                            rng_)};
    }

    bool extend_route(Point aim, Brief brief) {
        brief.needs_door = plan_.locks > 0;
        const Vector<Site> sites = sites_toward(aim, dig_.count() - 1);
        for (const Site& site : sites) {
            if (const auto fitting = mason_.design(site, brief)) return growth_.add(*fitting, site.room);
        }
        return false;
    }

    /// A chain of rooms from the start toward the lair, with a door for each lock, and the boss's at its end.
    bool dig_route(const Piece& boss) {
        const Point lair = draw_lair();
        const Index reserved = smaller(vaults_left_ + 1, plan_.most_rooms);
        const Index longest = smaller(plan_.most_rooms - reserved, larger(plan_.most_rooms * 3 / 5, plan_.locks + 1));
        const std::int32_t lair_reach = (boss.size.width + boss.size.height) * 3 / 4;
        const auto is_there = [&] {
            const Rect last = dig_.record(dig_.count() - 1).bounds;
            return last.grown(lair_reach).contains(lair) && dig_.count() > plan_.locks;
        };
        constexpr std::int64_t space_for_landmark = 2000;
        Index landmark =
            plan_.space.size().area() >= space_for_landmark && rng_.chance(80) ? 1 + rng_.below(3) : no_index;
        const auto in_all = static_cast<Index>((plan_.space.width + plan_.space.height) / 2) + plan_.locks;
        while (dig_.count() < smaller(longest, in_all) && !is_there()) {
            if (dig_.count() == landmark && extend_route(lair, draw_landmark())) continue;
            if (!extend_route(lair, {.most_floor = most_floor_}) &&
                !extend_route(lair, {.is_filler = true, .most_floor = most_floor_})) {
                break;
            }
        }
        const Index first_host =
            larger(dig_.count() - smaller(dig_.count(), 2U), plan_.locks - smaller(plan_.locks, 1U));
        const std::int32_t shortest_hall = rng_.chance(plan_.tastes.hall_percent * 2) ? 3 : 1;
        for (const Site& site : sites_toward(lair, first_host)) {
            const std::optional<Fitting> fitting = mason_.attach(boss, site, shortest_hall);
            if (!fitting) continue;
            if (!growth_.add(*fitting, site.room, true)) return false;
            dig_.map().rooms().back().role = Role::boss;
            dig_.map().set_ends(dig_.map().start(), fitting->origin + spot_in(boss, "goal"));
            return growth_.serve_required_doors(plan_.tastes.smallest);
        }
        return false;
    }

    /// Whether each door that it requires, but for the one that it is entered by, has space for a room before it.
    [[nodiscard]] bool has_space_at_doors(const Fitting& fitting) const {
        return std::all_of(fitting.piece.walls.begin(), fitting.piece.walls.end(), [&](const DoorRun& wall) {
            const Rect door = moved(wall.tiles, fitting.origin);
            if (!wall.required || door == fitting.joint.last()) return true;
            const Rect porch = widened(beyond(door, wall.side, 4), wall.side, 2);
            return dig_.is_free(porch) && !porch.overlaps(fitting.joint.tiles().grown(1));
        });
    }

    /// False if a vault is left with a door that leads nowhere. It stays due until it has a place.
    bool try_vault(std::int32_t tries) {
        if (due_ == nullptr) due_ = &deck_.deal(rng_);
        const Piece piece = piece_of(*due_, rng_.pick(due_->orientations));
        for (std::int32_t attempt = 0; attempt < tries; ++attempt) {
            const Site site = growth_.any_site();
            const std::optional<Fitting> fitting = mason_.attach(piece, site, 1);
            if (!fitting || !has_space_at_doors(*fitting)) continue;
            due_ = nullptr;
            --vaults_left_;
            return growth_.add(*fitting, site.room, true) && growth_.serve_required_doors(plan_.tastes.smallest);
        }
        return true;
    }

    /// The vaults fall due one by one while there is still plenty of space.
    bool dig_rest() {
        const Index first = dig_.count();
        const auto expected =
            static_cast<Index>(smaller<std::int64_t>(plan_.most_rooms, plan_.space.size().area() / 130));
        const std::int64_t spread = larger(expected, first) - first;
        for (std::int32_t last_tries = 32; growth_.has_sites() && last_tries > 0;) {
            const bool is_full = dig_.count() + vaults_left_ >= plan_.most_rooms;
            if (is_full && vaults_left_ == 0) break;
            const Index placed = plan_.vault_count - vaults_left_;
            if (vaults_left_ > 0 &&
                (is_full || dig_.count() >= first + spread * (placed + 1) / (plan_.vault_count + 1) / 2)) {
                const Index before = vaults_left_;
                if (!try_vault(16)) return false;
                if (vaults_left_ < before) continue;
                last_tries -= is_full ? 1 : 0;
            }
            if (!is_full) growth_.grow({.most_floor = most_floor_}, plan_.most_rooms - vaults_left_);
        }
        return vaults_left_ == 0;
    }

    DungeonPlan plan_;
    Rng rng_;
    Excavation dig_;
    Districts districts_;
    Mason mason_;
    DungeonGrowth growth_;
    VaultDeck deck_;
    VaultDeck start_deck_;
    VaultDeck boss_deck_;
    const Vault* due_ = nullptr;
    Index vaults_left_ = 0;
    std::int32_t most_floor_ = 0;
};

}  // namespace warren::detail
