// Tiled's XML as the JSON that says the same, so that there is one reader of maps and one of tilesets.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/io/detail/tiled/properties.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace warren::detail::tiled {

/// A number if the text is one, and otherwise the text.
inline std::string number_or_text(std::string_view text) {
    if (text.find_first_of("[{") != std::string_view::npos) return dumped(text);
    const nlohmann::json number = nlohmann::json::parse(text, nullptr, false);
    return number.is_number() ? dumped(number) : dumped(text);
}

/// An array of the children of that name, each with the members that `fields(child)` gives.
inline std::string list_of(pugi::xml_node holder, const char* name, JsonMembers (&fields)(pugi::xml_node)) {
    return array_text(holder.children(name), [&](pugi::xml_node child) { return object_text(fields(child)); });
}

/// One that is of a class of the user's has no value.
inline JsonMembers property_of(pugi::xml_node property) {
    const std::string_view type = property.attribute("type").as_string("string");
    // A text of several lines is the element's own.
    const std::string_view text = property.attribute("value").as_string(property.child_value());
    JsonMembers fields{{"name", dumped(property.attribute("name").value())}, {"type", dumped(type)}};
    if (type == "class") return fields;
    const bool is_number = type == "int" || type == "float" || type == "object";
    fields["value"] = is_number ? number_or_text(text) : dumped(text);
    if (type == "bool") fields["value"] = dumped(text == "true");
    return fields;
}

/// Its attributes and its properties.
inline JsonMembers fields_of(pugi::xml_node element) {
    JsonMembers fields{{"properties", list_of(element.child("properties"), "property", property_of)}};
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        const bool is_text = name == "name" || name == "type" || name == "class";
        fields[attribute.name()] = is_text ? dumped(attribute.value()) : number_or_text(attribute.value());
    }
    if (fields.contains("infinite")) fields["infinite"] = dumped(fields["infinite"] != "0");
    return fields;
}

/// Tiles that are not in base64 stay CSV text, which takes less memory than an array.
inline JsonMembers tile_layer_of(pugi::xml_node element) {
    const pugi::xml_node data = element.child("data");
    std::string text = data.child_value();
    for (const pugi::xml_node tile : data.children("tile")) (text += tile.attribute("gid").as_string("0")) += ',';
    JsonMembers layer = fields_of(element);
    layer["type"] = dumped("tilelayer");
    layer["encoding"] = dumped(data.attribute("encoding").as_string("csv"));
    layer["compression"] = dumped(data.attribute("compression").value());
    layer["data"] = dumped(text);
    return layer;
}

inline JsonMembers map_object_of(pugi::xml_node element) {
    JsonMembers object = fields_of(element);
    for (const char* shape : {"polygon", "polyline", "ellipse"}) {
        if (!element.child(shape).empty()) object[shape] = "true";
    }
    return object;
}

inline JsonMembers object_layer_of(pugi::xml_node element) {
    JsonMembers layer = fields_of(element);
    layer["type"] = dumped("objectgroup");
    layer["objects"] = list_of(element, "object", map_object_of);
    return layer;
}

// NOLINTNEXTLINE(misc-no-recursion): at most 12 calls deep.
inline Result<std::string> with_layers(pugi::xml_node holder, int depth = 0) {
    constexpr int most_depth = 12;
    WARREN_TRY(require_count("the depth of groups", depth, 0, most_depth));
    std::string layers;
    for (const pugi::xml_node child : holder.children()) {
        const std::string_view kind = child.name();
        if (kind == "layer") layers += ',' + object_text(tile_layer_of(child));
        if (kind == "objectgroup") layers += ',' + object_text(object_layer_of(child));
        if (kind != "group") continue;
        const Result<std::string> group = with_layers(child, depth + 1);
        WARREN_TRY(group);
        layers += ',' + *group;
    }
    JsonMembers fields = fields_of(holder);
    fields["type"] = dumped("group");
    fields["layers"] = array_of(std::move(layers));
    return object_text(fields);
}

inline JsonMembers wang_tile_of(pugi::xml_node element) {
    std::string text = element.attribute("wangid").value();
    std::replace(text.begin(), text.end(), ',', ' ');
    std::string colours;
    for (std::string_view rest = trimmed(text); !rest.empty();) colours += ',' + number_or_text(take_word(rest));
    JsonMembers tile = fields_of(element);
    tile["wangid"] = array_of(colours);
    return tile;
}

inline JsonMembers wang_set_of(pugi::xml_node element) {
    JsonMembers set = fields_of(element);
    set["colors"] = list_of(element, "wangcolor", fields_of);
    set["wangtiles"] = list_of(element, "wangtile", wang_tile_of);
    return set;
}

inline JsonMembers tileset_of(pugi::xml_node element) {
    JsonMembers tileset = fields_of(element);
    tileset["tiles"] = list_of(element, "tile", fields_of);
    tileset["wangsets"] = list_of(element.child("wangsets"), "wangset", wang_set_of);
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
    return root == "map" ? with_layers(top) : object_text(tileset_of(top));
}

}  // namespace warren::detail::tiled
