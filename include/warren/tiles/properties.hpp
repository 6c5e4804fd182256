// The game's own values, by name.
#pragma once

#include <warren/core/memory.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <variant>

namespace warren {

using PropertyValue = std::variant<bool, std::int64_t, double, String>;

struct Property {
    String name = {};
    PropertyValue value = {};

    friend bool operator==(const Property&, const Property&) = default;
};

/// Such as `{{"health", 12}, {"asleep", true}, {"drops", "gold"}}`. They are kept in the order of their names.
class Properties {
public:
    Properties() = default;
    Properties(std::initializer_list<Property> list) {
        for (const Property& property : list) set(property.name, property.value);
    }

    /// Adds the property, or replaces its value.
    void set(std::string_view name, PropertyValue value) {
        const auto place = list_.begin() + (first_from(name) - begin());
        if (place != list_.end() && place->name == name) {
            place->value = std::move(value);
        } else {
            list_.insert(place, Property{String{name}, std::move(value)});
        }
    }
    void erase(std::string_view name) {
        if (contains(name)) list_.erase(first_from(name));
    }

    /// Null if there is none of that name.
    [[nodiscard]] const PropertyValue* find(std::string_view name) const WARREN_LIFETIMEBOUND {
        const auto place = first_from(name);
        return place != end() && place->name == name ? &place->value : nullptr;
    }
    [[nodiscard]] bool contains(std::string_view name) const { return find(name) != nullptr; }

    /// Each gives `fallback` where the property is missing or of another type. A whole number is a `number` too.
    [[nodiscard]] bool flag(std::string_view name, bool fallback = false) const { return read<bool>(name, fallback); }
    [[nodiscard]] std::int64_t integer(std::string_view name, std::int64_t fallback = 0) const {
        return read<std::int64_t>(name, fallback);
    }
    [[nodiscard]] double number(std::string_view name, double fallback = 0) const {
        return read<double>(name, read<std::int64_t>(name, fallback));
    }
    [[nodiscard]] std::string_view text(std::string_view name, std::string_view fallback = {}) const {
        return read<String>(name, fallback);
    }

    [[nodiscard]] bool empty() const { return list_.empty(); }
    [[nodiscard]] std::size_t size() const { return list_.size(); }
    [[nodiscard]] Vector<Property>::const_iterator begin() const { return list_.begin(); }
    [[nodiscard]] Vector<Property>::const_iterator end() const { return list_.end(); }

    friend bool operator==(const Properties&, const Properties&) = default;

private:
    [[nodiscard]] Vector<Property>::const_iterator first_from(std::string_view name) const {
        return std::partition_point(begin(), end(), [name](const Property& each) { return each.name < name; });
    }

    template <class Stored, std::copyable Value>
    [[nodiscard]] Value read(std::string_view name, Value fallback) const {
        const Stored* stored = std::get_if<Stored>(find(name));
        return stored != nullptr ? static_cast<Value>(*stored) : fallback;
    }

    Vector<Property> list_;
};

}  // namespace warren
