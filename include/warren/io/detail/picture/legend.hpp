// The key under a picture of a level, which says what each colour and symbol is.
#pragma once

#include <warren/io/detail/picture/signs.hpp>
#include <warren/io/detail/picture/symbols.hpp>

#include <string>
#include <utility>
#include <vector>

namespace warren::detail::picture {

/// A solid thing fills its area, and any other is a disc in the middle of it.
inline void draw_thing(Canvas& canvas, Box area, const Sign& sign) {
    const double size = smaller(area.width(), area.height());
    if (sign.blocks) {
        canvas.use({"solid-thing", mix(sign.colour, colours::rock, 70), Nib::fill, 0.2 * size});
        canvas.box(area.grown(-0.12 * size));
    } else {
        canvas.use({"thing", sign.colour});
        canvas.circle(area.centre(), 0.48 * size);
    }
    canvas.write(area.centre(), std::string{sign.symbol}, {colours::white, 0.72 * size});
}

/// Entries run on like words, in as many lines as they need. It is measured in pixels, and so is legible at any scale.
class Legend {
public:
    Legend() = default;
    Legend(const std::vector<Sign>& signs, double line_width) {
        Spot next{gap, 0};
        for (const Sign& sign : signs) {
            if (entries_.size() == most_entries) break;
            std::string words = printable(sign.name) + (sign.blocks && !sign.is_thing() ? " (blocks)" : "");
            const double room = smaller(widest_font * usual_width(words) * letter_size, longest_words);
            if (next.x > gap && next.x + swatch + gap + room > line_width) next = {gap, next.y + line_height};
            entries_.push_back({sign, std::move(words), next});
            next.x += swatch + 3 * gap + room;
            size_ = {larger(size_.x, next.x), next.y + line_height + gap};
        }
    }

    [[nodiscard]] Spot size() const { return size_; }

    /// Along the foot of the frame.
    void draw(Canvas& canvas, const Frame& frame) const {
        const double pixel = 1 / frame.scale;
        const Spot origin{frame.view.least.x, frame.view.most.y - size_.y * pixel};
        for (const Entry& entry : entries_) {
            const Spot corner = origin + entry.corner * pixel;
            const Box box{corner, corner + Spot{swatch, swatch} * pixel};
            canvas.use({"legend", entry.sign.is_thing() ? colours::room : colours::masonry, Nib::mosaic});
            canvas.box(box.grown(pixel));
            if (entry.sign.is_thing()) {
                draw_thing(canvas, box, entry.sign);
            } else {
                canvas.use({"legend", entry.sign.colour, Nib::mosaic});
                canvas.box(box);
            }
            canvas.write({box.most.x + gap * pixel, box.centre().y}, entry.words,
                         {colours::room, letter_size * pixel, longest_words * pixel, Align::left});
        }
    }

private:
    static constexpr double swatch = 14;
    static constexpr double gap = 6;
    static constexpr double line_height = 22;
    static constexpr double letter_size = 12;
    static constexpr double longest_words = 200;
    /// A viewer that lacks Helvetica may use a wider font.
    static constexpr double widest_font = 1.2;
    /// More kinds than there are symbols could not be told apart.
    static constexpr std::size_t most_entries = 80;

    struct Entry {
        Sign sign;
        std::string words;
        Spot corner;
    };

    std::vector<Entry> entries_;
    Spot size_;
};

}  // namespace warren::detail::picture
