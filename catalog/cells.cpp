#include "cells.hpp"

#include <warren/io/cells_spec.hpp>
#include <warren/io/read_mask.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace catalog {
namespace {

using warren::CellShape;
using warren::Size;

bool is_polar(const Settings& settings) { return settings.is("cells", "polar"); }

Result<warren::BitGrid> mask_of(std::string rows) {
    std::replace(rows.begin(), rows.end(), '/', '\n');
    Result<warren::BitGrid> mask = warren::read_mask(rows);
    if (!mask) return usage_error(fmt::format("--mask-rows: {}", mask.error().message().c_str()));
    return mask;
}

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
    Result<warren::BitGrid> mask = mask_of(settings.get<std::string>("mask-rows"));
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

std::vector<Option> cell_options(const std::vector<std::string>& square_only) {
    const Objection if_square_only = [square_only](const Settings& settings) -> std::string {
        const auto& algorithm = settings.get<std::string>("algorithm");
        if (std::count(square_only.begin(), square_only.end(), algorithm) == 0) return "";
        return fmt::format("does not apply to --algorithm {}, which needs plain square cells", algorithm);
    };
    const auto if_no_edges = [=](const Settings& settings) {
        return is_polar(settings) ? "does not apply to polar cells, which have no opposite edges"
                                  : if_square_only(settings);
    };
    // The size has three meanings, one at a time.
    const auto unless = [](bool polar, bool masked) {
        return [=](const Settings& settings) {
            return settings.is_changed("mask-rows") == masked && (masked || is_polar(settings) == polar)
                       ? ""
                       : "has another meaning";
        };
    };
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
            .unless(if_square_only),
        Option{"mask-rows", Type::rows, "The maze's outline, with . for a cell and # for none", ""}.unless(
            if_square_only),
        Option{"size", Type::size, "In cells; N is NxN", Size{20, 12}}.unless(unless(false, false)),
        Option{"size", Type::side, "Of polar cells, the rings", 8, from(1, 60)}.unless(unless(true, false)),
        Option{"size", Type::size, "With a mask, it can only be the mask's"}.unless(unless(false, true)),
        Option{"maze-per-piece", Type::flag, "Make a maze in each separate piece of the mask", false}.unless(
            [](const Settings& settings) { return settings.is_changed("mask-rows") ? "" : "needs a mask"; }),
        Option{"layers", Type::number, "Layers of cells, joined by stairs", 1, from(1, 6)}.unless(if_square_only),
        Option{"wrap", Type::flag, "A step off one edge comes in at the other", false}.unless(if_no_edges),
        Option{"wrap-edges",
               Type::choice,
               "Which edges meet",
               "both",
               {},
               {{"both", "A torus"}, {"across", "East and west"}, {"down", "North and south"}}}
            .unless(needs("wrap"))};
    for (Option& option : options) {
        option.group = "Cells";
        option.holds_by_default = option.name == "cells" || option.name == "layers";
    }
    return options;
}

Result<warren::AnyCells> cells_of(const Settings& settings) { return spec_in(settings).and_then(warren::make_cells); }

std::string cells_cpp(const Settings& settings) {
    const warren::CellsSpec spec = spec_in(settings).value_or({});
    std::string cells = shape_cpp(spec.shape, spec.mask ? spec.mask->size() : spec.size);
    if (spec.wrap != warren::Wrap::none)
        cells = fmt::format("warren::Wrapped{{{}, warren::Wrap::{}}}", cells, name(spec.wrap));
    if (spec.mask) {
        std::string rows = to_cpp(Value{settings.get<std::string>("mask-rows")});
        for (std::size_t at = 0; (at = rows.find('/', at)) != std::string::npos;) rows.replace(at, 1, "\\n");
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

std::string unless_flat_squares(const Settings& settings) {
    const bool is_flat =
        !settings.is_changed("layers") && !settings.is_changed("wrap") && !settings.is_changed("weave");
    return is_flat && !settings.is_changed("cells") ? "" : "needs square cells with no layers, wrap or weave";
}

}  // namespace catalog
