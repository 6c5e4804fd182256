#include "destination.hpp"
#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <sstream>
#include <thread>

namespace cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds frame_time{33};
constexpr double usual_seconds = 5;
constexpr double slowest_usual_speed = 8;

/// Draws as many lines as the terminal holds, and puts the cursor back on the first. Long lines are cut, not wrapped.
/// Every mode is restored in the same write, so Ctrl-C leaves the terminal as it was.
void show(std::string_view frame) {
    std::string screen = "\x1b[?25l\x1b[?7l";
    int lines = 0;
    for (const int most = terminal_size().height - 1; !frame.empty() && lines < most; ++lines) {
        const std::string_view line = frame.substr(0, frame.find('\n'));
        screen += fmt::format("\x1b[2K{}\n", line);
        frame.remove_prefix(std::min(line.size() + 1, frame.size()));
    }
    fmt::print("{}\x1b[J{}\x1b[?7h\x1b[?25h", screen, lines == 0 ? "" : fmt::format("\x1b[{}A", lines));
    std::fflush(stdout);
}

}  // namespace

warren::Result<void> animate(catalog::Replay& replay, const catalog::Style& style, std::int32_t speed) {
    if (!is_terminal(stdout)) {
        fmt::print(stderr, "note: --animate plays only on a terminal\n");
        return {};
    }
    catalog::Style as_text = style;
    as_text.format = &catalog::formats().front();
    as_text.picture.colour = wants_colour();
    as_text.picture.columns = terminal_size().width;

    const auto length = static_cast<double>(replay.length());
    const double rate = speed > 0 ? speed : std::max(length / usual_seconds, slowest_usual_speed);
    warren::Result<void> drawn;
    const Clock::time_point began = Clock::now();
    for (Clock::time_point now = began; drawn; now = Clock::now()) {
        const double position = rate * std::chrono::duration<double>{now - began}.count();
        if (position >= length) break;
        std::ostringstream frame;
        drawn = replay.write_frame(frame, static_cast<std::size_t>(position), as_text);
        show(frame.str());
        std::this_thread::sleep_until(now + frame_time);
    }
    show("");
    return drawn;
}

}  // namespace cli
