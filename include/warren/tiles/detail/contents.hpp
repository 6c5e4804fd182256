// The terrain and things of a tile map, and which tiles they block.
#pragma once

#include <warren/core/result.hpp>
#include <warren/grid/grid.hpp>
#include <warren/tiles/terrain.hpp>
#include <warren/tiles/thing.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace warren::detail {

/// The half of TileMap that keeps itself right: every change goes through it, so that whether a tile is blocked is
/// one load. It allocates nothing until it has terrain or things.
class TileContents {
public:
    /// Kind 0 is "none", so `terrain_kinds()[terrain_at(point)]` works on every map.
    [[nodiscard]] std::span<const Terrain> terrain_kinds() const WARREN_LIFETIMEBOUND {
        return kinds_.empty() ? std::span<const Terrain>{&none_, 1} : std::span<const Terrain>{kinds_};
    }
    /// Whether any kind has been added.
    [[nodiscard]] bool has_terrain() const { return !kinds_.empty(); }
    [[nodiscard]] TerrainId terrain_at(Point point) const { return has_terrain() ? terrain_[point] : no_terrain; }
    /// Every tile's terrain, row by row. Empty unless `has_terrain()`.
    [[nodiscard]] std::span<const TerrainId> terrain_cells() const WARREN_LIFETIMEBOUND { return terrain_.cells(); }

    [[nodiscard]] std::optional<TerrainId> find_terrain(std::string_view name) const {
        const std::span<const Terrain> kinds = terrain_kinds();
        const auto found =
            std::find_if(kinds.begin(), kinds.end(), [name](const Terrain& kind) { return kind.name == name; });
        if (found == kinds.end()) return std::nullopt;
        return static_cast<TerrainId>(found - kinds.begin());
    }

    /// The kind's number, which is the same for the same name. A name cannot stand for two different kinds.
    Result<TerrainId> add_terrain_kind(Terrain kind) {
        if (kind.name.empty()) return make_error(ErrorCode::invalid_argument, "terrain: a kind needs a name");
        if (const std::optional<TerrainId> known = find_terrain(kind.name)) {
            if (terrain_kinds()[*known] == kind) return *known;
            return make_error(ErrorCode::invalid_argument, "terrain: the map already has a kind named \"", kind.name,
                              "\", which differs in `blocks` or `opaque`");
        }
        if (kinds_.size() == max_terrain_kinds) {
            return make_error(ErrorCode::too_large, "terrain: \"", kind.name, "\" is past the limit of ",
                              max_terrain_kinds - 1, " kinds");
        }
        if (kinds_.empty()) {
            terrain_ = Grid<TerrainId>{size_};  // First, so that a failed allocation leaves no kind without it.
            kinds_.push_back(none_);
        }
        kinds_.push_back(std::move(kind));
        return static_cast<TerrainId>(kinds_.size() - 1);
    }

    /// The point lies inside the map, and the kind is one of `terrain_kinds()`.
    void set_terrain(Point point, TerrainId kind) {
        WARREN_REQUIRE(kind < terrain_kinds().size(), "the map has no such kind of terrain");
        if (!has_terrain()) return;
        terrain_[point] = kind;
        mark(point, by_terrain, kinds_[kind].blocks);
    }

    /// A thing's number is its place here.
    [[nodiscard]] std::span<const Thing> things() const WARREN_LIFETIMEBOUND { return things_; }
    [[nodiscard]] Properties& thing_properties(Index number) WARREN_LIFETIMEBOUND { return stored(number).properties; }

    /// The number of the last thing that covers the tile, or `no_index`. O(things) time.
    [[nodiscard]] Index thing_at(Point point) const {
        for (Index number = count_of(things_); number-- > 0;) {
            if (things_[number].area().contains(point)) return number;
        }
        return no_index;
    }

    /// Its number. It has to lie inside the map, and may block any route: `add_things` places things that do not.
    Result<Index> add_thing(Thing thing) {
        WARREN_TRY(require_fit(thing, thing.position));
        if (thing.solid) mark_solid(thing.area(), true);
        things_.push_back(std::move(thing));
        return count_of(things_) - 1;
    }

