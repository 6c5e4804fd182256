// A libFuzzer target for each reader. They share one program, and WARREN_FUZZ_TARGET chooses among them.
#include <warren/io/edit_mask.hpp>
#include <warren/io/read_flow.hpp>
#include <warren/io/read_map.hpp>
#include <warren/io/read_mask.hpp>
#include <warren/io/read_prefabs.hpp>
#include <warren/io/read_sample.hpp>
#include <warren/io/tmx.hpp>
#include <warren/io/to_prefab.hpp>
#include <warren/io/write_flow.hpp>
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
#include <variant>
#include <vector>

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

template <DocumentMap Map>
void require_storable(const Map& map, const Metadata& metadata = {}) {
    std::ostringstream text;
    write_json(text, map, metadata).value();
    require_same(read_json(text.str()), Document{map, metadata});
}

/// Whatever is read is consistent, so its document opens again.
void require_sound(const Result<MapFile>& file) {
    if (!was_read(file)) return;
    std::visit([&](const auto& map) { require_storable(map, file->document.metadata); }, file->document.map);
}

/// Through `read_map_file`, so that telling the formats apart is tried too.
void json(std::string_view bytes) {
    require_sound(read_map_file(bytes));
    const Result<std::vector<Document>> documents = read_documents(bytes);
    if (was_read(documents) && documents->size() == 1) require_same(read_json(bytes), documents->front());
}

void text_map(std::string_view bytes) {
    const Result<MapFile> file = read_text_file(bytes);
    require_sound(file);
    require_sound(read_text_file(bytes, {.wall_letters = "1-| ", .floor_letters = "#é", .goal_letter = ">"}));
    require_sound(read_text_file(bytes, {.wall_letters = "1"}));
    if (file) was_read(to_prefab(*file, "room").and_then(prefab_text));
}

void png_map(std::string_view bytes) {
    constexpr std::int64_t most_pixels = 1 << 16;  // A file this short can hold millions, which only take time.
    if (png_size(bytes).value_or({}).area() <= most_pixels) require_sound(read_png_map(bytes));
}

void tiled_json(std::string_view bytes) {
    require_sound(read_tiled(bytes));
    require_sound(read_tiled(bytes, {.wall_layer = "walls"}));
}

void tiled_xml(std::string_view bytes) {
    require_sound(read_tmx(bytes));
    require_sound(read_tmx(bytes, {.wall_layer = "walls"}));
}

/// Whatever is read can be drawn with.
void tileset(std::string_view bytes) {
    const TilesetOptions options{.file = "art"};
    const Result<Tileset> art = bytes.starts_with('<') ? read_tsx(bytes, options) : read_tileset(bytes, options);
    if (!was_read(art) || art->scale > 16) return;
    static const TileMap map = *read_text_map("#####\n#S#~#\n#.+G#\n#####\n~ water (terrain)");
    std::ostringstream unwanted;
    write_tiled(unwanted, unwanted, map, {}, {.art = *art}).value();
}

void flow(std::string_view bytes) {
    constexpr std::size_t most_rooms = 8;
    const Result<Flow> read = read_flow(bytes);
    if (!was_read(read)) return;
    if (std::ostringstream text; write_flow(text, *read)) require_same(read_flow(text.str()), *read);
    if (read->rooms.size() > most_rooms) return;
    const Result<TileMap> level = generate(*read, Seed{1});
    if (level) validate(*level).value();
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
    if (!was_read(mask) || mask->size().area() > 4096) return;
    require_same(read_mask(drawn(*mask, 'X')), *mask);
    was_read(edit_mask(*mask, {.fill = true, .size = {7, 5}, .largest_only = true}));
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
        for (const LegendEntry& entry : prefab.legend) {
            text += fmt::format("legend: {} = {}\n", entry.letter, detail::legend_words(entry));
        }
        const std::string_view role = prefab.role_name.empty() ? name(prefab.role) : prefab.role_name;
        text += fmt::format("name: {}\nrole: {}\nweight: {}\nturns: {}\nmirrors: {}\n{}\n\n", prefab.name, role,
                            prefab.weight, detail::turns_words.at(static_cast<std::size_t>(prefab.turns)),
                            detail::mirrors_words.at(static_cast<std::size_t>(prefab.mirrors)),
                            fmt::join(prefab.rows, "\n"));
    }
    require_same(read_prefabs(text), *read);
}

void wfc_sample(std::string_view bytes) {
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
                                                    {"png_map", png_map},
                                                    {"tiled_json", tiled_json},
                                                    {"tiled_xml", tiled_xml},
                                                    {"tileset", tileset},
                                                    {"flow", flow},
                                                    {"moving_ai_map", moving_ai_map},
                                                    {"scenarios", scenarios},
                                                    {"text_mask", text_mask},
                                                    {"png_mask", png_mask},
                                                    {"sample", wfc_sample},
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
