// The canvas that paints pixels, with stb_truetype's path rasteriser and stb_easy_font's glyphs.
#pragma once

#include <warren/io/detail/picture/canvas.hpp>
#include <warren/io/detail/picture/printable.hpp>
#include <warren/io/detail/stb/truetype.hpp>
#include <warren/io/image.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace warren::detail::picture {

/// Each shape, and each segment of a line, is rasterised within its own bounds, so time follows the ink and not the
/// image. Private members count in pixels.
class PixelCanvas final : public Canvas {
public:
    explicit PixelCanvas(const Frame& frame)
        : frame_(frame),
          image_(Size{static_cast<std::int32_t>(frame.width()), static_cast<std::int32_t>(frame.height())}) {}

    void use(const Pen& pen) override {
        end_shape();
        pen_ = pen;
    }

    void move_to(Spot to) override {
        end_shape();
        at_ = in_pixels(to);
        if (pen_.fills()) shape_.push_back(at_);
    }

    void line_to(Spot to) override { advance(in_pixels(to)); }

    void arc_to(Spot to, double radius) override {
        const Spot end = in_pixels(to);
        const Spot chord = end - at_;
        const double half = length_of(chord) / 2;
        if (half == 0) return;
        const double reach = larger(std::abs(radius) * frame_.scale, half);
        const double turn = radius > 0 ? 1 : -1;
        const Spot centre =
            at_ + chord * 0.5 + right_of(chord) * (turn * std::sqrt(reach * reach - half * half) / (2 * half));
        const Spot spoke = at_ - centre;
        const double angle = 2 * std::asin(half / reach);
        const int pieces = pieces_of(angle, reach);
        for (int piece = 1; piece < pieces; ++piece) advance(centre + turned(spoke, turn * angle * piece / pieces));
        advance(end);
    }

    void write(Spot at, std::string_view words, Lettering lettering) override {
        use({.colour = lettering.colour});
        // A capital is 7 dots high. Whole pixels keep the dots sharp, and less than one cannot be read.
        double dot = std::floor(lettering.size * frame_.scale / 10 + 0.35);
        if (dot < 1) return;
        const double room = lettering.width * frame_.scale;
        std::string text = shortened(printable(words, Alphabet::ascii), room / least_squeeze);
        if (text.empty()) return;
        const double dots = dots_across(text);
        dot = std::clamp(std::floor(room / dots), 1.0, dot);
        const double across = smaller(dot, room / dots);
        const Spot corner = in_pixels(at) - Spot{lettering.align == Align::left ? 0 : dots / 2 * across, 3.5 * dot};
        Spot origin{std::round(corner.x), std::round(corner.y)};
        for (const char letter : text) {
            std::array<char, 2> glyph{letter, '\0'};
            std::array<std::array<float, 16>, 32> quads{};  // Four corners each: x, y, z and a colour.
            const int count = stb::stb_easy_font_print(0, 0, glyph.data(), nullptr, quads.data(), sizeof(quads));
            for (const auto& quad : std::span{quads}.first(static_cast<std::size_t>(count))) {
                const auto point = [&](std::size_t n) {
                    return origin + Spot{quad[4 * n] * across, quad[4 * n + 1] * dot};
                };
                paint(std::array{point(0), point(1), point(2), point(3)});
            }
            origin.x += stb::stb_easy_font_width(glyph.data()) * across;
        }
    }

    [[nodiscard]] Image finish() {
        end_shape();
        return std::move(image_);
    }

private:
    /// Letters that are narrowed any further run together.
    static constexpr double least_squeeze = 0.75;

    static double dots_across(std::string text) { return larger(stb::stb_easy_font_width(text.data()) - 1, 1); }

    /// The text, or as much of it as fits in that many dots with two full stops after it.
    static std::string shortened(const std::string& text, double most) {
        if (dots_across(text) <= most) return text;
        std::size_t kept = 0;
        for (double used = dots_across(".."); (used += dots_across({text[kept]}) + 1) <= most;) ++kept;
        return kept == 0 ? "" : text.substr(0, kept) + "..";
    }

    [[nodiscard]] Spot in_pixels(Spot spot) const { return (spot - frame_.view.least) * frame_.scale; }

    static Spot turned(Spot spoke, double angle) { return spoke * std::cos(angle) + right_of(spoke) * std::sin(angle); }

    /// How many chords stay within a tenth of a pixel of an arc.
    static int pieces_of(double angle, double radius) { return 1 + static_cast<int>(angle * std::sqrt(radius / 0.8)); }

    void advance(Spot to) {
        if (pen_.width > 0) stroke(at_, to);
        if (pen_.fills()) shape_.push_back(to);
        at_ = to;
    }

    void end_shape() {
        if (shape_.empty()) return;
        advance(shape_.front());
        paint(shape_);
        shape_.clear();
    }

    void stroke(Spot from, Spot to) {
        const double radius = pen_.width * frame_.scale / 2;
        const double length = length_of(to - from);
        const Spot ahead = length > 0 ? (to - from) * (radius / length) : Spot{radius, 0};
        const Spot aside = right_of(ahead);
        if (pen_.nib == Nib::square) {
            if (from.x == to.x || from.y == to.y) return paint_level_or_upright(Box{from, from}.holding(to));
            paint(std::array{from - ahead - aside, to + ahead - aside, to + ahead + aside, from - ahead + aside});
            return;
        }
        const auto pieces = static_cast<Index>(pieces_of(std::numbers::pi, radius)) + 1;
        capsule_.resize(2 * (std::size_t{pieces} + 1));
        for (Index piece = 0; piece <= pieces; ++piece) {
            const Spot spoke = turned(aside, std::numbers::pi * piece / pieces);
            capsule_[piece] = from + spoke;
            capsule_[pieces + 1 + piece] = to - spoke;
        }
        paint(capsule_);
    }

