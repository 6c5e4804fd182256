// Routes, distances, sight and autotile numbers.
#include "level.hpp"
#include "places.hpp"

#include <warren/maze/locks.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/search/distance_map.hpp>
#include <warren/search/sight.hpp>
#include <warren/tiles/autotile.hpp>
#include <warren/tiles/walkable_route.hpp>

#include <variant>

namespace binding {
namespace {

using Points = std::vector<warren_point>;

Result<warren::RouteOptions> route_options(int32_t moves, int32_t also_allowed) {
    const int32_t unknown = moves & ~(WARREN_DIAGONALS | WARREN_CUT_CORNERS | also_allowed);
    if (unknown != 0) return refusal("the moves have the flags ", unknown, ", which do not apply here");
    return warren::RouteOptions{(moves & WARREN_DIAGONALS) != 0 ? warren::Neighbours::eight : warren::Neighbours::four,
                                (moves & WARREN_CUT_CORNERS) != 0};
}

/// Never null, which would mean a failure.
const warren_point* handed_over(const Points& points, int32_t* count) {
    static constexpr warren_point none{};
    *count = static_cast<int32_t>(points.size());
    return points.empty() ? &none : points.data();
}

template <warren::Graph Map>
Result<void> find_route(const Map& map, warren_point from, warren_point to, int32_t moves, Points& points) {
    const Places places{map};
    const auto options = route_options(moves, WARREN_FETCH_KEYS);
    const auto start = places.place_at(from);
    const auto goal = places.place_at(to);
    WARREN_TRY(options);
    WARREN_TRY(start);
    WARREN_TRY(goal);
    const auto route = (moves & WARREN_FETCH_KEYS) != 0 ? warren::walkable_route(map, *start, *goal, *options)
                                                        : warren::a_star(map, *start, *goal, *options);
    points.clear();
    if (!route) return route.error().code() == warren::ErrorCode::no_route ? Result<void>{} : route.error();
    for (const auto& place : route->path) points.push_back(places.point_of(place));
    return {};
}

template <warren::Graph Map>
Result<void> measure(const Map& map, std::span<const warren_point> sources, int32_t moves, std::vector<int32_t>& grid) {
    if (moves != 0) return refusal("distances take diagonals and fleeing only on a tile map");
    const Places places{map};
    std::vector<warren::PlaceOf<Map>> starts;
    for (const warren_point source : sources) {
        const auto place = places.place_at(source);
        WARREN_TRY(place);
        starts.push_back(*place);
    }
    const auto distances = warren::bfs_distances(map, std::span<const warren::PlaceOf<Map>>{starts});
    WARREN_TRY(distances);
    grid.assign(places.slot_count(), WARREN_UNREACHED);
    for (warren::Index node = 0; node < warren::node_count(map); ++node) {
        grid[places.slot_of(node)] = static_cast<int32_t>(distances->of(node).value_or(WARREN_UNREACHED));
    }
    return {};
}

Result<void> measure(const warren::TileMap& map, std::span<const warren_point> sources, int32_t moves,
                     std::vector<int32_t>& grid) {
    const auto options = route_options(moves, WARREN_FLEE);
    WARREN_TRY(options);
    std::vector<warren::DistanceSource> starts;
    for (const warren_point source : sources) starts.push_back({from_c(source)});
    Result<warren::DistanceMap> distances =
        warren::distance_map(map, starts, {.neighbours = options->neighbours, .cut_corners = options->cut_corners});
    if (distances && (moves & WARREN_FLEE) != 0) distances = distances->fleeing();
    WARREN_TRY(distances);
    grid.resize(map.tiles().size());
    warren::for_each_point(map.size(), [&field = *distances, next = grid.data()](warren::Point tile) mutable {
        *next++ = field.to(tile).value_or(WARREN_UNREACHED);
    });
    return {};
}

/// For the cells of that value.
Result<warren::Grid<uint8_t>> autotile(warren::GridView<const uint8_t> cells, int value, int32_t kind,
                                       warren::AutotileOptions options) {
    const auto belongs = [value](uint8_t cell) { return cell == value; };
    switch (kind) {
        case WARREN_EDGES: return warren::edge_masks(cells, belongs, options);
        case WARREN_BLOB: return warren::blob_tiles(cells, belongs, options);
        case WARREN_CORNERS: return warren::corner_masks(cells, belongs, options);
        default: return refusal("autotile: the kind is ", kind, " but must be edges, blob or corners");
    }
}

}  // namespace
}  // namespace binding

