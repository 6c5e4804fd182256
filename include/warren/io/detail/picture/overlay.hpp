// What is drawn over a map of any kind, worked out before a byte is written.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/graph/ends.hpp>
#include <warren/graph/lock.hpp>
#include <warren/io/colour.hpp>
#include <warren/io/picture_options.hpp>
#include <warren/search/bfs.hpp>

#include <array>
#include <cstdint>
#include <set>
#include <span>
#include <string_view>
#include <vector>

namespace warren::detail::picture {

/// Places are node numbers, all of them on the map.
struct Overlay {
    /// `no_index` where it is not shown.
    Index start = no_index;
    Index goal = no_index;
    std::vector<Index> route = {};
    /// By node, or empty with no heat map.
    std::vector<std::uint8_t> shades = {};
    std::span<const Lock> locks = {};

    [[nodiscard]] bool is_end(Index node) const { return node == start || node == goal; }
    [[nodiscard]] unsigned shade(Index node) const { return shades.empty() ? 0 : shades[node]; }

    [[nodiscard]] std::vector<bool> on_route(Index node_total) const {
        std::vector<bool> found(route.empty() ? 0 : node_total);
        for (const Index node : route) found[node] = true;
        return found;
    }

    [[nodiscard]] std::set<Passage> steps() const {
        std::set<Passage> taken;
        for (std::size_t next = 1; next < route.size(); ++next) taken.insert({route[next - 1], route[next]});
        return taken;
    }
};

/// G and S are left for the goal and the start. Letters come round again after 24 locks.
inline constexpr std::string_view lock_letters = "ABCDEFHIJKLMNOPQRTUVWXYZ";
constexpr char lock_letter(Index lock) { return lock_letters[lock % lock_letters.size()]; }
constexpr char key_letter(Index lock) { return static_cast<char>(lock_letter(lock) - 'A' + 'a'); }

constexpr Colour token_colour(Token token) { return accent(static_cast<Index>(token.letter)); }

/// The user's name for a room, if it has one and it is to be shown.
inline std::string_view label_of(const PictureOptions& options, Index room) {
    return options.labels && room < options.role_names.size() ? std::string_view{options.role_names[room]}
                                                              : std::string_view{};
}

inline Result<void> require_on_map(std::string_view subject, std::span<const Index> nodes, Index node_total) {
    for (const Index node : nodes) WARREN_TRY(require_range(subject, node, 0, std::int64_t{node_total} - 1));
    return {};
}

inline Result<void> require_drawable(const PictureOptions& options, std::span<const Lock> locks, Index node_total) {
    if (node_total == 0) return make_error(ErrorCode::invalid_map, "picture: the map is empty");
    WARREN_TRY(require_range("picture: the scale", options.scale, 0, 1024));
    WARREN_TRY(require_count("picture: the column count", options.columns, 0, INT32_MAX));
    WARREN_TRY(require_on_map("picture: a place on the route", options.route, node_total));
    WARREN_TRY(require_on_map("picture: a marked place", options.marks, node_total));
    for (const Token token : options.tokens) {
        WARREN_TRY(require_on_map("picture: the place of a token", std::array{token.place}, node_total));
        WARREN_TRY(
            require_range("picture: the code of a token's letter", static_cast<std::uint8_t>(token.letter), ' ', '~'));
    }
    for (const Lock& lock : locks) {
        WARREN_TRY(require_on_map("picture: the place of a key", std::array{lock.key}, node_total));
        for (const Passage passage : lock.passages) {
            WARREN_TRY(
                require_on_map("picture: the place of a lock", std::array{passage.from, passage.to}, node_total));
        }
    }
    return {};
}

template <Numbering Places>
std::vector<std::uint8_t> shades_of(const Distances<Places>& distances) {
    const std::uint64_t past_greatest = std::uint64_t{distances.greatest()} + 1;
    std::vector<std::uint8_t> shades(distances.numbering().count());
    for (Index node = 0; node < shades.size(); ++node) {
        const auto steps = distances.of(node);
        if (steps) shades[node] = static_cast<std::uint8_t>(1 + std::uint64_t{*steps} * shade_count / past_greatest);
    }
    return shades;
}

/// All but the solution.
template <Graph Map>
Result<Overlay> make_overlay(const Map& map, const PictureOptions& options) {
    Overlay overlay{.route = options.route};
    if (options.keys) overlay.locks = map.locks();
    WARREN_TRY(require_drawable(options, overlay.locks, node_count(map)));
    if (options.ends) {
        overlay.start = ends_of(map).from;
        overlay.goal = ends_of(map).to;
    }
    if (!options.heat_map) return overlay;
    const auto distances = bfs_distances(map, start_of(map));
    WARREN_TRY(distances);
    overlay.shades = shades_of(*distances);
    return overlay;
}

}  // namespace warren::detail::picture