    /// On whole pixels, since a thin wall that straddled two would be grey.
    void paint_level_or_upright(Box line) {
        const auto width = static_cast<std::int32_t>(larger(nearest(pen_.width * frame_.scale), std::int64_t{1}));
        const auto first_pixel = [&](double middle, std::int32_t pixels) {
            const auto first = static_cast<std::int32_t>(std::floor(middle - width / 2.0 + 0.5 + 1e-6));
            // A thin line on the image's far edge would be lost, and so moves in if that leaves the last cell a pixel.
            return first == pixels && frame_.scale > 2 ? first - 1 : first;
        };
        const auto end_at = [&](Spot end) {
            return Rect{first_pixel(end.x, image_.size().width), first_pixel(end.y, image_.size().height), width,
                        width};
        };
        const Rect shown = end_at(line.least).united(end_at(line.most)).clipped(Rect::at({}, image_.size()));
        if (pen_.opacity == 255) return image_.fill(shown, pen_.colour);
        for_each_point(shown, [&](Point at) { image_[at] = mix(image_[at], pen_.colour, pen_.opacity); });
    }

    void paint(std::span<const Spot> polygon) {
        Box around{polygon[0], polygon[0]};
        for (const Spot corner : polygon) around = around.holding(corner);
        around = around.grown(-1e-6);  // So that rounding does not reach into the next pixel.
        const Point first{static_cast<std::int32_t>(std::floor(around.least.x)),
                          static_cast<std::int32_t>(std::floor(around.least.y))};
        const Rect area{first.x, first.y, static_cast<std::int32_t>(std::ceil(around.most.x)) - first.x,
                        static_cast<std::int32_t>(std::ceil(around.most.y)) - first.y};
        const Rect shown = area.clipped(Rect::at({}, image_.size()));
        if (shown.empty()) return;
        if (pen_.opacity == 255 && is_exactly(polygon, area)) return image_.fill(shown, pen_.colour);
        cover(polygon, area);
        blend_in(area, shown);
    }

    /// Most of a tile map's ink is boxes of whole pixels, which need no rasteriser.
    static bool is_exactly(std::span<const Spot> polygon, Rect area) {
        double twice_inside = 0;
        for (Spot last = polygon.back(); const Spot corner : polygon) {
            twice_inside += dot(right_of(std::exchange(last, corner)), corner);
        }
        return std::abs(twice_inside) / 2 > static_cast<double>(area.size().area()) - 0.001;
    }

    /// Leaves in `coverage_` how much of each pixel of `area` the polygon covers.
    void cover(std::span<const Spot> polygon, Rect area) {
        // stb's corners are 16-bit, so each axis gets as many binary places as its length leaves.
        const auto steps_a_pixel = [](std::int32_t pixels) {
            return static_cast<float>(std::bit_floor(larger(32'767U / static_cast<unsigned>(pixels), 1U)));
        };
        const float across = steps_a_pixel(area.width);
        const float down = steps_a_pixel(area.height);
        vertices_.clear();
        for (const Spot corner : polygon) {
            stb::stbtt_vertex vertex{};
            vertex.type = vertices_.empty() ? stb::STBTT_vmove : stb::STBTT_vline;
            vertex.x = static_cast<std::int16_t>(nearest((corner.x - area.x) * across));
            vertex.y = static_cast<std::int16_t>(nearest((corner.y - area.y) * down));
            vertices_.push_back(vertex);
        }
        coverage_.resize(static_cast<std::size_t>(area.size().area()));
        stb::stbtt__bitmap bitmap{area.width, area.height, area.width, coverage_.data()};
        stb::stbtt_Rasterize(&bitmap, 1, vertices_.data(), static_cast<int>(vertices_.size()), 1 / across, 1 / down, 0,
                             0, 0, 0, 0, nullptr);
    }

    void blend_in(Rect area, Rect shown) {
        const GridView<const std::uint8_t> coverage{coverage_.data(), area.size()};
        const GridView<Colour> pixels = image_.view();
        const Pen pen = pen_;
        for (std::int32_t y = shown.y; y < shown.bottom(); ++y) {
            for (std::int32_t x = shown.x; x < shown.right(); ++x) {
                unsigned share = coverage[Point{x, y} - area.origin()];
                // Up to six cells meet in a pixel, so one of them has a sixth of it.
                if (pen.nib == Nib::mosaic) share = share >= 255 / 6 ? 255 : 0;
                share = share * pen.opacity / 255;
                Colour& pixel = pixels[Point{x, y}];
                pixel = share == 255 ? pen.colour : mix(pixel, pen.colour, share);
            }
        }
    }

    Frame frame_;
    Image image_;
    Pen pen_;
    Spot at_;
    std::vector<Spot> shape_;
    std::vector<Spot> capsule_;
    std::vector<stb::stbtt_vertex> vertices_;
    std::vector<std::uint8_t> coverage_;
};

}  // namespace warren::detail::picture
