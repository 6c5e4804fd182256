// The colours of every picture.
#pragma once

#include <warren/core/numbers.hpp>

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <string>

namespace warren {

/// One sRGB pixel.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From 0xRRGGBB.
    [[nodiscard]] static constexpr Colour hex(std::uint32_t bits) {
        return {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                static_cast<std::uint8_t>(bits)};
    }

    friend constexpr bool operator==(Colour, Colour) = default;
};

namespace detail::picture {

/// `share`, 0 to 255, is how much of `over` there is.
constexpr Colour mix(Colour under, Colour over, unsigned share) {
    const auto channel = [share](unsigned a, unsigned b) {
        return static_cast<std::uint8_t>((a * (255 - share) + b * share + 127) / 255);
    };
    return {channel(under.red, over.red), channel(under.green, over.green), channel(under.blue, over.blue)};
}

inline std::string code_of(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

namespace colours {
inline constexpr Colour white = Colour::hex(0xffffff);
inline constexpr Colour start = Colour::hex(0x1f9d55);
inline constexpr Colour goal = Colour::hex(0xdc3545);
inline constexpr Colour route = Colour::hex(0x2f7de1);
inline constexpr Colour mark = Colour::hex(0xf59f00);
inline constexpr Colour secret = Colour::hex(0x8b6fd6);
inline constexpr Colour door = Colour::hex(0xb4692c);
inline constexpr Colour rock = Colour::hex(0x222a36);
inline constexpr Colour masonry = Colour::hex(0x4b586c);
inline constexpr Colour corridor = Colour::hex(0xd5cab0);
inline constexpr Colour room = Colour::hex(0xf7f1e1);
}  // namespace colours

/// Tells locks, labels and the two ends of a passage apart. None is near the green of the start or the red of the goal.
constexpr Colour accent(Index number) {
    constexpr std::array<std::uint32_t, 6> accents{0xd98a00, 0x0e9bb0, 0xc2409c, 0x5f5bd7, 0x8a6a3b, 0x5c7f99};
    return Colour::hex(accents[number % accents.size()]);
}

/// A heat map's shades are 1 to `shade_count`; 0 is a place that was not reached.
inline constexpr unsigned shade_count = 40;

using Ramp = std::array<std::uint32_t, 6>;

/// From pale yellow to violet under dark walls, and from night blue to amber under light ones.
inline constexpr Ramp pale_ramp{0xfff8d9, 0xfedc94, 0xfbb283, 0xee8d9b, 0xc47fc0, 0x8a7fd4};
inline constexpr Ramp deep_ramp{0x16283f, 0x2a3470, 0x54348a, 0x86347f, 0xad4260, 0xb8662e};

constexpr Colour heat_colour(unsigned shade, const Ramp& stops = pale_ramp) {
    const unsigned along = (shade - 1) * 5 * 255 / (shade_count - 1);
    const unsigned stop = smaller(along / 255, 4U);
    return mix(Colour::hex(stops[stop]), Colour::hex(stops[stop + 1]), along - stop * 255);
}

/// The colours that change with `PictureOptions::dark`.
struct Theme {
    Colour paper;
    Colour ink;

    Colour floor;
    Ramp ramp;

    [[nodiscard]] constexpr Colour heat(unsigned shade) const { return heat_colour(shade, ramp); }
};

constexpr Theme theme_of(bool dark) {
    if (dark) return {Colour::hex(0x151a22), Colour::hex(0xdde3ec), Colour::hex(0x2a3342), deep_ramp};
    return {colours::white, colours::rock, colours::room, pale_ramp};
}

}  // namespace detail::picture
}  // namespace warren
