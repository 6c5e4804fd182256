// Polar cells and the adaptors beside square cells, and the pictures of mazes.
#include "harness.hpp"

#include <warren/io/generate_any.hpp>
#include <warren/io/write_svg.hpp>
#include <warren/io/write_text.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/topology/conformance.hpp>

#include <memory>
#include <ostream>

namespace topology_bench {
using namespace bench;
using namespace warren;

template <class Cells>
Run carving(Cells cells) {
    return [=](std::uint64_t round) { keep(generate(Backtracker{}, cells, Seed{round})->masks().data()); };
}

template <class Cells>
void add_beside_squares(const std::string& name, const Cells& cells, Size size) {
    add({name, size_label(size.width, size.height), 1.0 * cells.count(), [=]() -> Contest {
             const SquareCells squares{size};
             return {carving(cells), {{"square cells", carving(squares), 0, 1.0 * squares.count()}}};
         }});
}

void add_adaptors(Size size) {
    const auto rings = size.height * 3 / 5;
    const auto sieve = [](Point at) { return at.x % 4 != 2 || at.y % 4 != 2; };
    add_beside_squares("backtracker on polar cells", PolarCells{rings}, size);
    add_beside_squares("backtracker on wrapped cells", Wrapped{SquareCells{size}}, size);
    add_beside_squares("backtracker on layers", Layered{SquareCells{size}, 3}, size);
    add_beside_squares("backtracker on a mask", Masked{SquareCells{size}, sieve}, size);
    const auto adapted = std::get<AdaptedCells>(*make_cells({.size = size, .layers = 3, .wrap = Wrap::both}));
    add_beside_squares("backtracker on a spec", adapted, size);
    BitGrid mask{size};
    for_each_point(size, [&](Point at) { mask.set(at, sieve(at)); });
    add_beside_squares("backtracker on a spec's mask", std::get<AdaptedCells>(*make_cells({.mask = mask})), size);

    const auto add_alone = [&](const char* name, const Run& run) {
        add({name, size_label(size.width, size.height), static_cast<double>(size.area()),
             [=] { return Contest{run}; }});
    };
    add_alone("masking cells", [=](std::uint64_t) { keep(Masked{SquareCells{size}, sieve}.count()); });
    add_alone("topology conformance", [=](std::uint64_t) { keep(validate(HexCells{size}).has_value()); });
}

struct Discard : std::streambuf {
    std::streamsize xsputn(const char* /*text*/, std::streamsize length) override { return length; }
};

template <class Cells>
void add_pictures(const std::string& shape, const Cells& cells, Size size) {
    for (const bool as_text : {true, false}) {
        add({shape + (as_text ? " maze as text" : " maze as SVG"), size_label(size.width, size.height),
             1.0 * cells.count(), [=]() -> Contest {
                 const auto maze = std::make_shared<Maze<Cells>>(*generate(Backtracker{}, cells, Seed{1}));
                 return {[=](std::uint64_t) {
                     Discard sink;
                     std::ostream stream{&sink};
                     (as_text ? write_text(stream, *maze) : write_svg(stream, *maze)).value();
                 }};
             }});
    }
}

const Jobs jobs{[] {
    for (const Size size : {Size{53, 47}, Size{701, 653}}) {
        add_adaptors(size);
        add_pictures("hex", HexCells{size}, size);
        add_pictures("polar", PolarCells{size.height / 2}, {size.height, size.height});
    }
}};

}  // namespace topology_bench
