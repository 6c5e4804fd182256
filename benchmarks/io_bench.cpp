// Every writer and reader. A writer's output is thrown away, so its peak memory shows whether it streams.
#include "harness.hpp"

#include <warren/io/read_map.hpp>
#include <warren/io/read_mask.hpp>
#include <warren/io/read_prefabs.hpp>
#include <warren/io/write_dot.hpp>
#include <warren/io/write_json.hpp>
#include <warren/io/write_svg.hpp>
#include <warren/io/write_text.hpp>
#include <warren/io/write_tiled.hpp>
#include <warren/io/write_vtt.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/rooms/growth.hpp>
#include <warren/tiles/bsp.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <ostream>
#include <sstream>
#include <streambuf>
#include <string>
#include <vector>

namespace io_bench {
using namespace warren;

using Write = std::function<Result<void>(std::ostream&, const Document&)>;
using Read = void (*)(const std::string& bytes);

struct Input {
    std::string kind;
    std::string label;
    double units;
    std::function<AnyMap(Seed)> make;
};

Input maze(Size size) {
    return {"maze", bench::size_label(size.width, size.height), static_cast<double>(size.area()),
            [=](Seed seed) { return generate(Backtracker{}, SquareCells{size}, seed).value(); }};
}
Input rooms(std::int32_t count) {
    return {"rooms", fmt::format("{} rooms", count), static_cast<double>(count),
            [=](Seed seed) { return generate(Growth{.rooms = count, .large_percent = 10}, seed).value(); }};
}
Input tiles(Size size) {
    return {"tiles", bench::size_label(size.width, size.height), static_cast<double>(size.area()),
            [=](Seed seed) { return generate(Bsp{.size = size}, seed).value(); }};
}

std::vector<Document> documents_of(const Input& input) {
    std::vector<Document> documents(std::min(bench::input_count(input.units), std::size_t{64}));
    for (std::uint64_t seed = 0; Document & document : documents) {
        document = {input.make(Seed{++seed}), {"7", "bench", {{"size", input.label}}}};
    }
    return documents;
}

class Discard : public std::streambuf {
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        bench::keep(bytes);
        return count;
    }
};

void add_writer(const std::string& format, const Write& write, const std::vector<Input>& inputs) {
    for (const Input& input : inputs) {
        bench::add({fmt::format("write {}, {}", format, input.kind), input.label, input.units, [=] {
                        return bench::Contest{[write, documents = documents_of(input)](std::uint64_t round) {
                            Discard nowhere;
                            std::ostream stream{&nowhere};
                            write(stream, documents[round % documents.size()]).value();
                        }};
                    }});
    }
}

/// `read` takes what `write` makes of each input. `peer` is nlohmann-json building its tree, and checking nothing.
void add_reader(const std::string& format, const Write& write, Read read, const std::vector<Input>& inputs,
                Read peer = nullptr) {
    for (const Input& input : inputs) {
        const auto prepare = [=] {
            std::vector<std::string> files;
            for (const Document& document : documents_of(input)) {
                std::ostringstream stream;
                write(stream, document).value();
                files.push_back(stream.str());
            }
            const auto run = [&](Read each) -> bench::Run {
                return [=](std::uint64_t round) { each(files[round % files.size()]); };
            };
            bench::Contest contest{run(read)};
            if (peer != nullptr) contest.peers.push_back({"nlohmann::json::parse", run(peer)});
            return contest;
        };
        bench::add({fmt::format("read {}, {}", format, input.kind), input.label, input.units, prepare});
    }
}

template <auto Reader>
void reading(const std::string& bytes) {
    bench::keep(Reader(bytes).value());
}

Write text(const PictureOptions& options = {}) {
    return [=](std::ostream& stream, const Document& document) {
        return std::visit([&](const auto& map) { return write_text(stream, map, options); }, document.map);
    };
}
Write svg(const PictureOptions& options = {}) {
    return [=](std::ostream& stream, const Document& document) {
        return std::visit([&](const auto& map) { return write_svg(stream, map, options); }, document.map);
    };
}
Write png(const PictureOptions& options) {
    return [=](std::ostream& stream, const Document& document) {
        return std::visit([&](const auto& map) { return write_png(stream, map, options); }, document.map);
    };
}

