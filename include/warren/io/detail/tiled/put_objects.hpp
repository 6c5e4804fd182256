// A document's rooms, doors, keys, ends and things as the object layers of a Tiled map.
#pragma once

#include <warren/io/detail/json/own_fields.hpp>
#include <warren/io/detail/tiled/properties.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace warren::detail::tiled {

inline bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

/// The array `layers`, from its construction to `close`.
class LayerList {
public:
    explicit LayerList(Output& out) : list_(out, R"(,"layers":)") {}

    /// Up to its contents. Each says that it is visible and opaque: Tiled 1.8 hides one that does not.
    Output& begin(std::string_view name, std::string_view type) {
        Output& out = list_.next();
        out.print(R"({{"id":{},"name":{},"type":"{}","x":0,"y":0,"opacity":1,"visible":true)", next_id_++,
                  json_string(name), type);
        return out;
    }

    /// The next layer's id.
    Index close() {
        list_.close();
        return next_id_;
    }

private:
    JsonArray list_;
    Index next_id_ = 1;
};

/// The shapes come from the map, and the properties from its document, which has the user's own fields too.
class ObjectWriter {
public:
    ObjectWriter(LayerList& layers, const TileMap& map, const JsonField& document, std::int32_t scale)
        : layers_(layers), map_(map), document_(document), side_(scale) {}

    /// The next object's id.
    Index write() {
        put_layer("rooms", [&](JsonArray& objects) {
            document_["rooms"].for_each([&](const JsonField& room, Index id) { put_room(objects, room, id); });
        });
        put_layer("doors", [&](JsonArray& objects) {
            document_["doors"].for_each([&](const JsonField& door, Index number) {
                put_object(objects, "", "door", map_.doors()[number].area(), [&](JsonArray& list) {
                    put_fields(list, door, {"x", "y", "width"});
                });
            });
        });
        put_layer("keys", [&](JsonArray& objects) {
            document_["keys"].for_each([&](const JsonField& key, Index lock) {
                put_object(objects, fmt::format("key {}", lock), "key", Rect::at(key.position(), {}),
                           [&](JsonArray& list) {
                               put_fields(list, key, {"x", "y"});
                           });
            });
        });
        put_end("start", map_.start());
        put_end("goal", map_.goal());
        if (map_.things().empty()) return next_id_;
        put_layer("things", [&](JsonArray& objects) {
            document_["things"].for_each([&](const JsonField& field, Index number) {
                const Thing& thing = map_.things()[number];
                put_object(
                    objects, thing.name, "thing", thing.area(), [&](JsonArray& list) { put_thing(list, field); },
                    thing.solid);
            });
        });
        return next_id_;
    }

private:
    template <CallableWith<JsonArray&> Fill>
    void put_layer(std::string_view name, const Fill& fill) {
        Output& out = layers_.begin(name, "objectgroup");
        JsonArray objects{out, R"(,"draworder":"topdown","objects":)"};
        fill(objects);
        objects.close();
        out.put('}');
    }

    /// An empty area is a point at the centre of its tile.
    template <CallableWith<JsonArray&> Describe>
    void put_object(JsonArray& objects, std::string_view name, std::string_view type, Rect area,
                    const Describe& describe, bool is_solid = false) {
        const std::int64_t inset = area.empty() ? side_ / 2 : 0;
        Output& out = objects.next();
        out.print(
            R"({{"id":{},"name":{},"type":"{}","x":{},"y":{},"width":{},"height":{},{}"rotation":0,"visible":true)",
            next_id_++, json_string(name), type, area.x * side_ + inset, area.y * side_ + inset, area.width * side_,
            area.height * side_, area.empty() ? R"("point":true,)" : "");
        JsonArray properties{out, R"(,"properties":)"};
        describe(properties);
        if (!area.empty() && !is_solid) put_property(properties, godot_property, "string", R"("area")");
        properties.close();
        out.put('}');
    }

    static void put_fields(JsonArray& list, const JsonField& holder, std::initializer_list<std::string_view> shown) {
        holder.for_each_member([&](std::string_view name, const JsonField& value) {
            if (!is_one_of(name, shown)) put_property(list, name, value, name == "room" || name == godot_property);
        });
    }

    static void put_thing(JsonArray& list, const JsonField& thing) {
        thing.for_each_member([&](std::string_view name, const JsonField& value) {
            if (is_one_of(name, {"solid", "room"})) put_property(list, name, value);
            if (name != "properties" && !known::thing.has(name))
                put_property(list, std::string{field_prefix} += name, value);
        });
        thing["properties"].for_each_member([&](std::string_view name, const JsonField& value) {
            put_property(list, name, value, is_one_of(name, {"solid", "room", godot_property}));
        });
    }

    void put_room(JsonArray& objects, const JsonField& room, Index id) {
        const auto put_part = [&](const JsonField& part, std::string_view type,
                                  std::initializer_list<std::string_view> shown) {
            put_object(objects, room["role"].text(), type, Rect::at(part.position(), part.size()),
                       [&](JsonArray& list) {
                           put_property(list, "room", "int", std::to_string(id));
                           put_fields(list, part, shown);
                       });
        };
        put_part(room, "room", {"id", "x", "y", "width", "height", "role", "annexes"});
        room["annexes"].for_each([&](const JsonField& annex, Index /*number*/) {
            put_part(annex, "annex", {"x", "y", "width", "height"});
        });
    }

    void put_end(std::string_view name, Point at) {
        put_layer(name, [&](JsonArray& objects) {
            put_object(objects, name, name, Rect::at(at, {}), [](JsonArray& /*list*/) {});
        });
    }

    LayerList& layers_;
    const TileMap& map_;
    JsonField document_;
    std::int64_t side_;
    Index next_id_ = 1;
};

}  // namespace warren::detail::tiled
