// What a text prefab's rows mean.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/search/regions.hpp>
#include <warren/tiles/detail/turning.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren::detail {

/// `blocked` is floor that the legend fills with blocking terrain or a solid thing.
enum class Drawn : std::uint8_t { outside, wall, door_place, required_door, inner_door, floor, blocked };

constexpr bool is_floor(Drawn tile) { return tile >= Drawn::floor; }

/// A tile with a marker, terrain or a thing.
struct Mark {
    Point position = {};
    char letter = 0;
    /// Its place in the legend, or `no_index` for a bare marker.
    Index entry = no_index;
};

/// A prefab as it is drawn, before any turn.
struct Drawing {
    Grid<Drawn> tiles;
    /// In reading order.
    Buffer<Mark> marks;
    /// Only those that lead to the main floor.
    Buffer<DoorRun> doors;
    /// Every tile that is not outside.
    Vector<Rect> outline;
    /// The outline less its outer wall, which is all that another room may share. The largest comes first.
    Vector<Rect> inside;
    Vector<Rect> floor;
    Vector<Point> inner_doors;
    /// The stretches that can be walked. All but the main one are sealed alcoves.
    Regions pieces;
    Index main_piece = no_index;
    /// Where the start, the goal or a key goes when no marker says.
    Point spot = {};

    [[nodiscard]] Size size() const { return tiles.size(); }
    [[nodiscard]] Drawn at(Point point) const { return tiles.contains(point) ? tiles[point] : Drawn::outside; }
    /// Whether it is floor that can be walked to from the doors.
    [[nodiscard]] bool is_reached(Point point) const {
        return at(point) == Drawn::floor && pieces.label(point) == main_piece;
    }
};

/// `prefabs: "hall"` and then the parts.
template <Describable... Parts>
[[nodiscard]] Error faulty_prefab(const TextPrefab& prefab, const Parts&... parts) {
    return make_error(ErrorCode::invalid_argument, "prefabs: \"", prefab.name, "\"", parts...);
}

/// A prefab's tile as errors name it: "2,1", or "2,1 (line 14)" for one from a file.
struct DrawnAt {
    Point position;
    std::int32_t first_line;

    friend void append_text(String& text, DrawnAt at) {
        warren::append_text(text, at.position);
        if (at.first_line == 0) return;
        warren::append_text(text += " (line ", std::int64_t{at.first_line} + at.position.y);
        text += ')';
    }
};

/// The reached floor nearest the middle that is not `taken`, and has no letter if that can be helped.
inline std::optional<Point> free_spot(const TextPrefab& prefab, const Drawing& drawing, Slice<const Point> taken) {
    const Point middle = Rect::at({}, drawing.size()).centre();
    const auto is_free = [&](Point at) {
        return drawing.is_reached(at) && std::find(taken.begin(), taken.end(), at) == taken.end();
    };
    const auto rank = [&](Point at) {
        return std::pair{prefab.rows[static_cast<Index>(at.y)][static_cast<Index>(at.x)] != '.',
                         squared_distance(at, middle)};
    };
    if (is_free(middle) && !rank(middle).first) return middle;
    std::optional<Point> best;
    for_each_point(drawing.size(), [&](Point at) {
        if (is_floor(drawing.tiles[at]) && (!best || rank(at) < rank(*best)) && is_free(at)) best = at;
    });
    return best;
}

/// The first reached tile that is not `taken`, and on which the legend puts a thing of that name.
inline std::optional<Point> marked_spot(const TextPrefab& prefab, const Drawing& drawing, std::string_view thing,
                                        Slice<const Point> taken) {
    for (const Mark& mark : drawing.marks) {
        if (mark.entry == no_index || prefab.legend[mark.entry].thing != thing) continue;
        const bool is_taken = std::find(taken.begin(), taken.end(), mark.position) != taken.end();
        if (!is_taken && drawing.is_reached(mark.position)) return mark.position;
    }
    return std::nullopt;
}

}  // namespace warren::detail