Result<void> json(std::ostream& stream, const Document& document) { return write_json(stream, document); }
Result<void> dot(std::ostream& stream, const Document& document) { return write_dot(stream, document); }
Result<void> tiled(std::ostream& stream, const Document& document) { return write_tiled(stream, stream, document); }
Result<void> vtt(std::ostream& stream, const Document& document) { return write_vtt(stream, document, {.scale = 16}); }

/// The tiles, with `wall` for a wall and a dot for all else. `rows_a_block` rows are followed by a blank line.
Write letters(char wall, std::int32_t rows_a_block = INT32_MAX) {
    return [=](std::ostream& stream, const Document& document) -> Result<void> {
        const auto& map = std::get<TileMap>(document.map);
        for (std::int32_t y = 0; y < map.size().height; ++y) {
            for (const Tile tile : map.row(y)) stream.put(tile == Tile::wall ? wall : '.');
            stream << ((y + 1) % rows_a_block == 0 ? "\n\n" : "\n");
        }
        return {};
    };
}

Result<void> moving_ai_map(std::ostream& stream, const Document& document) {
    const Size size = std::get<TileMap>(document.map).size();
    stream << fmt::format("type octile\nheight {}\nwidth {}\nmap\n", size.height, size.width);
    return letters('@')(stream, document);
}

/// A line for each room.
Result<void> scenarios(std::ostream& stream, const Document& document) {
    stream << "version 1\n";
    for (const Room& room : std::get<RoomMap>(document.map).rooms()) {
        stream << fmt::format("{0}\tarena.map\t9999\t9999\t{1}\t{2}\t{2}\t{1}\t{0}.41421356\n", room.distance,
                              room.position.x + 5000, room.position.y + 5000);
    }
    return {};
}

const bench::Jobs jobs{[] {
    const std::vector all{maze({51, 31}), maze({1021, 509}), rooms(15),
                          rooms(50'021),  tiles({81, 49}),   tiles({2003, 1999})};
    const std::vector largest{maze({4096, 4096})};
    const std::vector middling{maze({1021, 509}), rooms(10'007), tiles({1021, 509})};
    const PictureOptions overlays{.solution = true, .heat_map = true, .colour = true};
    add_writer("text", text(), all);
    add_writer("text with heat", text(overlays), middling);
    add_writer("svg", svg(), all);
    add_writer("svg with heat", svg(overlays), middling);
    add_writer("png", png({.scale = 8}), {maze({51, 31}), maze({509, 251}), tiles({81, 49}), tiles({509, 251})});
    add_writer("png", png({.scale = 48}), {rooms(15), rooms(1009)});
    add_writer("json", json, all);
    add_writer("text", text(), largest);
    add_writer("svg", svg(), largest);
    add_writer("json", json, largest);
    add_writer("dot", dot, all);
    add_writer("tiled", tiled, {tiles({81, 49}), tiles({2003, 1999})});
    add_writer("vtt", vtt, {tiles({81, 49}), tiles({251, 199})});

    const std::vector drawn{tiles({81, 49}), tiles({1021, 3997})};
    add_reader("json", json, reading<read_json>, all,
               [](const std::string& bytes) { bench::keep(nlohmann::json::parse(bytes)); });
    add_reader(
        "text map", letters('#'), [](const std::string& bytes) { bench::keep(read_text_map(bytes).value()); }, drawn);
    add_reader("Moving AI map", moving_ai_map, reading<read_moving_ai_map>, drawn);
    add_reader("text mask", letters('#'), reading<read_mask>, drawn);
    add_reader("png mask", png({.ends = false, .scale = 1, .margin = false}), reading<read_mask>, drawn);
    add_reader("prefabs", letters('#', 7), reading<read_prefabs>, drawn);
    add_reader("scenarios", scenarios, reading<read_scenarios>, {rooms(15), rooms(50'021)});
}};

}  // namespace io_bench
