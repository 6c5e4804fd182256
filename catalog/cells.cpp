#include "cells.hpp"

#include <warren/io/cells_spec.hpp>
#include <warren/io/edit_mask.hpp>
#include <warren/io/read_mask.hpp>

#include <fmt/format.h>

namespace catalog {
namespace {

using warren::CellShape;
using warren::Size;

Result<warren::CellsSpec> spec_in(const Settings& settings) {
    warren::CellsSpec spec{.maze_per_piece = settings.is_changed("maze-per-piece")};
    for (const CellShape shape : warren::cell_shapes) {
        if (settings.is("cells", name(shape))) spec.shape = shape;
    }
    for (const warren::Wrap wrap : warren::wraps) {
        if (settings.is("wrap-edges", name(wrap))) spec.wrap = wrap;
    }
    if (settings.is_changed("layers")) spec.layers = settings.get<std::int32_t>("layers");
    if (const std::optional<Value>& size = settings.find("size")->value) {
        const auto* rings = std::get_if<std::int32_t>(&*size);
        spec.size = rings == nullptr ? std::get<Size>(*size) : Size{*rings, *rings};
    }
    if (!settings.is_changed("mask-rows")) return spec;
    Result<warren::BitGrid> mask = mask_of(settings);
    WARREN_TRY(mask);
    spec.mask = std::move(*mask);
    return spec;
}

std::string shape_cpp(CellShape shape, Size size) {
    if (shape == CellShape::polar) return fmt::format("warren::PolarCells{{{}}}", size.height);
    const char* type = shape == CellShape::hex ? "Hex" : shape == CellShape::triangle ? "Triangle" : "Square";
    return fmt::format("warren::{}Cells{}", type, to_cpp(size));
}

}  // namespace

std::vector<Option> cell_options(const Names& square_only) {
    const Condition any_cells =
        unless("algorithm", square_only, "does not apply to $algorithm {}, which needs plain square cells");
    const Condition has_edges =
        unless("cells", {"polar"}, "does not apply to polar cells, which have no opposite edges");
    const Condition masked{"mask-rows", Condition::Test::changed, {}, "needs a mask"};
    // The size has three meanings, one at a time.
    const Condition unmasked = without("mask-rows", "");
    std::vector<Option> options{
        Option{"cells",
               Type::choice,
               "Their shape",
               "square",
               {},
               {{"square", "Four sides"},
                {"hex", "Six sides"},
                {"triangle", "Three sides"},
                {"polar", "Rings around a centre"}}}
            .when({any_cells}),
        Option{"mask-rows", Type::rows, "The maze's outline, with . for a cell and # for none", ""}.when({any_cells}),
        Option{"size", Type::size, "In cells; N is NxN", Size{20, 12}}.when({unmasked, has_edges}),
        Option{"size", Type::side, "Of polar cells, the rings", 8, from(1, 60)}.when(
            {unmasked, only_if("cells", {"polar"}, "")}),
        Option{"size", Type::size, "With a mask, the size that it is scaled to"}.when({masked}),
        Option{"mask-invert", Type::flag, "Swap the mask's inside and outside", false}.when({masked}),
        Option{"mask-fill", Type::flag, "Take the mask for an outline, and fill it", false}.when({masked}),
        Option{"mask-largest", Type::flag, "Keep only the mask's largest piece", false}.when({masked}),
        Option{"maze-per-piece", Type::flag, "Make a maze in each separate piece of the mask", false}.when({masked}),
        Option{"layers", Type::number, "Layers of cells, joined by stairs", 1, from(1, 6)}.when({any_cells}),
        Option{"wrap", Type::flag, "A step off one edge comes in at the other", false}.when({has_edges, any_cells}),
        Option{"wrap-edges",
               Type::choice,
               "Which edges meet",
               "both",
               {},
               {{"both", "A torus"}, {"across", "East and west"}, {"down", "North and south"}}}
            .when({needs("wrap")})};
    for (Option& option : options) {
        option.group = "Cells";
        option.holds_by_default = option.name == "cells" || option.name == "layers";
    }
    return options;
}

Result<warren::BitGrid> mask_of(const Settings& settings) {
    Result<warren::BitGrid> mask = warren::read_mask(replaced(settings.get<std::string>("mask-rows"), "/", "\n"));
    if (!mask) return within(settings.called("mask-rows"), usage_error(mask.error().message()));
    warren::MaskEdits edits{.invert = settings.is_changed("mask-invert"),
                            .fill = settings.is_changed("mask-fill"),
                            .largest_only = settings.is_changed("mask-largest")};
    if (settings.is_changed("size")) edits.size = settings.get<Size>("size");
    // Polar cells stretch a row of any length round its ring.
    if (settings.is("cells", "polar") && edits.size.height == mask->size().height) edits.size = {};
    return warren::edit_mask(std::move(*mask), edits);
}

std::string rows_of(const warren::BitGrid& mask) {
    std::string rows;
    warren::for_each_point(mask.size(), [&](warren::Point cell) {
        if (cell.x == 0 && cell.y > 0) rows += '/';
        rows += mask[cell] ? '.' : '#';
    });
    return rows;
}

Result<warren::AnyCells> cells_of(const Settings& settings) {
    Result<warren::AnyCells> cells = spec_in(settings).and_then(warren::make_cells);
    if (cells || cells.error().message().find("pieces") == std::string::npos) return cells;
    return warren::make_error(cells.error().code(), cells.error().message(), "; give ", settings.called("mask-largest"),
                              " or ", settings.called("maze-per-piece"));
}

std::string cells_cpp(const Settings& settings) {
    const warren::CellsSpec spec = spec_in(settings).value_or({});
    std::string cells = shape_cpp(spec.shape, spec.mask ? spec.mask->size() : spec.size);
    if (spec.wrap != warren::Wrap::none)
        cells = fmt::format("warren::Wrapped{{{}, warren::Wrap::{}}}", cells, name(spec.wrap));
    if (spec.mask) {
        const std::string rows = replaced(to_cpp(Value{rows_of(*spec.mask)}), "/", "\\n");
        const std::string mask = fmt::format("warren::read_mask({}).value()", rows);
        // Only a CellsSpec stretches a mask's rows around the rings.
        if (spec.shape == CellShape::polar) {
            return fmt::format(
                "std::get<warren::AdaptedCells>(warren::make_cells({{.shape = warren::CellShape::polar, .layers = {}, "
                ".mask = {}, .maze_per_piece = {}}}).value())",
                spec.layers, mask, spec.maze_per_piece);
        }
        cells = fmt::format("warren::Masked{{{}, {}{}}}", cells, mask,
                            spec.maze_per_piece ? ", {.maze_per_piece = true}" : "");
    }
    return spec.layers == 1 ? cells : fmt::format("warren::Layered{{{}, {}}}", cells, spec.layers);
}

Conditions flat_squares() {
    const std::string otherwise = "needs square cells with no layers, wrap or weave";
    return {without("cells", otherwise), without("layers", otherwise), without("wrap", otherwise),
            without("weave", otherwise)};
}

}  // namespace catalog
