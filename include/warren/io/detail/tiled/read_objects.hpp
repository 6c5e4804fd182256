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

    void add_lists_to(JsonMembers& document) {
        for (const auto& [room, thing] : rooms_of_things_) {
            if (room_ids_.contains(room)) things_[thing]["room"] = std::to_string(room_ids_[room]);
        }
        for (const auto& [room, annexes] : annexes_) rooms_[room]["annexes"] = array_text(annexes, object_text);
        document["rooms"] = array_text(rooms_, object_text);
        document["doors"] = array_text(doors_, object_text);
        document["keys"] = array_text(keys_, object_text);
        document["things"] = array_text(things_, object_text);
    }

    [[nodiscard]] const MarkedEnds& ends() const { return ends_; }
    /// Whether a door object covers the tile.
    [[nodiscard]] bool is_listed(Point at) const { return listed_[at]; }

private:
    using Objects = std::vector<JsonMembers>;

    static JsonMembers placed(JsonMembers fields, Point at) {
        fields["x"] = std::to_string(at.x);
        fields["y"] = std::to_string(at.y);
        return fields;
    }
    static JsonMembers placed(JsonMembers fields, Rect area) {
        fields["width"] = std::to_string(area.width);
        fields["height"] = std::to_string(area.height);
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
        room_ids_.try_emplace(properties.take("room"), rooms_.size());
        JsonMembers room = placed(properties.rest(), area);
        room.erase("annexes");
        if (!text_in(object["name"]).empty()) room["role"] = object["name"].json();
        rooms_.push_back(std::move(room));
    }

    void add_annex(const JsonField& object, Rect area) {
        PropertyList properties{object};
        const auto room = room_ids_.find(properties.take("room"));
        if (room == room_ids_.end()) return static_cast<void>(object.refuse("is an annex, but follows no such room"));
        annexes_[room->second].push_back(placed(properties.rest(), area));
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
        JsonMembers door = placed(PropertyList{object}.rest(), area.origin());
        for (const char* derived : {"facing", "from", "to"}) door.erase(derived);
        door["width"] = std::to_string(larger(area.width, area.height));
        doors_.push_back(std::move(door));
    }

    void add_thing(const JsonField& object, Rect area, std::string_view kind) {
        PropertyList properties{object};
        JsonMembers thing;
        const std::string solid = properties.find("solid");
        if (solid == "true" || solid == "false") thing["solid"] = properties.take("solid");
        if (is_warrens_) rooms_of_things_.emplace_back(properties.take("room"), things_.size());
        std::string own;
        for (const auto& [name, value] : properties.rest()) {
            const bool is_field = name.starts_with(field_prefix) && name.substr(field_prefix.size()) != "properties";
            if (is_field) thing[name.substr(field_prefix.size())] = value;
            if (!is_field) own += member_text(name, value);
        }
        if (!own.empty()) thing["properties"] = object_of(own);
        const std::string_view name = text_in(object["name"]);
        thing["name"] = dumped(name.empty() && kind != "thing" ? kind : name);
        things_.push_back(placed(std::move(thing), area));
    }

    Frame frame_;
    bool is_warrens_;
    Grid<Tile>& tiles_;
    bool have_doors_;
    BitGrid listed_;
    MarkedEnds ends_;
    Index start_count_ = 0;
    Objects rooms_;
    std::map<std::size_t, Objects> annexes_;  // By room.
    Objects doors_;
    Objects keys_;
    Objects things_;
    std::map<std::string, std::size_t> room_ids_;  // By the property `room`, which has gaps once a room is deleted.
    std::vector<std::pair<std::string, std::size_t>> rooms_of_things_;
};

}  // namespace warren::detail::tiled
