// The 64 bits that decide a map.
#pragma once

#include <warren/core/config.hpp>
#include <warren/core/geometry.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>

namespace warren {
namespace detail {

/// The output function of Steele, Lea and Flood's SplitMix64: a bijection in which each bit flips half of the others.
WARREN_INLINE constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
    return bits ^ bits >> 31U;
}

/// 2^64 divided by the golden ratio: SplitMix64's increment.
inline constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

constexpr std::uint64_t packed(Point point) {
    return std::uint64_t{static_cast<std::uint32_t>(point.x)} << 32U | static_cast<std::uint32_t>(point.y);
}

}  // namespace detail

class Seed {
public:
    constexpr Seed() = default;
    explicit constexpr Seed(std::uint64_t number) : value_(number) {}
    /// Engines often hold a seed in a signed type. -1 is the same seed whatever its width.
    template <std::signed_integral Number>
    explicit constexpr Seed(Number number) : value_(static_cast<std::uint64_t>(number)) {}

    /// The 64-bit FNV-1a hash of the bytes. Letter case and encoding matter, and "7" is not `Seed{7}`.
    [[nodiscard]] static constexpr Seed from_text(std::string_view text) {
        std::uint64_t hash = 0xcbf29ce484222325;
        for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
        return Seed{hash};
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

    /// An independent seed for one purpose, so that drawing more loot moves no wall.
    [[nodiscard]] constexpr Seed child(std::string_view name) const { return child(from_text(name).value_); }
    /// An independent seed for one floor, level or try.
    [[nodiscard]] constexpr Seed child(std::uint64_t number) const {
        return Seed{detail::scramble(draw(0) + detail::scramble(number))};
    }
    /// An independent seed for one room or chunk.
    [[nodiscard]] constexpr Seed child(Point place) const { return child(detail::packed(place)); }

    /// Output number `position` of SplitMix64 started from this seed: random bits that can be had in any order.
    [[nodiscard]] constexpr std::uint64_t draw(std::uint64_t position) const {
        return detail::scramble(value_ + (position + 1) * detail::golden_gamma);
    }

    friend constexpr bool operator==(Seed, Seed) = default;

private:
    std::uint64_t value_ = 0;
};

}  // namespace warren
