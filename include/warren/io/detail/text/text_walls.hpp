// A maze's walls as text: box lines for squares, slashes for hexagons and triangles, braille dots for any other shape.
#pragma once

#include <warren/io/detail/picture/sheet.hpp>
#include <warren/io/detail/picture/square_corners.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace warren::detail::picture {

/// How the plane of a picture falls on characters.
struct Grain {
    enum class Kind : std::uint8_t { lines, slashes, braille };

    Kind kind = Kind::braille;
    /// Characters to a unit, across and down.
    Spot scale = {};
    /// Box lines run through the middle of a character. Slashes end at its corners, and `_` lies on its lower edge.
    Spot shift = {};

    static Grain of(std::optional<CellShape> shape, bool narrow) {
        if (shape == CellShape::square) return {Kind::lines, {narrow ? 2.0 : 4.0, 2}, {0.5, 0.5}};
        if (shape == CellShape::hex || shape == CellShape::triangle) {
            const double slashes = shape == CellShape::hex ? 1 : narrow ? 2 : 3;
            return {Kind::slashes, {slashes / step_of(shape).x, slashes / step_of(shape).y}, {0.01, 0.99}};
        }
        return {Kind::braille, Spot{1, 0.5} * (narrow ? 3 : 4), {0.25, 0.125}};
    }

    [[nodiscard]] Point at(Spot spot) const {
        return {static_cast<std::int32_t>(spot.x * scale.x + shift.x),
                static_cast<std::int32_t>(spot.y * scale.y + shift.y)};
    }
};

/// All that lie in the sheet's band, `pitch` characters apart.
inline void print_square_walls(Sheet& sheet, const MazeView& maze, std::size_t pitch) {
    constexpr Glyph level = glyphs::joint | DoorMask::east_west.bits();
    constexpr Glyph upright = glyphs::joint | DoorMask::north_south.bits();
    const Rect band = sheet.band();
    SquareCorners corners{maze, band.y / 2};
    for (std::int32_t y = band.y / 2 * 2; y < band.bottom(); y += 2) {
        const std::span<const std::uint8_t> arms = corners.next_row();
        if (y >= band.y) {
            Glyph* row = sheet.row(y);
            for (const std::uint8_t bits : arms.first(arms.size() - 1)) {
                row[0] = blend<Glyph>(bits != 0, glyphs::joint | bits, ' ');
                row[1] = row[pitch / 2] = row[pitch - 1] =
                    blend<Glyph>(DoorMask{bits}.has(Direction::east), level, ' ');
                row += pitch;
            }
            row[0] = blend<Glyph>(arms.back() != 0, glyphs::joint | arms.back(), ' ');
        }
        if (y + 1 == band.bottom()) return;
        Glyph* const row = sheet.row(y + 1);
        for (std::size_t x = 0; x < arms.size(); ++x) {
            row[x * pitch] = blend<Glyph>(DoorMask{arms[x]}.has(Direction::south), upright, ' ');
        }
    }
}

/// Calls `visit(Spot)` in the middle of each of that many equal parts of a wall. An arc is taken for a parabola.
template <CallableWith<Spot> Visit>
void sample_wall(const Stroke& wall, std::int64_t parts, Visit visit) {
    const Spot bulge = wall.middle() - (wall.from + wall.to) * 0.5;
    for (std::int64_t part = 0; part < parts; ++part) {
        const double share = (static_cast<double>(part) + 0.5) / static_cast<double>(parts);
        visit(wall.from + (wall.to - wall.from) * share + bulge * (4 * share * (1 - share)));
    }
}

inline void print_in_slashes(Sheet& sheet, const Grain& grain, const Stroke& wall) {
    const Spot run = wall.to - wall.from;
    const Glyph glyph = std::abs(run.y) < 0.01 ? '_' : run.x * run.y > 0 ? '\\' : '/';
    sample_wall(wall, nearest(std::abs(run.x) * grain.scale.x), [&](Spot spot) {
        if (glyph != '_' || sheet.glyph_at(grain.at(spot)) == ' ') sheet.put(grain.at(spot), glyph);
    });
}

inline void print_in_braille(Sheet& sheet, const Grain& grain, const Stroke& wall) {
    const auto put_dot = [&](Spot spot) {
        const Point dot = Grain{grain.kind, {2 * grain.scale.x, 4 * grain.scale.y}, {0.5, 0.5}}.at(spot);
        sheet.put_dot({dot.x / 2, dot.y / 4}, {dot.x % 2, dot.y % 4});
    };
    put_dot(wall.from);
    put_dot(wall.to);
    sample_wall(wall, 1 + nearest(length_of(wall.to - wall.from) * 2 * grain.scale.x), put_dot);
}

}  // namespace warren::detail::picture
