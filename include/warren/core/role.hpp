// What a room is for, in a room map or a tile map.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace warren {

/// What the generator made a room for. The only room of a one-room map is the `start`, and the boss too.
enum class Role : std::uint8_t { normal, start, boss, secret };

[[nodiscard]] constexpr std::string_view name(Role role) {
    constexpr std::array<std::string_view, 4> names{"normal", "start", "boss", "secret"};
    return names[static_cast<std::size_t>(role)];
}

}  // namespace warren
