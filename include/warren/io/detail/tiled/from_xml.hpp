// Tiled's XML as the JSON that says the same, so that there is one reader of maps and one of tilesets.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/io/detail/tiled/properties.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace warren::detail::tiled {

/// A number if the text is one, and otherwise the text.
inline Json number_or_text(std::string_view text) {
    Json number = text.find_first_of("[{") == std::string_view::npos ? Json::parse(text, nullptr, false) : Json{};
    return number.is_number() ? number : Json(text);
}

inline Json properties_of(pugi::xml_node holder) {
    Json list = Json::array();
    for (const pugi::xml_node property : holder.child("properties").children("property")) {
        const std::string_view type = property.attribute("type").as_string("string");
        if (type == "class") continue;
        // A text of several lines is the element's own.
        const std::string_view text = property.attribute("value").as_string(property.child_value());
        Json value = text;
        if (type == "int" || type == "float" || type == "object") value = number_or_text(text);
        if (type == "bool") value = text == "true";
        list.push_back({{"name", property.attribute("name").value()}, {"type", type}, {"value", value}});
    }
    return list;
}

/// Its attributes and its properties.
inline Json fields_of(pugi::xml_node element) {
    Json fields = {{"properties", properties_of(element)}};
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        const bool is_text = name == "name" || name == "type" || name == "class";
        fields[attribute.name()] = is_text ? Json(attribute.value()) : number_or_text(attribute.value());
    }
    if (fields.contains("infinite")) fields["infinite"] = fields["infinite"] != 0;
    return fields;
}

/// Tiles that are not in base64 stay CSV text, which takes less memory than an array.
inline Json tile_layer_of(pugi::xml_node element) {
    const pugi::xml_node data = element.child("data");
    std::string text = data.child_value();
    for (const pugi::xml_node tile : data.children("tile")) (text += tile.attribute("gid").as_string("0")) += ',';
    Json layer = fields_of(element);
    layer.update({{"type", "tilelayer"},
                  {"encoding", data.attribute("encoding").as_string("csv")},
                  {"compression", data.attribute("compression").value()},
                  {"data", text}});
    return layer;
}

inline Json object_layer_of(pugi::xml_node element) {
    Json objects = Json::array();
    for (const pugi::xml_node object : element.children("object")) {
        Json& fields = objects.emplace_back(fields_of(object));
        for (const char* shape : {"polygon", "polyline", "ellipse"}) {
            if (!object.child(shape).empty()) fields[shape] = true;
        }
    }
    Json layer = fields_of(element);
    layer.update({{"type", "objectgroup"}, {"objects", objects}});
    return layer;
}

// NOLINTNEXTLINE(misc-no-recursion): at most 12 calls deep.
inline Result<Json> with_layers(pugi::xml_node holder, int depth = 0) {
    constexpr int most_depth = 12;
    WARREN_TRY(require_count("the depth of groups", depth, 0, most_depth));
    Json fields = fields_of(holder);
    Json& layers = fields["layers"] = Json::array();
    fields["type"] = "group";
    for (const pugi::xml_node child : holder.children()) {
        const std::string_view kind = child.name();
        if (kind == "layer") layers.push_back(tile_layer_of(child));
        if (kind == "objectgroup") layers.push_back(object_layer_of(child));
        if (kind != "group") continue;
        Result<Json> group = with_layers(child, depth + 1);
        WARREN_TRY(group);
        layers.push_back(std::move(*group));
    }
    return fields;
}

inline Json tileset_of(pugi::xml_node element) {
    const auto list_of = [](pugi::xml_node holder, const char* name, auto convert) {
        Json list = Json::array();
        for (const pugi::xml_node child : holder.children(name)) list.push_back(convert(child));
        return list;
    };
    const auto wang_tile_of = [](pugi::xml_node tile) {
        Json fields = fields_of(tile);
        Json& colours = fields["wangid"] = Json::array();
        std::string text = tile.attribute("wangid").value();
        std::replace(text.begin(), text.end(), ',', ' ');
        for (std::string_view rest = trimmed(text); !rest.empty();) colours.push_back(number_or_text(take_word(rest)));
        return fields;
    };
    Json tileset = fields_of(element);
    tileset["tiles"] = list_of(element, "tile", fields_of);
    tileset["wangsets"] = list_of(element.child("wangsets"), "wangset", [&](pugi::xml_node set) {
        Json fields = fields_of(set);
        fields.update(
            {{"colors", list_of(set, "wangcolor", fields_of)}, {"wangtiles", list_of(set, "wangtile", wang_tile_of)}});
        return fields;
    });
    return tileset;
}

/// `root` is "map" or "tileset". pugixml expands no entity of the file's own, and opens no other file.
inline Result<std::string> json_of_xml(std::string_view xml, std::string_view root) {
    pugi::xml_document file;
    const pugi::xml_parse_result parsed =
        file.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        const std::string_view before = xml.substr(0, static_cast<std::size_t>(parsed.offset));
        return invalid_file("line ", std::count(before.begin(), before.end(), '\n') + 1,
                            ": this is not XML: ", std::string_view{parsed.description()});
    }
    const pugi::xml_node top = file.document_element();
    if (top.name() != root) return invalid_file("the XML holds a ", cited(top.name()), ", not a ", root);
    const Result<Json> tree = root == "map" ? with_layers(top) : Result<Json>{tileset_of(top)};
    WARREN_TRY(tree);
    return dumped(*tree);
}

}  // namespace warren::detail::tiled
