// A libFuzzer target for each reader. They share one program, and WARREN_FUZZ_TARGET chooses among them.
#include <warren/io/read_map.hpp>
#include <warren/io/read_mask.hpp>
#include <warren/io/read_prefabs.hpp>
#include <warren/io/read_sample.hpp>
#include <warren/io/write_json.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string>
#include <string_view>

namespace {
using namespace warren;

/// Whether it was read. An error must be one line that a terminal can show.
template <class T>
bool was_read(const Result<T>& result) {
    if (result) return true;
    const String& message = result.error().message();
    WARREN_REQUIRE(!message.empty() &&
                       std::none_of(message.begin(), message.end(), [](unsigned char letter) { return letter < ' '; }),
                   message.c_str());
    return false;
}

template <class T>
void require_same(const Result<T>& again, const T& first) {
    WARREN_REQUIRE(again.value() == first, "it came back changed");
}

template <GridLike Cells>
std::string drawn(const Cells& cells, char shut) {
    std::string text;
    for_each_point(cells.size(), [&](Point at) {
        text += cells[at] == GridValue<Cells>{} ? shut : '.';
        if (at.x + 1 == cells.size().width) text += '\n';
    });
    return text;
}

/// Through `read_map`, so that telling the formats apart is tried too.
void json(std::string_view bytes) {
    const Result<Document> document = read_map(bytes);
    if (!was_read(document) || *detect_map_format(bytes) != MapFormat::document) return;
    std::ostringstream text;
    write_json(text, *document).value();
    require_same(read_json(text.str()), *document);
}

void text_map(std::string_view bytes) {
    const Result<TileMap> map = read_text_map(bytes);
    if (!was_read(map)) return;
    validate(*map, Soundness::consistent).value();
    std::string text;
    for_each_point(map->size(), [&](Point at) {
        text += symbol((*map)[at]);
        if (at.x + 1 == map->size().width) text += '\n';
    });
    Result<TileMap> again = read_text_map(text);
    again.value().set_ends(map->start(), map->goal());
    require_same(again, *map);
}

void moving_ai_map(std::string_view bytes) {
    const Result<TileMap> map = read_moving_ai_map(bytes);
    if (!was_read(map)) return;
    const auto [width, height] = map->size();
    require_same(read_moving_ai_map(fmt::format("height {}\nwidth {}\nmap\n{}", height, width, drawn(*map, '@'))),
                 *map);
}

void scenarios(std::string_view bytes) {
    Result<std::vector<Scenario>> routes = read_scenarios(bytes);
    if (!was_read(routes)) return;
    std::string text = "version 1" + std::string(64, ' ') + '\n';  // A zero byte near the start would not pass as text.
    for (std::size_t line = 2; Scenario & route : *routes) {
        WARREN_REQUIRE(route.size.contains(route.start) && route.size.contains(route.goal), "an end is off the map");
        route.line = line++;
        text += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", route.bucket, route.map, route.size.width,
                            route.size.height, route.start.x, route.start.y, route.goal.x, route.goal.y, route.length);
    }
    require_same(read_scenarios(text), *routes);
}

void text_mask(std::string_view bytes) {
    const Result<BitGrid> mask = read_mask(bytes);
    if (was_read(mask) && mask->size().area() <= 4096) require_same(read_mask(drawn(*mask, 'X')), *mask);
}

/// The same reader, from a corpus of its own.
void png_mask(std::string_view bytes) {
    if (is_png(bytes)) text_mask(bytes);
}

void prefabs(std::string_view bytes) {
    const Result<Vector<TextPrefab>> read = read_prefabs(bytes);
    if (!was_read(read)) return;
    std::string text = std::string(64, '\n');
    for (const TextPrefab& prefab : *read) {
        text += fmt::format(
            "name: {}\nrole: {}\nweight: {}\nturns: {}\nmirrors: {}\n{}\n\n", prefab.name, name(prefab.role),
            prefab.weight, detail::turns_words.at(static_cast<std::size_t>(prefab.turns)),
            detail::mirrors_words.at(static_cast<std::size_t>(prefab.mirrors)), fmt::join(prefab.rows, "\n"));
    }
    require_same(read_prefabs(text), *read);
}

void sample(std::string_view bytes) {
    const Result<String> text = read_sample(bytes);
    if (was_read(text)) require_same(read_sample('\n' + *text), *text);
}

struct Target {
    std::string_view name;
    void (*run)(std::string_view bytes);
};

Target chosen_target() {
    constexpr auto targets = std::to_array<Target>({{"json", json},
                                                    {"text_map", text_map},
                                                    {"moving_ai_map", moving_ai_map},
                                                    {"scenarios", scenarios},
                                                    {"text_mask", text_mask},
                                                    {"png_mask", png_mask},
                                                    {"sample", sample},
                                                    {"prefabs", prefabs}});
    const char* wanted = std::getenv("WARREN_FUZZ_TARGET");
    Target found{};
    for (const Target target : targets) {
        if (wanted != nullptr && target.name == wanted) found = target;
    }
    WARREN_REQUIRE(found.run != nullptr, "set WARREN_FUZZ_TARGET to json, or to a folder's name in tests/fuzz/corpus");
    return found;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Target target = chosen_target();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
