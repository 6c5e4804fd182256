// The canvas that streams SVG.
#pragma once

#include <warren/io/detail/output.hpp>
#include <warren/io/detail/picture/canvas.hpp>
#include <warren/io/detail/picture/printable.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace warren {

/// An SVG's user units to one cell, room or tile. The map's own origin is at 0,0, and the margin is left of it and
/// above.
inline constexpr std::int32_t svg_units = 100;

namespace detail::picture {

/// Shapes of one pen share a path, in whole units and relative steps. Nothing is kept but the pen's place.
class SvgCanvas final : public Canvas {
public:
    SvgCanvas(Output& out, const Frame& frame, std::string_view title) : out_(&out) {
        out.print(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{} {} {} {}" )",
                  frame.width(), frame.height(), units(frame.view.least.x), units(frame.view.least.y),
                  units(frame.view.width()), units(frame.view.height()));
        out.put(R"(stroke-linecap="round" stroke-linejoin="round" font-family="Helvetica,Arial,sans-serif" )"
                R"(font-weight="bold" text-anchor="middle">)"
                "\n");
        if (!title.empty()) out.print("<title>{}</title>\n", escaped(title));
    }

    void use(const Pen& pen) override {
        if (pen == pen_) return;
        end_element();
        pen_ = pen;
    }

    void move_to(Spot to) override {
        if (open_ == Element::path && steps_ >= steps_a_path) end_element();
        if (open_ != Element::path) begin_path();
        const Step step = step_to(to);
        if (pen_.fills() && steps_ > 0) {
            // Closing a shape takes the pen back to where the shape began.
            command("zm", {at_.x - shape_start_.x, at_.y - shape_start_.y});
        } else if (steps_ == 0 || step.x != 0 || step.y != 0) {
            command("m", {step.x, step.y});
        }
        shape_start_ = at_;
    }

    void line_to(Spot to) override {
        if (steps_ >= 2 * steps_a_path && !pen_.fills()) resume_in_new_path();
        const Step step = step_to(to);
        if (step.y == 0) {
            command("h", {step.x});
        } else if (step.x == 0) {
            command("v", {step.y});
        } else {
            command("l", {step.x, step.y});
        }
    }

    void arc_to(Spot to, double radius) override {
        const Step step = step_to(to);
        const std::int64_t length = magnitude(units(radius));
        command("a", {length, length, 0, 0, radius > 0 ? 1 : 0, step.x, step.y});
    }

    void write(Spot at, std::string_view words, Lettering asked) override {
        const double needed = usual_width(words);
        const Lettering lettering{.colour = asked.colour,
                                  .size = needed * asked.size > asked.width ? asked.width / needed : asked.size,
                                  .align = asked.align};
        if (open_ != Element::words || lettering != lettering_) {
            end_element();
            out_->print(R"(<g fill="{}" font-size="{}"{}>)", code_of(lettering.colour), units(lettering.size),
                        lettering.align == Align::left ? R"( text-anchor="start")" : "");
            open_ = Element::words;
            lettering_ = lettering;
        }
        // Not every viewer knows dominant-baseline, so the baseline is put half a capital's height down.
        out_->print(R"(<text x="{}" y="{}">{}</text>)", units(at.x), units(at.y + 0.36 * lettering.size),
                    escaped(words));
    }

    Result<void> finish() {
        end_element();
        out_->put("</svg>\n");
        return out_->finish();
    }

private:
    enum class Element : std::uint8_t { nothing, path, words };

    struct Step {
        std::int64_t x = 0;
        std::int64_t y = 0;
    };

    /// XML parsers refuse an attribute of 10 MB, and renderers slow down on long paths far sooner.
    static constexpr std::size_t steps_a_path = 4096;

    static std::int64_t units(double cells) { return nearest(cells * svg_units); }

    /// Steps are taken between rounded places, so that rounding never adds up.
    Step step_to(Spot to) {
        const Step from = std::exchange(at_, Step{units(to.x), units(to.y)});
        return {at_.x - from.x, at_.y - from.y};
    }

    WARREN_INLINE void command(std::string_view letters, std::initializer_list<std::int64_t> numbers) {
        constexpr std::size_t longest_number = 21;
        std::array<char, 8 * longest_number> text;
        char* end = text.data() + letters.copy(text.data(), letters.size());
        for (const std::int64_t& number : numbers) {
            if (&number != numbers.begin() && number >= 0) *end++ = ' ';
            end = std::to_chars(end, end + longest_number, number).ptr;
        }
        out_->put({text.data(), static_cast<std::size_t>(end - text.data())});
        ++steps_;
    }

    void begin_path() {
        end_element();
        const std::string colour = code_of(pen_.colour);
        out_->print(R"(<path class="{}" fill="{}")", pen_.name, pen_.fills() ? colour : "none");
        if (pen_.width > 0) out_->print(R"( stroke="{}" stroke-width="{}")", colour, units(pen_.width));
        if (pen_.nib == Nib::square) out_->put(R"( stroke-linecap="square")");
        if (pen_.nib == Nib::mosaic) out_->put(R"( shape-rendering="crispEdges")");
        if (pen_.opacity != 255) out_->print(R"( opacity=".{:02}")", pen_.opacity * 100 / 255);
        out_->put(R"( d=")");
        open_ = Element::path;
        steps_ = 0;
        at_ = {};
    }

    void resume_in_new_path() {
        const Step reached = at_;
        begin_path();
        at_ = reached;
        command("m", {at_.x, at_.y});
    }

    void end_element() {
        if (open_ == Element::path) out_->put(pen_.fills() ? "z\"/>\n" : "\"/>\n");
        if (open_ == Element::words) out_->put("</g>\n");
        open_ = Element::nothing;
    }

    Output* out_;
    Pen pen_;
    Lettering lettering_;
    Element open_ = Element::nothing;
    std::size_t steps_ = 0;
    Step at_;
    Step shape_start_;
};

}  // namespace detail::picture
}  // namespace warren
