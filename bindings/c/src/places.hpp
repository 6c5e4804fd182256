// C names every place by a point. These turn points into the places of each kind of map, and back.
#pragma once

#include <warren/warren.h>
#include <warren/io/document.hpp>

#include <cstddef>
#include <cstdint>

namespace binding {

constexpr warren_point to_c(warren::Point point) { return {point.x, point.y}; }
constexpr warren_rect to_c(warren::Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }
constexpr warren::Point from_c(warren_point point) { return {point.x, point.y}; }
constexpr warren::Rect from_c(warren_rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

/// The grid that holds one layer of cells. A ring is a row.
inline warren::Size layer_size(const warren::Rows& cells) { return cells.size(); }
inline warren::Size layer_size(const warren::PolarCells& cells) {
    return {warren::PolarCells::ring_length(cells.rings() - 1), cells.rings()};
}
inline warren::Size layer_size(const warren::AdaptedCells& cells) {
    const warren::CellsSpec whole = spec_of(cells.base().base());
    return whole.shape == warren::CellShape::polar ? layer_size(warren::PolarCells{whole.size.height}) : whole.size;
}

/// For a tile map or a maze, whose layers lie one below the other in one grid.
template <warren::Graph Map>
class Places {
public:
    using Place = warren::PlaceOf<Map>;

    explicit Places(const Map& map) : map_(map), layer_(layer_size(map.numbering())) {
        if constexpr (is_layered) layers_ = map.numbering().layers();
    }

    [[nodiscard]] std::int32_t layers() const { return layers_; }
    [[nodiscard]] warren::Rect bounds() const { return {0, 0, layer_.width, layer_.height * layers_}; }

    [[nodiscard]] warren_point point_of(const Place& place) const {
        if constexpr (is_layered) {
            return {place.place.x, place.place.y + place.layer * layer_.height};
        } else {
            return to_c(place);
        }
    }

    /// It may be off the map, which the solvers refuse.
    [[nodiscard]] warren::Result<Place> place_at(warren_point point) const {
        if constexpr (is_layered) {
            return Place{{point.x, point.y % layer_.height}, point.y / layer_.height};
        } else {
            return from_c(point);
        }
    }

    /// How many entries a grid has, and which of them is a node's.
    [[nodiscard]] std::size_t slot_count() const { return static_cast<std::size_t>(bounds().size().area()); }
    [[nodiscard]] std::size_t slot_of(warren::Index node) const {
        if constexpr (std::derived_from<warren::NumberingOf<Map>, warren::Rows>) return node;
        const warren_point at = point_of(map_.numbering().place_of(node));
        return static_cast<std::size_t>(std::int64_t{at.y} * layer_.width + at.x);
    }

private:
    static constexpr bool is_layered = !std::same_as<Place, warren::Point>;

    const Map& map_;
    warren::Size layer_;
    std::int32_t layers_ = 1;
};

/// A room is at its first cell, and is found by any of its cells.
template <>
class Places<warren::RoomMap> {
public:
    explicit Places(const warren::RoomMap& map) : map_(map) {}

    [[nodiscard]] static std::int32_t layers() { return 1; }
    [[nodiscard]] warren::Rect bounds() const { return map_.bounds(); }
    [[nodiscard]] warren_point point_of(warren::Index room) const { return to_c(map_.position(room)); }

    [[nodiscard]] warren::Result<warren::Index> place_at(warren_point point) const {
        for (warren::Index id = 0; id < map_.rooms().size(); ++id) {
            if (map_.find_cell(id, from_c(point)) != nullptr) return id;
        }
        return warren::make_error(warren::ErrorCode::invalid_argument, "there is no room at ", from_c(point));
    }

    [[nodiscard]] std::size_t slot_count() const { return map_.rooms().size(); }
    [[nodiscard]] static std::size_t slot_of(warren::Index room) { return room; }

private:
    const warren::RoomMap& map_;
};

}  // namespace binding