    /// O(things) time for a solid one.
    Result<void> move_thing(Index number, Point to) {
        Thing& thing = stored(number);
        WARREN_TRY(require_fit(thing, to));
        const Rect left = Rect::at(std::exchange(thing.position, to), thing.size);
        if (!thing.solid) return {};
        vacate(left);
        mark_solid(thing.area(), true);
        return {};
    }

    /// The numbers of those after it go down by one.
    Thing remove_thing(Index number) {
        Thing thing = std::move(stored(number));
        things_.erase(things_.begin() + static_cast<std::ptrdiff_t>(number));
        if (thing.solid) vacate(thing.area());
        return thing;
    }

    /// Removes all for which `goes(thing)` holds. The rest keep their order.
    template <TestOf<const Thing&> Test>
    void remove_things(const Test& goes) {
        std::erase_if(things_, [&](const Thing& thing) { return goes(thing); });
        if (has_obstacles()) vacate(Rect::at({}, size_));
    }

    /// False while no tile has been blocked by terrain or a solid thing.
    [[nodiscard]] bool has_obstacles() const { return !obstacles_.cells().empty(); }
    /// Whether blocking terrain or a solid thing is there, whatever the tile.
    [[nodiscard]] bool is_blocked(Point point) const { return has_obstacles() && obstacles_[point] != 0; }

    /// Not zero where a tile `is_blocked`. Empty unless `has_obstacles()`.
    [[nodiscard]] GridView<const std::uint8_t> obstacles() const WARREN_LIFETIMEBOUND { return obstacles_.view(); }

    friend bool operator==(const TileContents& a, const TileContents& b) {
        return a.kinds_ == b.kinds_ && a.terrain_ == b.terrain_ && a.things_ == b.things_;
    }

protected:
    TileContents() = default;
    explicit TileContents(Size size) : size_(size) {}

private:
    static constexpr std::uint8_t by_terrain = 1;
    static constexpr std::uint8_t by_thing = 2;

    Thing& stored(Index number) {
        WARREN_REQUIRE(number < things_.size(), "the map has no such thing");
        return things_[number];
    }

    [[nodiscard]] Result<void> require_fit(const Thing& thing, Point position) const {
        const Rect area = Rect::at(position, thing.size);
        const auto misfit = [&](ErrorCode code, const auto&... fault) {
            return make_error(code, "things: \"", thing.name, "\", ", area, ", ", fault...);
        };
        if (area.empty()) return misfit(ErrorCode::invalid_argument, "covers no tile");
        if (!Rect::at({}, size_).contains(area)) return misfit(ErrorCode::invalid_argument, "is not inside the map");
        if (!thing.solid || larger(area.width, area.height) <= max_solid_side) return {};
        return misfit(ErrorCode::too_large, "is solid, and has a side past the limit of ", max_solid_side);
    }

    void mark(Point point, std::uint8_t cause, bool blocks) {
        if (!has_obstacles()) {
            if (!blocks) return;
            obstacles_ = Grid<std::uint8_t>{size_};
        }
        std::uint8_t& causes = obstacles_[point];
        causes = static_cast<std::uint8_t>(blocks ? causes | cause : causes & ~cause);
    }

    void mark_solid(Rect area, bool blocks) {
        for_each_point(area, [&](Point point) { mark(point, by_thing, blocks); });
    }

    /// Frees the tiles of the area, but for those on which a solid thing still stands.
    void vacate(Rect area) {
        mark_solid(area, false);
        for (const Thing& thing : things_) {
            if (thing.solid) mark_solid(thing.area().clipped(area), true);
        }
    }

    Size size_;
    Terrain none_{"none"};
    Vector<Terrain> kinds_;
    Grid<TerrainId> terrain_;
    Vector<Thing> things_;
    Grid<std::uint8_t> obstacles_;
};

}  // namespace warren::detail
