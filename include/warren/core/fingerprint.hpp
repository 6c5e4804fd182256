// A 64-bit hash that is the same on every platform.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/seed.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace warren {

template <class T>
concept WholeNumber = std::integral<T> || std::is_enum_v<T>;

/// Tells apart values that differ by accident, not by an attacker's design. The order of the values counts.
class Fingerprint {
public:
    /// Only the number's value counts, not the width of its type. A `char` is from 0 to 255 on every platform.
    template <WholeNumber Number>
    constexpr void add(Number number) {
        using Portable = std::conditional_t<std::same_as<Number, char>, unsigned char, Number>;
        state_ =
            detail::scramble(state_ + detail::golden_gamma + static_cast<std::uint64_t>(static_cast<Portable>(number)));
    }
    constexpr void add(Point point) { add(detail::packed(point)); }
    constexpr void add(Rect rect) {
        add(rect.origin());
        add(Point{rect.width, rect.height});
    }

    /// The count, then the numbers, packed 64 bits at a time.
    template <WholeNumber Number>
    constexpr void add(std::span<const Number> numbers) {
        constexpr unsigned per_word = 8 / sizeof(Number);
        constexpr std::uint64_t own_bits = UINT64_MAX >> (64 - 64 / per_word);  // A negative number sets all the rest.
        add(numbers.size());
        for (; numbers.size() >= per_word; numbers = numbers.subspan(per_word)) {
            std::uint64_t word = 0;
            detail::unrolled<per_word>([&](auto each) {
                word |= (static_cast<std::uint64_t>(numbers[each]) & own_bits) << (64 / per_word * each);
            });
            add(word);
        }
        for (const Number number : numbers) add(number);
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

/// A map's fingerprint with the names of its rooms' roles, by room id, where those lie beside the map: as
/// `assign_roles<std::string>` gives them, or in `Metadata::role_names`. With no name it is the map's own.
template <class Map, class Names>
    requires requires(const Map& map, const Names& roles) {
        fingerprint(map);
        std::span<const char>{roles[0].data(), roles[0].size()};
    }
[[nodiscard]] std::uint64_t fingerprint(const Map& map, const Names& roles) {
    std::uint64_t value = fingerprint(map);
    for (std::size_t id = 0; id < roles.size(); ++id) {
        if (roles[id].empty()) continue;
        Fingerprint hash;
        hash.add(value);
        hash.add(id);
        hash.add(std::span<const char>{roles[id].data(), roles[id].size()});
        value = hash.value();
    }
    return value;
}

}  // namespace warren
