#include <games/mines/game.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace games::mines {
namespace {

constexpr std::array<std::string_view, 11> mine{"     #     ",  //
                                                " #  ###  # ",  //
                                                "  #######  ",  //
                                                "  #oo####  ",  //
                                                " ##oo##### ",  //
                                                "###########",  //
                                                " ########- ",  //
                                                "  ######-  ",  //
                                                "  ###----  ",  //
                                                " #  ---  - ",  //
                                                "     -     "};

constexpr std::array<std::string_view, 11> flag{"   o##     ",  //
                                                "   o####   ",  //
                                                "   o###### ",  //
                                                "   o#####- ",  //
                                                "   o##--   ",  //
                                                "   o--     ",  //
                                                "   o       ",  //
                                                "   o       ",  //
                                                "   o       ",  //
                                                "  xxx      ",  //
                                                " xxxxx     "};

constexpr std::array<Colour, 8> number_colours{colours::blue, colours::green,       colours::red,   colours::violet,
                                               colours::gold, Colour{90, 220, 220}, colours::paper, colours::mist};

}  // namespace

void MinesGame::draw(Canvas& canvas) const {
    const warren::Layout squares = layout();
    const bool has_won = board_.state() == State::won;
    const Colour outcome = has_won ? colours::green : colours::red;
    const WorldRect whole = squares.to_world(warren::Rect::at({}, board_.options().size));
    canvas.fill(inset(whole, -6), board_.is_over() ? outcome : colours::slate);
    canvas.fill(inset(whole, -3), colours::night);
    for_each_point(board_.options().size, [&](warren::Point square) {
        draw_square(canvas, squares.to_world(warren::Rect::at(square, {1, 1})), square);
    });

    canvas.fill({0, 0, window.width, bar_height}, colours::panel);
    canvas.sprite(mine, around({34, bar_height / 2}, 33, 33), colours::mist);
    canvas.text(std::to_string(board_.mines_left()), {64, bar_height / 2}, 3, colours::paper, Align::left);
    canvas.text(clock_text(board_.milliseconds()), {window.width - 18, bar_height / 2}, 3, colours::gold, Align::right);

    const WorldRect footer{0, window.height - bar_height, window.width, bar_height};
    canvas.fill(footer, board_.is_over() ? outcome : colours::panel);
    if (board_.is_over()) {
        const std::string verdict =
            has_won ? fmt::format("Cleared in {}!", clock_text(board_.milliseconds())) : "Boom!";
        canvas.text(verdict + " N plays again", footer.centre(), 3, colours::night);
    } else {
        canvas.text("Click or Space uncovers. Right click or F flags.", footer.centre(), 2, colours::mist);
    }
}

void MinesGame::draw_square(Canvas& canvas, WorldRect area, warren::Point square) const {
    const Square seen = board_.squares()[square];
    const bool has_mine = board_.has_mine(square);
    const bool is_lost = board_.state() == State::lost;
    const double glow = square == cursor_ && !board_.is_over() ? 0.2 : 0;
    const WorldRect face = inset(area, area.width > 12 ? 1 : 0.5);
    const WorldRect picture = inset(area, area.width / 6);
    const double scale = std::max(std::floor(area.width / 11), std::min(area.width / 9, 1.0));

    if (seen == Square::flagged || (seen == Square::covered && !(is_lost && has_mine))) {
        const Colour cover = colours::slate.toward(colours::blue, (square.x + square.y) % 2 == 0 ? 0.2 : 0.27);
        canvas.block(face, cover.toward(colours::paper, glow), std::ceil(area.width / 14));
        if (seen != Square::flagged) return;
        if (is_lost && !has_mine) return canvas.text("X", area.centre(), scale, colours::gold);
        canvas.sprite(flag, picture, board_.state() == State::won ? colours::green : colours::red);
        return;
    }
    const bool went_off = has_mine && seen == Square::uncovered;
    canvas.fill(face, went_off ? colours::red : colours::panel.toward(colours::paper, glow / 2));
    if (has_mine) {
        canvas.sprite(mine, picture, went_off ? colours::night : colours::mist);
    } else if (const std::int32_t count = board_.mines_nearby(square); count > 0) {
        canvas.text(std::to_string(count), area.centre(), scale, number_colours[static_cast<std::size_t>(count - 1)]);
    }
}

}  // namespace games::mines
