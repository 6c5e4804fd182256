// A Tiled map's objects as the rooms, doors, keys and things of a document.
#pragma once

#include <warren/io/detail/file_ends.hpp>
#include <warren/io/detail/tiled/layers.hpp>

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace warren::detail::tiled {

/// What a document would have to work out again is left out, so that the map may have been edited in Tiled.
class ObjectReader {
public:
    /// In a map that is not `warren`'s, every object but the start and the goals is a thing. It marks the doors on
    /// `tiles`, unless those `have_doors` already, and then it drops the doors that have lost their tile.
    ObjectReader(const Frame& frame, bool is_warrens, Grid<Tile>& tiles, bool have_doors)
        : frame_(frame), is_warrens_(is_warrens), tiles_(tiles), have_doors_(have_doors), listed_(frame.size) {}

    void read(const Layer& layer) {
        layer.field["objects"].for_each([&](const JsonField& object, Index /*number*/) {
            const Rect area = area_of(object, layer, frame_);
            if (area.empty()) return;
            std::string_view kind = class_of(object);
            if (kind.empty() && !is_warrens_) kind = text_in(object["name"]);
            if (kind.empty() && !is_warrens_) kind = layer.name();
            if (is_end(kind) && take_end(object, area.centre(), kind)) return;
            if (is_warrens_ && kind == "room") return add_room(object, area);
            if (is_warrens_ && kind == "annex") return add_annex(object, area);
            if (is_warrens_ && kind == "door") return add_door(object, area);
            if (is_warrens_ && kind == "key")
                return keys_.push_back(placed(PropertyList{object}.rest(), area.origin()));
            add_thing(object, area, kind.empty() ? layer.name() : kind);
        });
    }

    void move_into(Json& document) {
        for (auto& [room, thing] : rooms_of_things_) {
            if (room_ids_.contains(room)) things_[thing]["room"] = room_ids_[room];
        }
        document["rooms"] = std::move(rooms_);
        document["doors"] = std::move(doors_);
        document["keys"] = std::move(keys_);
        document["things"] = std::move(things_);
    }

    [[nodiscard]] const MarkedEnds& ends() const { return ends_; }
    /// Whether a door object covers the tile.
    [[nodiscard]] bool is_listed(Point at) const { return listed_[at]; }

private:
    static Json placed(Json fields, Point at) {
        fields["x"] = at.x;
        fields["y"] = at.y;
        return fields;
    }
    static Json placed(Json fields, Rect area) {
        fields["width"] = area.width;
        fields["height"] = area.height;
        return placed(std::move(fields), area.origin());
    }

    static bool is_end(std::string_view kind) { return same_word(kind, "start") || same_word(kind, "goal"); }

    /// False for one in a wall, and for a second start. In a game's own map those may be meant, and are things.
    bool take_end(const JsonField& object, Point at, std::string_view kind) {
        const bool is_start = same_word(kind, "start");
        if (is_start) ++start_count_;
        if (tiles_[at] == Tile::wall || (is_start && start_count_ > 1)) {
            if (is_warrens_) object.refuse("is a ", kind, " at ", at, ", in a wall or after another start");
            if (is_start) ends_.start.reset();
            return false;
        }
        if (is_start) ends_.start = at;
        if (!is_start) ends_.goals.push_back(at);
        return true;
    }

    void add_room(const JsonField& object, Rect area) {
        PropertyList properties{object};
        room_ids_.try_emplace(properties.take("room").dump(), rooms_.size());
        Json room = placed(properties.rest(), area);
        room.erase("annexes");
        if (!text_in(object["name"]).empty()) room["role"] = object["name"].text();
        rooms_.push_back(std::move(room));
    }

    void add_annex(const JsonField& object, Rect area) {
        PropertyList properties{object};
        const auto room = room_ids_.find(properties.take("room").dump());
        if (room == room_ids_.end()) return static_cast<void>(object.refuse("is an annex, but follows no such room"));
        rooms_[room->second]["annexes"].push_back(placed(properties.rest(), area));
    }

    void add_door(const JsonField& object, Rect area) {
        if (area.width > 1 && area.height > 1)
            return static_cast<void>(object.refuse("is a door more than a tile thick"));
        bool is_whole = true;
        for_each_point(area, [&](Point at) {
            if (listed_[at]) object.refuse("is a second door at ", at);
            is_whole &= !have_doors_ || tiles_[at] == Tile::door;
        });
        if (!is_whole) return;
        for_each_point(area, [&](Point at) { listed_.set(at); });
        tiles_.fill(area, Tile::door);
        Json door = placed(PropertyList{object}.rest(), area.origin());
        for (const char* derived : {"facing", "from", "to"}) door.erase(derived);
        door["width"] = larger(area.width, area.height);
        doors_.push_back(std::move(door));
    }

    void add_thing(const JsonField& object, Rect area, std::string_view kind) {
        PropertyList properties{object};
        Json thing = Json::object();
        if (properties.find("solid").is_boolean()) thing["solid"] = properties.take("solid");
        if (is_warrens_) rooms_of_things_.emplace_back(properties.take("room").dump(), things_.size());
        const Json rest = properties.rest();
        for (const auto& member : rest.items()) {
            const std::string& name = member.key();
            const bool is_field = name.starts_with(field_prefix) && name.substr(field_prefix.size()) != "properties";
            (is_field ? thing[name.substr(field_prefix.size())] : thing["properties"][name]) = member.value();
        }
        const std::string_view name = text_in(object["name"]);
        thing["name"] = name.empty() && kind != "thing" ? kind : name;
        things_.push_back(placed(std::move(thing), area));
    }

    Frame frame_;
    bool is_warrens_;
    Grid<Tile>& tiles_;
    bool have_doors_;
    BitGrid listed_;
    MarkedEnds ends_;
    Index start_count_ = 0;
    Json rooms_ = Json::array();
    Json doors_ = Json::array();
    Json keys_ = Json::array();
    Json things_ = Json::array();
    std::map<std::string, std::size_t> room_ids_;  // By the property `room`, which has gaps once a room is deleted.
    std::vector<std::pair<std::string, std::size_t>> rooms_of_things_;
};

}  // namespace warren::detail::tiled
