// Godot's values, made from C's and read back.
#pragma once

#include "engine.hpp"

#include <warren/warren.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>

namespace godot {

/// A String, StringName or array outside a Variant. All zeros is an empty one, or an Array that has yet to be set.
template <Type type>
class Bare {
public:
    Bare() = default;
    explicit Bare(const char* text) {
        if (type == Type::string) engine->string_new_with_utf8_chars(this, text);
        if (type == Type::string_name) engine->string_name_new_with_utf8_chars(this, text);
    }
    Bare(const Bare&) = delete;
    Bare& operator=(const Bare&) = delete;
    ~Bare() { engine->variant_get_ptr_destructor(type)(this); }

private:
    [[maybe_unused]] std::array<void*, 2> storage_{};
};

using Name = Bare<Type::string_name>;

/// The type of Variant that an argument must be.
template <class T>
inline constexpr Type type_of = Type::integer;
template <>
inline constexpr Type type_of<bool> = Type::flag;
template <>
inline constexpr Type type_of<std::string> = Type::string;
template <>
inline constexpr Type type_of<warren_point> = Type::vector2i;
template <>
inline constexpr Type type_of<warren_rect> = Type::rect2i;

/// All zeros is null, and a Variant may be moved by copying its bytes.
class Variant {
public:
    Variant() = default;
    Variant(Type type, const void* value) { engine->get_variant_from_type_constructor(type)(this, value); }
    Variant(bool flag) : Variant(Type::flag, &flag) {}
    Variant(std::int64_t integer) : Variant(Type::integer, &integer) {}
    Variant(std::int32_t integer) : Variant(std::int64_t{integer}) {}
    Variant(double number) : Variant(Type::number, &number) {}
    Variant(warren_point point) : Variant(Type::vector2i, &point) {}
    Variant(warren_rect rect) : Variant(Type::rect2i, &rect) {}
    /// Null is the empty text.
    Variant(const char* text)
        : Variant(text == nullptr || *text == '\0' ? Bare<Type::string>{} : Bare<Type::string>{text}) {}
    template <Type type>
    explicit Variant(const Bare<type>& value) : Variant(type, &value) {}
    Variant(Variant&& other) noexcept : storage_(std::exchange(other.storage_, {})) {}
    ~Variant() { engine->variant_destroy(this); }

    /// An empty Array, Dictionary or packed array.
    static Variant empty(Type type) {
        Variant made;
        CallError error;
        engine->variant_construct(type, &made, nullptr, 0, &error);
        return made;
    }

    /// With the values under the keys, in order.
    template <std::size_t count, class... Values>
        requires(sizeof...(Values) == count)
    static Variant dictionary(const std::array<Variant, count>& keys, const Values&... values) {
        Variant made = empty(Type::dictionary);
        const Variant* key = keys.data();
        (made.set(*key++, values), ...);
        return made;
    }

    /// Making a String is slow, so the Dictionaries of a list share their keys.
    static auto keys(std::convertible_to<const char*> auto... names) { return std::array{Variant{names}...}; }

    /// An Array of what `convert` makes of each item.
    template <class Item, std::invocable<const Item&> Convert>
    static Variant array(const Item* first, std::int32_t count, const Convert& convert) {
        Variant made = empty(Type::array);
        if (!made.resize(count)) return made;
        Bare<Type::array> items;  // The same items as `made` has.
        engine->get_variant_to_type_constructor(Type::array)(&items, &made);
        for (std::int32_t number = 0; number < count; ++number) {
            const Variant item = convert(first[number]);
            engine->variant_new_copy(engine->array_operator_index(&items, number), &item);
        }
        return made;
    }

    /// A PackedByteArray or a PackedInt32Array, which is empty for null.
    template <class Item>
    static Variant packed(const Item* first, std::int64_t count) {
        constexpr Type type = sizeof(Item) == 1 ? Type::bytes : Type::integers;
        Bare<type> items;
        if (Variant sized = empty(type); first != nullptr && count > 0 && sized.resize(count)) {
            engine->get_variant_to_type_constructor(type)(&items, &sized);
        } else {
            return sized;
        }
        // Now that `sized` is gone, writing makes no second copy.
        const auto entry =
            sizeof(Item) == 1 ? engine->packed_byte_array_operator_index : engine->packed_int32_array_operator_index;
        std::memcpy(entry(&items, 0), first, static_cast<std::size_t>(count) * sizeof(Item));
        return Variant{items};
    }

    void set(const Variant& key, const Variant& value) {
        bool is_valid = false;
        engine->variant_set(this, &key, &value, &is_valid);
    }

    /// The value of one of Godot's Variants, which has that type. An integer is clamped.
    template <class T>
    static T read(const void* variant) {
        const Engine::Convert convert = engine->get_variant_to_type_constructor(type_of<T>);
        if constexpr (std::same_as<T, std::string>) {
            Bare<Type::string> text;
            convert(&text, variant);
            std::string bytes(static_cast<std::size_t>(engine->string_to_utf8_chars(&text, nullptr, 0)), '\0');
            engine->string_to_utf8_chars(&text, bytes.data(), std::ssize(bytes));
            return bytes;
        } else if constexpr (std::same_as<T, std::int32_t>) {
            return static_cast<T>(std::clamp<std::int64_t>(read<std::int64_t>(variant), INT32_MIN, INT32_MAX));
        } else {
            T value{};
            convert(&value, variant);
            return value;
        }
    }

private:
    /// False if there is not enough memory.
    bool resize(const Variant& count) {
        const Name method{"resize"};
        const void* const argument = &count;
        Variant status;
        CallError error;
        engine->variant_call(this, &method, &argument, 1, &status, &error);
        return read<std::int64_t>(&status) == 0;
    }

    /// As large as one is in a Godot of double precision.
    std::array<std::uint64_t, 5> storage_{};
};

}  // namespace godot
