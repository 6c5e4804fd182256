// The grid of characters on which text pictures are drawn, one band of rows at a time.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/io/colour.hpp>
#include <warren/io/detail/output.hpp>
#include <warren/io/detail/picture/printable.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace warren {

/// The most characters in a line of a text picture, and in all of it.
inline constexpr std::int64_t max_text_columns = std::int64_t{1} << 22U;
inline constexpr std::int64_t max_text_characters = std::int64_t{1} << 33U;

namespace detail::picture {

/// ASCII, then 16 joints of walls by the DoorMask of their arms, then the symbols below.
using Glyph = std::uint8_t;

namespace glyphs {
inline constexpr Glyph joint = 128;
/// Four in the order of Direction: a wall with a door that way.
inline constexpr Glyph doorway = 144;
inline constexpr Glyph door_down = 148, door_across = 149, dot = 150, up = 151, down = 152, up_and_down = 153,
                       dashes_down = 154, dashes_across = 155, rock = 156, braille = 157;
inline constexpr std::string_view beyond_ascii = "·╵╶└╷│┌├╴┘─┴┐┤┬┼╨╞╥╡║═•▲▼◆╎╌░⠀";
}  // namespace glyphs

/// Colours are numbers in the terminal's palette of 256, with 0 for its own.
struct Style {
    std::uint8_t ink = 0;
    std::uint8_t ground = 0;

    friend constexpr bool operator==(Style, Style) = default;
};

/// The nearest colour of the terminal's 6x6x6 cube, whose levels are 0, 95, 135, 175, 215 and 255.
constexpr std::uint8_t on_terminal(Colour colour) {
    const auto level = [](int value) { return value < 48 ? 0 : larger((value - 35) / 40, 1); };
    return static_cast<std::uint8_t>(16 + 36 * level(colour.red) + 6 * level(colour.green) + level(colour.blue));
}

/// Drawing outside the current band is ignored, so a caller may draw whatever could touch it.
class Sheet {
public:
    Sheet(Output& out, bool colour) : out_(&out), colour_(colour) {}

    /// Calls `draw` once for each band, from the top, and writes it.
    template <std::invocable Draw>
    Result<void> print(std::string_view title, std::int64_t width, std::int64_t height, Draw&& draw,
                       std::string_view footer = {}) {
        if (width > max_text_columns || height > INT32_MAX || width * height > max_text_characters) {
            return make_error(ErrorCode::too_large, "picture: the text would be ", width, "x", height,
                              " characters; the limit is ", max_text_characters, " in all and ", max_text_columns,
                              " a line");
        }
        if (!title.empty()) out_->print("{}\n", printable(title));
        const std::int64_t rows = larger(band_glyphs / width, std::int64_t{4});
        for (std::int64_t top = 0; top < height; top += rows) {
            band_ = {0, static_cast<std::int32_t>(top), static_cast<std::int32_t>(width),
                     static_cast<std::int32_t>(smaller(rows, height - top))};
            glyphs_.assign(static_cast<std::size_t>(band_.size().area()), ' ');
            dots_.clear();
            if (colour_) styles_.assign(glyphs_.size(), {});
            draw();
            for (std::int32_t y = band_.y; y < band_.bottom(); ++y) write_row(y);
        }
        out_->put(footer);
        return out_->finish();
    }

    [[nodiscard]] Rect band() const { return band_; }
    [[nodiscard]] bool has_colour() const { return colour_; }
    /// A row of the band, for loops that fill it whole.
    [[nodiscard]] Glyph* row(std::int32_t y) { return &glyphs_[place({0, y})]; }

    /// A space outside the band.
    [[nodiscard]] Glyph glyph_at(Point at) const { return band_.contains(at) ? glyphs_[place(at)] : Glyph{' '}; }

    void put(Point at, Glyph glyph) {
        if (band_.contains(at)) glyphs_[place(at)] = glyph;
    }
    void put(Point at, Glyph glyph, Colour ink) {
        put(at, glyph);
        if (colour_ && band_.contains(at)) styles_[place(at)].ink = on_terminal(ink);
    }

    /// One dot of a braille character, which has two across and four down. It covers no other character.
    void put_dot(Point at, Point dot) {
        if (!band_.contains(at) || (glyph_at(at) != ' ' && glyph_at(at) != glyphs::braille)) return;
        dots_.resize(glyphs_.size());
        dots_[place(at)] |= static_cast<std::uint8_t>(1 << (dot.y < 3 ? 3 * dot.x + dot.y : 6 + dot.x));
        put(at, glyphs::braille);
    }

