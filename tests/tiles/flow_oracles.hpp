// What a flow promises, tested the plain way: from the tiles, with nothing from the door list.
#pragma once

#include <warren/tiles/flow.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace flow_oracle {
using namespace warren;

using Joins = std::multiset<std::pair<std::string, std::string>>;

inline std::string shown(Point at) { return std::to_string(at.x) + "," + std::to_string(at.y); }

inline std::pair<std::string, std::string> pair_of(std::string_view a, std::string_view b) {
    return {std::string{std::min(a, b)}, std::string{std::max(a, b)}};
}

/// The stretches of floor, what each belongs to, and the doors between them.
class Survey {
public:
    Survey(const TileMap& map, Size door_size) : map_(map), door_size_(door_size), owners_(map.size(), -1) {
        int owner = 0;
        for (const TileRoom& room : map.rooms()) {
            for_each_point(room.bounds(), [&](Point at) {
                if (room.contains(at) && map[at] != Tile::wall) flood(at, owner);
            });
            ++owner;
        }
        for_each_point(map.size(), [&](Point at) {
            if (map[at] == Tile::floor && owners_[at] < 0) flood(at, owner++);
        });
        for_each_point(map.size(), [&](Point at) { look_at(at); });
    }

    [[nodiscard]] const std::string& fault() const { return fault_; }

    /// Each pair of named rooms with a door between them, or with a corridor that has no other door.
    [[nodiscard]] Joins joins() {
        Joins all;
        const auto name = [&](int owner) {
            return owner < std::ssize(map_.rooms()) ? map_.rooms()[static_cast<Index>(owner)].name : String{};
        };
        for (const auto& [owner, others] : beside_) {
            for (const int other : others) {
                if (owner < other && !name(owner).empty() && !name(other).empty()) {
                    all.insert(pair_of(name(owner), name(other)));
                }
            }
            if (!name(owner).empty()) continue;
            if (others.size() != 2) fault_ = "a corridor has not two doors";
            all.insert(pair_of(name(others.front()), name(others.back())));
        }
        return all;
    }

private:
    [[nodiscard]] Tile tile(Point at) const { return map_.contains(at) ? map_[at] : Tile::wall; }

    void flood(Point from, int owner) {
        std::vector<Point> waiting{from};
        while (!waiting.empty()) {
            const Point at = waiting.back();
            waiting.pop_back();
            if (owners_[at] == owner) continue;
            if (owners_[at] >= 0) fault_ = "two rooms share the floor at " + shown(at);
            owners_[at] = owner;
            for (const Direction side : directions) {
                if (map_[at] == Tile::floor && tile(at + side) == Tile::floor) waiting.push_back(at + side);
            }
        }
    }

    void look_at(Point at) {
        if (map_[at] == Tile::wall) return;
        if (!Rect::at({}, map_.size()).grown(-1).contains(at)) {
            fault_ = "the border is open at " + shown(at);
        } else if (owners_[at] < 0) {
            look_at_door(at);
        } else {
            for_each_point(Rect::at(at, {1, 1}).grown(1), [&](Point next) {
                if (owners_[next] >= 0 && owners_[next] != owners_[at]) fault_ = "two floors touch at " + shown(at);
            });
        }
    }

    void look_at_door(Point at) {
        const bool is_level = tile(at + Direction::north) == Tile::floor;
        const Point along = is_level ? Point{1, 0} : Point{0, 1};
        const Point through{along.y, along.x};
        if (tile(at - along) == Tile::door) return;
        const int first = owners_[at - through];
        const int second = owners_[at + through];
        const int width = is_level ? door_size_.width : door_size_.height;
        bool is_sound = first >= 0 && second >= 0 && first != second && tile(at - along) == Tile::wall &&
                        tile(at + along * width) == Tile::wall;
        for (int step = 0; is_sound && step < width; ++step) {
            const Point part = at + along * step;
            is_sound =
                tile(part) == Tile::door && owners_[part - through] == first && owners_[part + through] == second;
        }
        if (!is_sound) fault_ = "the door at " + shown(at) + " is misshapen";
        beside_[first].push_back(second);
        beside_[second].push_back(first);
    }

    const TileMap& map_;
    Size door_size_;
    Grid<int> owners_;
    std::map<int, std::vector<int>> beside_;
    std::string fault_;
};

/// The rows as they lie: mirrored, and then turned a quarter at a time.
inline Vector<String> rows_as_laid(const TextPrefab& prefab, const PrefabPlacement& placement) {
    Vector<String> rows = prefab.rows;
    std::size_t width = 0;
    for (const String& row : rows) width = std::max(width, row.size());
    for (String& row : rows) {
        row.resize(width, ' ');
        if (placement.mirrored) std::reverse(row.begin(), row.end());
    }
    for (int turn = 0; turn < placement.turns; ++turn) {
        Vector<String> columns(rows[0].size());
        for (const String& row : rows) {
            for (std::size_t x = 0; x < row.size(); ++x) columns[x].insert(0, 1, row[x]);
        }
        rows = columns;
    }
    return rows;
}

/// For a flow whose runs of `+` are no longer than a door.
inline std::string stamp_fault(const Flow& flow, const TileMap& map, const PrefabPlacement& placement) {
    const TextPrefab& prefab = *std::find_if(flow.prefabs.begin(), flow.prefabs.end(),
                                             [&](const TextPrefab& each) { return each.name == placement.name; });
    const Vector<String> rows = rows_as_laid(prefab, placement);
    std::string fault;
    for_each_point(Size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, [&](Point at) {
        char letter = rows[static_cast<Index>(at.y)][static_cast<Index>(at.x)];
        if (letter == ' ') return;
        for (const LegendEntry& entry : prefab.legend) letter = entry.letter == letter ? entry.stands_for : letter;
        const Tile tile = map[placement.origin + at];
        const bool is_right =
            letter == '?' ? tile != Tile::floor : tile == tile_from_symbol(letter).value_or(Tile::floor);
        if (!is_right) fault = std::string{prefab.name} + " differs from its rows at " + shown(placement.origin + at);
    });
    return fault;
}

/// Empty if the map has those joins and no other, and every prefab is as it was drawn.
inline std::string fault_in(const Flow& flow, const TileMap& map, const Joins& wanted) {
    Survey survey{map, flow.door_size};
    const Joins joins = survey.joins();
    if (!survey.fault().empty()) return survey.fault();
    if (joins != wanted) return "the joins are not the links";
    for (const TileRoom& room : map.rooms()) {
        std::string fault = room.prefab ? stamp_fault(flow, map, *room.prefab) : "";
        if (!fault.empty()) return fault;
    }
    return {};
}

/// For a flow with no chain and no chance.
inline std::string fault_in(const Flow& flow, const Result<TileMap>& map) {
    if (!map) return std::string{map.error().message()};
    for (Index id = 0; id < flow.rooms.size(); ++id) {
        const Vector<String>& prefabs = flow.rooms[id].prefabs;
        const TileRoom& room = map->rooms().at(id);
        const bool is_listed = room.prefab && std::count(prefabs.begin(), prefabs.end(), room.prefab->name) > 0;
        if (room.name != flow.rooms[id].name || is_listed == prefabs.empty()) return "a room is not the flow's";
    }
    Joins wanted;
    for (const FlowLink& link : flow.links) wanted.insert(pair_of(link.from, link.to));
    return fault_in(flow, *map, wanted);
}

}  // namespace flow_oracle
