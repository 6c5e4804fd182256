// A random order of all 32-bit numbers that takes no memory.
#pragma once

#include <warren/core/config.hpp>
#include <warren/core/seed.hpp>

#include <cstdint>

namespace warren::detail {

/// Three multiplications by odd numbers, with the seed added and the halves mixed between them. Each step can be
/// undone, so no two numbers share a turn, and a turn tells its number.
class Permutation {
public:
    explicit constexpr Permutation(Seed seed)
        : first_key_(static_cast<std::uint32_t>(seed.draw(0))), second_key_(static_cast<std::uint32_t>(seed.draw(1))) {}

    [[nodiscard]] WARREN_INLINE constexpr std::uint32_t turn_of(std::uint32_t number) const {
        return folded(folded(number * 0x9e3779b9U + first_key_) * 0x7feb352dU + second_key_) * 0x846ca68bU;
    }

    /// Its factors are the inverses of those above, modulo 2^32.
    [[nodiscard]] WARREN_INLINE constexpr std::uint32_t number_at(std::uint32_t turn) const {
        return (folded((folded(turn * 0x43021123U) - second_key_) * 0x1d69e2a5U) - first_key_) * 0x144cbc89U;
    }

private:
    /// Its own inverse.
    static constexpr std::uint32_t folded(std::uint32_t bits) { return bits ^ bits >> 16U; }

    std::uint32_t first_key_;
    std::uint32_t second_key_;
};

}  // namespace warren::detail
