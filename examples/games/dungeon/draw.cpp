#include <games/dungeon/draw.hpp>
#include <games/dungeon/game.hpp>
#include <games/dungeon/sprites.hpp>

#include <fmt/format.h>

#include <string>

namespace games::dungeon {

void DungeonGame::draw(Canvas& canvas) const {
    const WorldRect stage = around(view().centre(), view().width, view().height - 2 * bar_height);
    draw_room(canvas, stage, crawl_, shown_tile_, time_in_room_);
    draw_captions(canvas);
    draw_sidebar(canvas);
    if (crawl_.is_won()) draw_victory(canvas);
}

void DungeonGame::draw_captions(Canvas& canvas) const {
    const warren::Room& room = crawl_.map().room(crawl_.room());
    const std::string steps = fmt::format("{} {} in", room.distance, room.distance == 1 ? "step" : "steps");
    std::string title = room.role == warren::Role::boss ? "The boss, " + steps : steps;
    if (room.role == warren::Role::start) title = "The start";
    const double middle = view().centre().x;
    canvas.text(title, {middle, bar_height * 0.7}, 3, colour_of(room.role));

    const WorldPoint below{middle, window.height - bar_height * 0.7};
    if (const warren::Index lock = crawl_.rattled_lock(); lock != warren::no_index) {
        canvas.text(fmt::format("Locked. Find the {} key.", key_looks[lock].name), below, 2, key_looks[lock].colour);
    } else if (!crawl_.is_won()) {
        canvas.text("Arrows move. Reach the red boss.", below, 2, colours::mist);
    }
}

void DungeonGame::draw_sidebar(Canvas& canvas) const {
    const WorldRect inside = inset(sidebar(), 16);
    const double right = inside.x + inside.width;
    canvas.fill(sidebar(), colours::panel);
    canvas.text("Map", {inside.x, 28}, 2, colours::paper, Align::left);
    canvas.text(std::to_string(seed_.value()), {right, 28}, seed_.value() > UINT32_MAX ? 1 : 2, colours::mist,
                Align::right);
    const WorldRect map{inside.x, 50, inside.width, window.height - 310};
    draw_minimap(canvas, map, crawl_, mapped_);

    const double coins_y = map.y + map.height + 32;
    canvas.text("Coins", {inside.x, coins_y}, 2, colours::paper, Align::left);
    canvas.text(coins_text(), {right, coins_y}, 3, colours::gold, Align::right);
    const double keys_y = coins_y + 40;
    const auto locks = static_cast<warren::Index>(crawl_.map().locks().size());
    if (locks > 0) canvas.text("Keys", {inside.x, keys_y}, 2, colours::paper, Align::left);
    for (warren::Index lock = 0; lock < locks; ++lock) {
        const Colour colour = key_looks[lock].colour;
        canvas.sprite(sprites::key, around({right + 30 - 52.0 * (locks - lock), keys_y}, 48, 48),
                      crawl_.has_key(lock) ? colour : colours::slate);
    }
    canvas.text("Steps are counted by", {inside.x, window.height - 128}, 2, colours::mist, Align::left);
}

void DungeonGame::draw_victory(Canvas& canvas) const {
    canvas.fill(view(), colours::night.faded(0.5));
    canvas.report(dialog(), "Victory!",
                  {{"Rooms", fmt::format("{}/{}", crawl_.rooms_visited(), mapped_.size()), colours::blue},
                   {"Coins", coins_text(), colours::gold},
                   {"Tiles walked", std::to_string(crawl_.steps()), colours::paper}});
}

std::string DungeonGame::coins_text() const {
    return fmt::format("{}/{}", crawl_.coins(), crawl_.coins() + crawl_.coins_left());
}

}  // namespace games::dungeon
