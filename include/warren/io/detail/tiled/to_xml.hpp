// The JSON that `write_tiled` makes, as the XML that says the same.
#pragma once

#include <warren/io/detail/picture/printable.hpp>
#include <warren/io/detail/tiled/put_objects.hpp>

#include <pugixml.hpp>

#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>

namespace warren::detail::tiled {

inline void add_attribute(pugi::xml_node element, std::string_view name, const JsonField& value) {
    std::string text = value.is(JsonField::Type::string) ? picture::printable(value.text()) : value.json();
    if (value.is(JsonField::Type::boolean) && name != "value") text = value.flag() ? "1" : "0";
    element.append_attribute(std::string{name}.c_str()).set_value(text.c_str());
}

/// XML cannot hold most control characters, so a text that has any becomes JSON.
inline void add_property(pugi::xml_node list, const JsonField& property) {
    pugi::xml_node element = list.append_child("property");
    const JsonField value = property["value"];
    std::string name = picture::printable(property["name"].text());
    const bool is_unfit = value.is(JsonField::Type::string) && picture::printable(value.text()) != value.text();
    const bool is_json = name == "options" || name.ends_with(json_ending);
    if (is_unfit && !is_json) name += json_ending;
    element.append_attribute("name").set_value(name.c_str());
    add_attribute(element, "type", property["type"]);
    if (!is_unfit) return add_attribute(element, "value", value);
    const nlohmann::json held =
        is_json ? nlohmann::json::parse(value.text(), nullptr, false) : nlohmann::json(value.text());
    element.append_attribute("value").set_value(held.dump(-1, ' ', true).c_str());
}

/// With its properties, and an attribute for each plain member that is not `left_out`.
inline pugi::xml_node add_element(pugi::xml_node parent, const char* name, const JsonField& fields,
                                  std::initializer_list<std::string_view> left_out = {}) {
    pugi::xml_node element = parent.append_child(name);
    fields.for_each_member([&](std::string_view member, const JsonField& value) {
        if (!value.is(JsonField::Type::array) && !is_one_of(member, left_out)) add_attribute(element, member, value);
    });
    if (!fields["properties"] || fields["properties"].length() == 0) return element;
    const pugi::xml_node list = element.append_child("properties");
    fields["properties"].for_each([&](const JsonField& property, Index /*number*/) { add_property(list, property); });
    return element;
}

/// The numbers with commas between, and a line break after every `width`.
inline std::string csv_of(const JsonField& numbers, Index width) {
    std::string text;
    numbers.for_each([&](const JsonField& number, Index place) {
        if (place > 0) text += place % width == 0 ? ",\n" : ",";
        text += number.json();
    });
    return text;
}

inline void add_tileset(pugi::xml_node map, const JsonField& fields) {
    pugi::xml_node tileset = add_element(map, "tileset", fields, {"image", "imagewidth", "imageheight"});
    if (!fields["image"]) return;
    const pugi::xml_node image = tileset.append_child("image");
    add_attribute(image, "source", fields["image"]);
    add_attribute(image, "width", fields["imagewidth"]);
    add_attribute(image, "height", fields["imageheight"]);
    fields["tiles"].for_each([&](const JsonField& tile, Index /*number*/) { add_element(tileset, "tile", tile); });
    fields["wangsets"].for_each([&](const JsonField& set, Index /*number*/) {
        const pugi::xml_node element = add_element(tileset.append_child("wangsets"), "wangset", set);
        set["colors"].for_each(
            [&](const JsonField& colour, Index /*number*/) { add_element(element, "wangcolor", colour); });
        set["wangtiles"].for_each([&](const JsonField& tile, Index /*number*/) {
            add_element(element, "wangtile", tile)
                .append_attribute("wangid")
                .set_value(csv_of(tile["wangid"], 8).c_str());
        });
    });
}

inline void add_layer(pugi::xml_node map, const JsonField& fields) {
    pugi::xml_node layer = add_element(map, fields["data"] ? "layer" : "objectgroup", fields, {"type", "x", "y"});
    fields["objects"].for_each([&](const JsonField& object, Index /*number*/) {
        pugi::xml_node element = add_element(layer, "object", object, {"point"});
        if (object["point"]) element.append_child("point");
    });
    if (!fields["data"]) return;
    pugi::xml_node data = layer.append_child("data");
    data.append_attribute("encoding").set_value("csv");
    data.text().set(('\n' + csv_of(fields["data"], static_cast<Index>(fields["width"].integer())) + '\n').c_str());
}

inline Result<void> write_as_xml(std::ostream& stream, std::string_view json) {
    return with_root(json, [&](const JsonField& root) {
        pugi::xml_document file;
        pugi::xml_node declaration = file.append_child(pugi::node_declaration);
        declaration.append_attribute("version").set_value("1.0");
        declaration.append_attribute("encoding").set_value("UTF-8");
        const pugi::xml_node map = add_element(file, "map", root, {"type"});
        root["tilesets"].for_each([&](const JsonField& tileset, Index /*number*/) { add_tileset(map, tileset); });
        root["layers"].for_each([&](const JsonField& layer, Index /*number*/) { add_layer(map, layer); });
        file.save(stream, " ");
        return Output{stream}.finish();
    });
}

}  // namespace warren::detail::tiled