    /// ASCII, centred on `at`.
    void write(Point at, std::string_view words) {
        at.x -= static_cast<std::int32_t>(words.size() / 2);
        for (const char letter : words) put({at.x++, at.y}, static_cast<Glyph>(letter));
    }

    void tint(Rect area, Colour ink) {
        restyle(area, [&](Style& style) { style.ink = on_terminal(ink); });
    }

    /// Letters on it turn dark, unless they have a colour of their own.
    void shade(Rect area, Colour ground) {
        restyle(area, [&](Style& style) {
            style = {style.ink == 0 ? on_terminal({}) : style.ink, on_terminal(ground)};
        });
    }

    /// A level or upright wall, which joins those that it meets.
    void wall(Point from, Point to) {
        const Direction way = from.y == to.y ? Direction::east : Direction::south;
        if (to.x < from.x || to.y < from.y) std::swap(from, to);
        for (; from.x < to.x || from.y < to.y; from = from + way) {
            add_arm(from, way);
            add_arm(from + way, opposite(way));
        }
    }

private:
    static constexpr std::int64_t band_glyphs = 1 << 19;

    /// UTF-8, padded so that every glyph is copied alike.
    struct Bytes {
        std::array<char, 3> text{};
        std::uint8_t length = 0;
    };

    static constexpr std::array<Bytes, 256> spellings() {
        std::array<Bytes, 256> all{};
        std::size_t glyph = 0;
        for (; glyph < glyphs::joint; ++glyph) all[glyph] = {{static_cast<char>(glyph)}, 1};
        --glyph;
        for (const char byte : glyphs::beyond_ascii) {
            if (static_cast<std::uint8_t>(byte) >= 0xc0) ++glyph;
            all[glyph].text[all[glyph].length++] = byte;
        }
        return all;
    }

    [[nodiscard]] std::size_t place(Point at) const {
        return static_cast<std::size_t>(at.y - band_.y) * static_cast<std::size_t>(band_.width) +
               static_cast<std::size_t>(at.x);
    }

    void add_arm(Point at, Direction arm) {
        if (!band_.contains(at)) return;
        Glyph& glyph = glyphs_[place(at)];
        glyph = static_cast<Glyph>((glyph >> 4U == glyphs::joint >> 4U ? glyph : glyphs::joint) | DoorMask{arm}.bits());
    }

    template <CallableWith<Style&> Change>
    void restyle(Rect area, Change&& change) {
        if (!colour_) return;
        for_each_point(area, [&](Point at) {
            if (band_.contains(at)) change(styles_[place(at)]);
        });
    }

    void write_glyphs(std::size_t first, std::size_t last) {
        static constexpr std::array<Bytes, 256> spelled = spellings();
        line_.resize(larger(line_.size(), sizeof(Bytes) * (last - first)));
        char* end = line_.data();
        const std::uint8_t* const dots = dots_.data();
        for (const Glyph glyph : std::span{glyphs_}.subspan(first, last - first)) {
            std::memcpy(end, &spelled[glyph], sizeof(Bytes));
            if (glyph == glyphs::braille) {
                end[1] = static_cast<char>(end[1] | dots[first] >> 6U);
                end[2] = static_cast<char>(end[2] | (dots[first] & 63));
            }
            ++first;
            end += spelled[glyph].length;
        }
        out_->put({line_.data(), static_cast<std::size_t>(end - line_.data())});
    }

    void write_row(std::int32_t y) {
        std::size_t first = place({0, y});
        std::size_t last = place({band_.width, y});
        while (last > first && glyphs_[last - 1] == ' ' && (!colour_ || styles_[last - 1].ground == 0)) --last;
        while (first < last) {
            const Style style = colour_ ? styles_[first] : Style{};
            std::size_t end = colour_ ? first : last;
            while (end < last && styles_[end] == style) ++end;
            if (style.ink != 0) out_->print("\x1b[38;5;{}m", style.ink);
            if (style.ground != 0) out_->print("\x1b[48;5;{}m", style.ground);
            write_glyphs(first, end);
            if (style != Style{}) out_->put("\x1b[0m");
            first = end;
        }
        out_->put('\n');
    }

    Output* out_;
    bool colour_;
    Rect band_;
    std::vector<Glyph> glyphs_;
    std::vector<std::uint8_t> dots_;  // Empty in a band with no braille.
    std::vector<Style> styles_;
    std::vector<char> line_;
};

}  // namespace detail::picture
}  // namespace warren
