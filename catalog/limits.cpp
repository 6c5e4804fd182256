#include "limits.hpp"

#include <warren/io/write_png.hpp>
#include <warren/tiles/from_maze.hpp>

#include <fmt/format.h>

#include <optional>

namespace catalog {
namespace {

/// The generator's, in cells or tiles. 0x0 where it is not known, or is for the library to refuse.
warren::Size asked_size(const Plan& plan, std::int32_t floor = 0) {
    const Setting* setting = plan.settings(floor).find("size");
    const auto* size = setting != nullptr && setting->value ? std::get_if<warren::Size>(&*setting->value) : nullptr;
    const bool is_legal = size != nullptr && size->width > 0 && size->height > 0 && size->area() <= warren::max_cells;
    return is_legal ? *size : warren::Size{};
}

Result<warren::Size> finished_size(const Plan& plan) {
    const warren::Size size = asked_size(plan);
    if (plan.recipe().kind != "maze" || size == warren::Size{}) return size;
    for (const Stage& stage : plan.stages()) {
        if (stage.step->gives != "tiles") continue;
        return warren::size_in_tiles(size, Job{*stage.on(0), {}, {}}.options<warren::MazeTileOptions>());
    }
    return size;
}

}  // namespace

Result<void> require_tiles_fit(const Plan& plan) {
    WARREN_TRY(finished_size(plan));
    std::int64_t tiles = 0;
    for (std::int32_t floor = 0; floor < plan.floor_count(); ++floor) tiles += asked_size(plan, floor).area();
    if (tiles <= warren::max_cells) return {};
    return warren::make_error(warren::ErrorCode::too_large, "floors: the tile count is ", tiles, "; the limit is ",
                              warren::max_cells);
}

Result<void> require_drawable(const Plan& plan, const Style& style) {
    if (style.picture.solution && plan.algorithm().name == "endless") {
        return usage_error(
            fmt::format("{} does not apply to the endless maze: the route between two of its cells can "
                        "leave any window, by millions of cells",
                        style.settings.called("solution")));
    }
    const Result<warren::Size> size = finished_size(plan);
    WARREN_TRY(size);
    // Cells of other shapes are narrower or lower than squares.
    if (style.format->name != "png" || *size == warren::Size{} || plan.settings().is_changed("cells")) return {};
    return warren::require_picture_fits(*size, style.picture, plan.map_kind() == "maze");
}

}  // namespace catalog
