// The JSON that `write_tiled` makes, as the XML that says the same.
#pragma once

#include <warren/io/detail/picture/printable.hpp>
#include <warren/io/detail/tiled/put_objects.hpp>

#include <cstddef>
#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

namespace warren::detail::tiled {

/// It streams, as SVG does, so that writing needs no XML library. An element's attributes come before its children.
class Element {
public:
    Element(Output& out, std::string_view name, std::size_t depth = 0) : out_(out), name_(name), depth_(depth) {
        out_.print("{:{}}<{}", "", depth_, name_);
    }

    void set(std::string_view name, std::string_view text) { out_.print(" {}=\"{}\"", name, picture::escaped(text)); }
    [[nodiscard]] Element child(std::string_view name) { return {inside(), name, depth_ + 1}; }
    void close() { is_empty_ ? out_.put("/>\n") : out_.print("{:{}}</{}>\n", "", depth_, name_); }
    /// The lines hold no markup.
    void close_after(std::string_view lines) { inside().print("{}\n</{}>\n", lines, name_); }

private:
    /// Ends the attributes.
    Output& inside() {
        if (std::exchange(is_empty_, false)) out_.put(">\n");
        return out_;
    }

    Output& out_;
    std::string_view name_;
    std::size_t depth_;
    bool is_empty_ = true;
};

inline void add_attribute(Element& element, std::string_view name, const JsonField& value) {
    if (value.is(JsonField::Type::string)) return element.set(name, value.text());
    if (value.is(JsonField::Type::boolean) && name != "value") return element.set(name, value.flag() ? "1" : "0");
    element.set(name, value.json());
}

/// The same JSON, with an escape for each character that is not printable.
inline std::string printable_json(std::string_view json) {
    std::string text;
    for (const char32_t code : picture::code_points(json)) {
        if (picture::is_printable(code)) utf8::append(code, text);
        if (!picture::is_printable(code)) text += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    }
    return text;
}

/// XML cannot hold most control characters, so a text that has any becomes JSON.
inline void add_property(Element& list, const JsonField& property) {
    Element element = list.child("property");
    const JsonField value = property["value"];
    std::string name{property["name"].text()};
    const bool is_unfit = value.is(JsonField::Type::string) && picture::printable(value.text()) != value.text();
    const bool is_json = name == "options" || name.ends_with(json_ending);
    if (is_unfit && !is_json) name += json_ending;
    element.set("name", name);
    add_attribute(element, "type", property["type"]);
    if (is_unfit) {
        element.set("value", printable_json(is_json ? std::string{value.text()} : value.json()));
    } else {
        add_attribute(element, "value", value);
    }
    element.close();
}

/// With its properties, and an attribute for each plain member that is not `left_out`. It is left open.
inline Element filled(Element element, const JsonField& fields, std::initializer_list<std::string_view> left_out = {}) {
    fields.for_each_member([&](std::string_view member, const JsonField& value) {
        if (!value.is(JsonField::Type::array) && !is_one_of(member, left_out)) add_attribute(element, member, value);
    });
    if (!fields["properties"] || fields["properties"].length() == 0) return element;
    Element list = element.child("properties");
    fields["properties"].for_each([&](const JsonField& property, Index /*number*/) { add_property(list, property); });
    list.close();
    return element;
}

inline void add_each(Element& parent, std::string_view name, const JsonField& list) {
    list.for_each([&](const JsonField& fields, Index /*number*/) { filled(parent.child(name), fields).close(); });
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

inline void add_wang_sets(Element& tileset, const JsonField& sets) {
    Element list = tileset.child("wangsets");
    sets.for_each([&](const JsonField& fields, Index /*number*/) {
        Element set = filled(list.child("wangset"), fields);
        add_each(set, "wangcolor", fields["colors"]);
        fields["wangtiles"].for_each([&](const JsonField& tile, Index /*number*/) {
            Element element = filled(set.child("wangtile"), tile);
            element.set("wangid", csv_of(tile["wangid"], 8));
            element.close();
        });
        set.close();
    });
    list.close();
}

inline void add_tileset(Element& map, const JsonField& fields) {
    Element tileset = filled(map.child("tileset"), fields, {"image", "imagewidth", "imageheight"});
    if (fields["image"]) {
        Element image = tileset.child("image");
        add_attribute(image, "source", fields["image"]);
        add_attribute(image, "width", fields["imagewidth"]);
        add_attribute(image, "height", fields["imageheight"]);
        image.close();
    }
    add_each(tileset, "tile", fields["tiles"]);
    if (fields["wangsets"]) add_wang_sets(tileset, fields["wangsets"]);
    tileset.close();
}

inline void add_layer(Element& map, const JsonField& fields) {
    Element layer = filled(map.child(fields["data"] ? "layer" : "objectgroup"), fields, {"type", "x", "y"});
    fields["objects"].for_each([&](const JsonField& object, Index /*number*/) {
        Element element = filled(layer.child("object"), object, {"point"});
        if (object["point"]) element.child("point").close();
        element.close();
    });
    if (fields["data"]) {
        Element data = layer.child("data");
        data.set("encoding", "csv");
        data.close_after(csv_of(fields["data"], static_cast<Index>(fields["width"].integer())));
    }
    layer.close();
}

inline Result<void> write_as_xml(std::ostream& stream, std::string_view json) {
    return with_root(json, [&](const JsonField& root) {
        Output out{stream};
        out.put("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        Element map = filled({out, "map"}, root, {"type"});
        root["tilesets"].for_each([&](const JsonField& tileset, Index /*number*/) { add_tileset(map, tileset); });
        root["layers"].for_each([&](const JsonField& layer, Index /*number*/) { add_layer(map, layer); });
        map.close();
        return out.finish();
    });
}

}  // namespace warren::detail::tiled
