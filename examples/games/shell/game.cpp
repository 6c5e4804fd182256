#include <games/shell/game.hpp>

#include <fmt/format.h>

#include <cmath>

namespace games {

std::string clock_text(std::int64_t milliseconds) {
    return fmt::format("{}:{:02}.{}", milliseconds / 60'000, milliseconds / 1000 % 60, milliseconds / 100 % 10);
}

WorldPoint glide(WorldPoint shown, warren::Point target, std::int64_t milliseconds) {
    const double left = std::exp(static_cast<double>(-milliseconds) / 40);
    return {target.x + (shown.x - target.x) * left, target.y + (shown.y - target.y) * left};
}

}  // namespace games