using namespace binding;

const warren_point* warren_route(warren_level* level, warren_point from, warren_point to, int32_t moves,
                                 int32_t* count) {
    if (count != nullptr) *count = 0;
    return attempt(level, [&]() -> Result<const warren_point*> {
        WARREN_TRY(require_given(count, "the count"));
        const auto find = [&](const auto& map) { return find_route(map, from, to, moves, level->route); };
        WARREN_TRY(std::visit(find, level->document().map));
        return handed_over(level->route, count);
    });
}

const int32_t* warren_distances(warren_level* level, const warren_point* sources, int32_t source_count, int32_t moves) {
    return attempt(level, [&]() -> Result<const int32_t*> {
        if (sources == nullptr || source_count < 1) return refusal("distances need at least one source");
        const std::span all{sources, static_cast<size_t>(source_count)};
        const auto find = [&](const auto& map) { return measure(map, all, moves, level->distances); };
        WARREN_TRY(std::visit(find, level->document().map));
        return level->distances.data();
    });
}

bool warren_is_open(warren_level* level, warren_point tile) {
    return attempt(level, [&]() -> Result<bool> {
        const auto map = tiles_of(*level, "asking whether a tile is open");
        WARREN_TRY(map);
        return (*map)->contains(from_c(tile)) && (*map)->is_open(from_c(tile));
    });
}

const warren_point* warren_field_of_view(warren_level* level, warren_point eye, int32_t radius, int32_t* count) {
    if (count != nullptr) *count = 0;
    return attempt(level, [&]() -> Result<const warren_point*> {
        WARREN_TRY(require_given(count, "the count"));
        const auto map = tiles_of(*level, "a field of view");
        WARREN_TRY(map);
        const auto seen = warren::field_of_view(**map, from_c(eye), {radius});
        WARREN_TRY(seen);
        level->seen.clear();
        seen->for_each([&](warren::Point tile) { level->seen.push_back(to_c(tile)); });
        return handed_over(level->seen, count);
    });
}

bool warren_line_of_sight(warren_level* level, warren_point eye, warren_point target, int32_t radius) {
    return attempt(level, [&]() -> Result<bool> {
        const auto map = tiles_of(*level, "a line of sight");
        WARREN_TRY(map);
        return warren::line_of_sight(**map, from_c(eye), from_c(target), {radius});
    });
}

const uint8_t* warren_autotile(warren_level* level, int32_t kind, const char* terrain) {
    const warren_map* view = warren_view(level);
    if (view == nullptr) return nullptr;
    return attempt(level, [&]() -> Result<const uint8_t*> {
        const auto map = tiles_of(*level, "autotile");
        WARREN_TRY(map);
        const warren::Size size = (*map)->size();
        // A recipe's terrain need not come up on every seed, and then no tile belongs.
        const auto named = terrain == nullptr ? std::nullopt : (*map)->find_terrain(terrain);
        auto pictures = terrain == nullptr ? autotile({view->tiles, size}, WARREN_WALL, kind, {})
                                           : autotile({view->terrain, size}, named ? int{*named} : WARREN_NONE, kind,
                                                      {.count_outside = false});
        WARREN_TRY(pictures);
        level->autotile = std::move(*pictures);
        return level->autotile.cells().data();
    });
}
