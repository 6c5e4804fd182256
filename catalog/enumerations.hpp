// The library's enums that more than one entry takes.
#pragma once

#include "codec.hpp"

#include <warren/core/role.hpp>
#include <warren/rooms/room_shape.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace catalog {

template <>
struct Enumeration<warren::Role> {
    static constexpr std::string_view name = "warren::Role";
    static std::vector<Choice> choices() {
        return {{"normal", "Any other room"},
                {"start", "The first room"},
                {"boss", "The last room"},
                {"secret", "A hidden room"}};
    }
};

template <>
struct Enumeration<warren::RoomShape> {
    static constexpr std::string_view name = "warren::RoomShape";
    /// A shape's number has a bit for each cell of a block of four.
    static std::vector<Choice> choices() {
        std::vector<Choice> all;
        for (std::uint8_t cells = 0; cells < 16; ++cells)
            all.push_back({dashed(warren::name(warren::RoomShape{cells})), ""});
        return all;
    }
};

}  // namespace catalog
