#include <games/shell/shell.hpp>

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <optional>
#include <string_view>

namespace games {
namespace {

std::optional<warren::Direction> direction_of(SDL_Keycode key) {
    switch (key) {
        case SDLK_UP:
        case SDLK_w: return warren::Direction::north;
        case SDLK_RIGHT:
        case SDLK_d: return warren::Direction::east;
        case SDLK_DOWN:
        case SDLK_s: return warren::Direction::south;
        case SDLK_LEFT:
        case SDLK_a: return warren::Direction::west;
        default: return std::nullopt;
    }
}

/// With no display, SDL falls back on a driver whose windows nobody can see or close.
bool is_unseen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") == nullptr && (driver == "offscreen" || driver == "dummy");
}

}  // namespace

Shell::Shell(const char* title, Game& game) : game_(game) {
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return;
    if (is_unseen()) {
        SDL_SetError("there is no display");
        return;
    }
    window_ = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1000, 720,
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window_ == nullptr) return;
    SDL_SetWindowMinimumSize(window_, 800, 600);
    renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer_ == nullptr || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;

    SDL_AudioSpec format{};
    format.freq = Game::samples_a_second;
    format.format = AUDIO_F32SYS;
    format.channels = 1;
    format.samples = 1024;
    speaker_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
}

Shell::~Shell() {
    if (renderer_ != nullptr) SDL_DestroyRenderer(renderer_);
    SDL_Quit();
}

bool Shell::update(std::int64_t milliseconds) {
    warren::Size size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    game_.window = {0, 0, 1.0 * size.width, 1.0 * size.height};
    game_.advance(milliseconds);
    until_repeat_ -= milliseconds;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    repeat_held_key();  // After the events, so that a tap during a slow frame is one step.
    feed_speaker();
    return !has_quit_;
}

void Shell::draw() {
    // The game and the mouse work in the window's units, of which a dense screen has several pixels to each.
    warren::Size pixels;
    if (SDL_GetRendererOutputSize(renderer_, &pixels.width, &pixels.height) == 0 && game_.window.width > 0) {
        SDL_RenderSetScale(renderer_, static_cast<float>(pixels.width / game_.window.width),
                           static_cast<float>(pixels.height / game_.window.height));
    }
    Canvas canvas{*renderer_};
    canvas.fill(game_.window, colours::night);
    game_.draw(canvas);
    for (const Button& button : game_.buttons()) {
        canvas.block(button.area, button.colour.toward(colours::paper, holds(button.area, pointer_) ? 0.2 : 0), 3);
        const bool is_bright = button.colour.green > 160;
        canvas.text(button.label, button.area.centre(), button.area.height > 50 ? 4 : 2,
                    is_bright ? colours::night : colours::paper);
    }
}

int Shell::run() {
    if (renderer_ == nullptr) {
        fmt::print(stderr, "cannot open a window: {}\n", SDL_GetError());
        return 1;
    }
    constexpr std::uint64_t shortest_frame = 12;
    std::uint64_t last = SDL_GetTicks64();
    for (std::uint64_t elapsed = 0; update(static_cast<std::int64_t>(elapsed));) {
        const std::uint64_t updated = SDL_GetTicks64();
        draw();
        SDL_RenderPresent(renderer_);
        if (const std::uint64_t spent = SDL_GetTicks64() - last; spent < shortest_frame) {
            SDL_Delay(static_cast<std::uint32_t>(shortest_frame - spent));
        }
        // Making a huge level is not put on its clock.
        constexpr std::uint64_t longest_update = 200;
        const std::uint64_t now = SDL_GetTicks64();
        elapsed = now - (updated - last > longest_update ? updated : last);
        last = now;
    }
    return 0;
}

void Shell::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: has_quit_ = true; break;
        case SDL_KEYDOWN:
            if (event.key.repeat == 0) key_down(event.key.keysym.sym);
            break;
        case SDL_KEYUP: std::erase(held_, direction_of(event.key.keysym.sym)); break;
        case SDL_MOUSEBUTTONDOWN: click(event.button); break;
        case SDL_MOUSEMOTION:
            pointer_ = {1.0 * event.motion.x, 1.0 * event.motion.y};
            game_.point(pointer_);
            break;
        default: break;
    }
}

void Shell::key_down(SDL_Keycode key) {
    if (const std::optional<warren::Direction> way = direction_of(key)) {
        held_.push_back(*way);
        until_repeat_ = 170;
        game_.move(*way);
    } else if (key == SDLK_ESCAPE) {
        has_quit_ = true;
    } else {
        game_.press(key == SDLK_KP_ENTER ? SDLK_RETURN : key);
    }
}

void Shell::click(const SDL_MouseButtonEvent& event) {
    const WorldPoint at{1.0 * event.x, 1.0 * event.y};
    const bool is_primary = event.button == SDL_BUTTON_LEFT;
    for (const Button& button : game_.buttons()) {
        if (!holds(button.area, at)) continue;
        const std::optional<warren::Direction> way = direction_of(button.key);
        if (is_primary) way ? game_.move(*way) : game_.press(button.key);
        return;
    }
    if (is_primary || event.button == SDL_BUTTON_RIGHT) game_.click(at, !is_primary);
}

/// The system's own repeat waits too long for walking.
void Shell::repeat_held_key() {
    if (held_.empty() || until_repeat_ > 0) return;
    until_repeat_ = 70;
    game_.move(held_.back());
}

void Shell::feed_speaker() {
    if (speaker_ == 0) return;
    SDL_PauseAudioDevice(speaker_, game_.has_sound() ? 0 : 1);
    if (!game_.has_sound()) return SDL_ClearQueuedAudio(speaker_);
    std::array<float, 2048> samples{};
    while (SDL_GetQueuedAudioSize(speaker_) < 4 * sizeof(samples)) {
        game_.make_sound(samples);
        if (SDL_QueueAudio(speaker_, samples.data(), sizeof(samples)) != 0) return;
    }
}

}  // namespace games
