// A whole picture for a canvas: its frame, ground, title and legend, and the map.
#pragma once

#include <warren/io/detail/picture/draw_maze.hpp>
#include <warren/io/detail/picture/draw_rooms.hpp>
#include <warren/io/detail/picture/draw_tiles.hpp>
#include <warren/io/detail/picture/subject.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>

namespace warren::detail::picture {

/// With no scale asked for, a large map's scale is lowered toward this many pixels a side.
inline constexpr double usual_picture_side = 4096;

inline constexpr double title_pixels = 18;
/// Of the picture's width.
inline constexpr double title_share = 0.95;
/// A picture is widened until its title fits in letters of this size, but not past `widest_for_title` pixels.
inline constexpr double least_title_pixels = 11;
inline constexpr double widest_for_title = 1024;

inline Frame frame_of(const Extent& extent, const PictureOptions& options) {
    const double longest = larger(extent.box.width(), extent.box.height());
    const double suited =
        std::clamp<double>(std::floor(usual_picture_side / longest), extent.least_scale, extent.scale);
    Frame frame{extent.box, options.scale > 0 ? options.scale : suited};
    if (!options.margin) return frame;
    // Whole pixels, so that the edges of square cells fall between pixels.
    frame.view = frame.view.grown(std::ceil(extent.margin * frame.scale) / frame.scale);
    if (options.title.empty()) return frame;
    frame.view.least.y -= 2 * title_pixels / frame.scale;
    const double needed = smaller(usual_width(options.title) * least_title_pixels / title_share, widest_for_title);
    const double each_side = std::ceil(larger(needed - frame.view.width() * frame.scale, 0.0) / 2) / frame.scale;
    frame.view.least.x -= each_side;
    frame.view.most.x += each_side;
    return frame;
}

/// A frame, and the legend at its foot.
struct Page {
    Frame frame;
    Legend legend = {};
};

template <class Subject>
Page page_of(const Subject& subject, const PictureOptions& options) {
    Page page{frame_of(extent_of(subject), options)};
    if constexpr (std::same_as<Subject, TileMap>) {
        if (!options.margin || !options.legend) return page;
        Box& view = page.frame.view;
        const double scale = page.frame.scale;
        page.legend = Legend{Signs{subject}.in_sight(subject, options), view.width() * scale};
        view.most.x = larger(view.most.x, view.least.x + std::ceil(page.legend.size().x) / scale);
        view.most.y += page.legend.size().y / scale;
    }
    return page;
}

template <class Subject>
void compose(Canvas& canvas, const Page& page, const Subject& subject, const Overlay& overlay,
             const PictureOptions& options) {
    const Frame& frame = page.frame;
    const Extent extent = extent_of(subject);
    const Theme theme = theme_of(options.dark);
    canvas.use({"ground", extent.is_underground ? colours::rock : theme.paper, Nib::mosaic});
    canvas.box(frame.view.grown(1 / frame.scale));
    if (options.margin && !options.title.empty()) {
        const Spot at{frame.view.centre().x, (frame.view.least.y + extent.box.least.y) / 2};
        const Colour ink = extent.is_underground ? colours::room : theme.ink;
        canvas.write(at, options.title, {ink, title_pixels / frame.scale, title_share * frame.view.width()});
    }
    draw(Easel{canvas, overlay, options, theme, frame.scale}, subject);
    page.legend.draw(canvas, frame);
}

}  // namespace warren::detail::picture
