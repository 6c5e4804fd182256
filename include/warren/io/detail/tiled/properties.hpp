// A document's fields as Tiled's properties, and back.
//
// Tiled holds text, booleans, decimals and 32-bit integers. Any other value is JSON in a text property whose name ends
// in `.json`. So is a value whose own name means something else on that object.
#pragma once

#include <warren/io/detail/json/field.hpp>
#include <warren/io/detail/json/output.hpp>
#include <warren/io/detail/json/own_fields.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <string>
#include <string_view>
#include <utility>

namespace warren::detail::tiled {

inline constexpr std::string_view json_ending = ".json";
/// Goes before a thing's fields that are neither warren's nor its properties, and before the map's stray fields.
inline constexpr std::string_view field_prefix = "field:";

/// Godot's importer YATI makes a solid body of any rectangle that lacks this property.
inline constexpr std::string_view godot_property = "godot_node_type";

/// Whether nothing in a Tiled map can have that field of the user's as a property of the same name. The map then has
/// it, as `field:PATH:NAME`.
inline bool is_stray(std::string_view path, std::string_view name) {
    const std::string holder = holder_of(path);
    if (path.empty()) {
        return name == "terrain" || name == "things" || name == godot_property || name.starts_with(field_prefix);
    }
    return holder == "locks" || path == "terrain" || path == "terrain.kinds[0]" ||
           (holder == "doors" && name == "width");
}

inline void put_property(JsonArray& list, std::string_view name, std::string_view type, std::string_view json) {
    list.next().print(R"({{"name":{},"type":"{}","value":{}}})", json_string(name), type, json);
}

inline void put_property(JsonArray& list, std::string_view name, const JsonField& value, bool is_taken = false) {
    using Type = JsonField::Type;
    const std::string json = value.json();
    std::string_view type;
    if (value.is(Type::string)) type = "string";
    if (value.is(Type::boolean)) type = "bool";
    if (value.is(Type::integer)) type = "int";
    if (value.is(Type::literal) && json.find_first_of(".e") != std::string::npos) type = "float";
    if (!type.empty() && !is_taken && !name.ends_with(json_ending)) return put_property(list, name, type, json);
    put_property(list, std::string{name} += json_ending, "string", json_string(json));
}

/// 0 where it is missing.
inline double decimal_in(const JsonField& field) {
    constexpr double most = 1e12;
    if (!field) return 0;
    const nlohmann::json number = field.scalar();
    if (number.is_number() && std::abs(number.get<double>()) < most) return number.get<double>();
    field.refuse("is ", field.shown(), " but must be a number of pixels");
    return 0;
}

/// Empty where it is missing.
inline std::string_view text_in(const JsonField& field) { return field ? field.text() : std::string_view{}; }

/// Tiled 1.9 calls it the class, and all others the type.
inline std::string_view class_of(const JsonField& holder) {
    return text_in(holder["class"]).empty() ? text_in(holder["type"]) : holder["class"].text();
}

/// Those of a map, a layer or an object, each as JSON.
class PropertyList {
public:
    explicit PropertyList(const JsonField& holder) {
        const JsonField list = holder["properties"];
        // An object, before Tiled 1.2.
        list.for_each_member(
            [&](std::string_view name, const JsonField& value) { plain_[std::string{name}] = value.json(); });
        if (list.is(JsonField::Type::array)) list.for_each([&](const JsonField& each, Index /*number*/) { add(each); });
        if (const std::string godot{godot_property}; find(godot) == R"("area")") plain_.erase(godot);
    }

    /// Empty if there is none. These two pass over any whose name ends in `.json`.
    [[nodiscard]] std::string find(const std::string& name) const {
        return plain_.contains(name) ? plain_.at(name) : "";
    }
    std::string take(const std::string& name) {
        std::string value = find(name);
        plain_.erase(name);
        return value;
    }

    /// All that were not taken.
    [[nodiscard]] JsonMembers rest() const {
        JsonMembers all = unpacked_;
        all.insert(plain_.begin(), plain_.end());
        return all;
    }

private:
    void add(const JsonField& property) {
        std::string_view name = property["name"].text();
        const JsonField value = property["value"];
        if (!value) return;
        if (name.ends_with(json_ending) && value.is(JsonField::Type::string)) {
            if (JsonTape tape; tape.parse(value.text())) {
                name.remove_suffix(json_ending.size());
                unpacked_[std::string{name}] = tape.json_of(0);
                return;
            }
        }
        const nlohmann::json plain = value.scalar(false);
        const bool is_decimal = plain.is_number() && text_in(property["type"]) == "float";
        plain_[std::string{name}] = is_decimal ? dumped(plain.get<double>()) : value.json();
    }

    JsonMembers plain_;
    JsonMembers unpacked_;
};

}  // namespace warren::detail::tiled
