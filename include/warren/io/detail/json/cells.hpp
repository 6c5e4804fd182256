// How a document names a topology and its places.
#pragma once

#include <warren/io/detail/json/field.hpp>
#include <warren/io/detail/json/output.hpp>
#include <warren/io/document.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace warren::detail {

/// The most cells of a room after its first. Finding one takes time that follows their number.
inline constexpr Index max_annexes = 1023;

inline void put_place(Output& out, Index room) { out.print("{}", room); }
inline void put_place(Output& out, Point point) { out.print("[{},{}]", point.x, point.y); }

/// A layer is named only where there are several.
template <Numbering Places>
void put_place(Output& out, const Places& places, Index node) {
    const auto at = places.place_of(node);
    if constexpr (requires { at.layer; }) {
        if (places.layers() == 1) return put_place(out, at.place);
        out.print("[{},{},{}]", at.place.x, at.place.y, at.layer);
    } else {
        put_place(out, at);
    }
}

inline Index place_in(const JsonField& field, std::type_identity<Index> /*kind*/) {
    return field.integer<Index>(0, INT32_MAX);
}
inline Point place_in(const JsonField& field, std::type_identity<Point> /*kind*/) {
    const auto [x, y] = field.integers<2>();
    return {x, y};
}
inline OnLayer<Point> place_in(const JsonField& field, std::type_identity<OnLayer<Point>> /*kind*/) {
    if (field.length() <= 2) return {place_in(field, std::type_identity<Point>{})};
    const auto [x, y, layer] = field.integers<3>();
    return {{x, y}, layer};
}

inline void put_cells(Output& out, const CellsSpec& spec) {
    out.print(R"(,"cells":"{}")", name(spec.shape));
    if (spec.shape == CellShape::polar) {
        out.print(R"(,"rings":{})", spec.size.height);
    } else {
        out.print(R"(,"width":{},"height":{})", spec.size.width, spec.size.height);
    }
    if (spec.layers != 1) out.print(R"(,"layers":{})", spec.layers);
    if (spec.wrap != Wrap::none) out.print(R"(,"wrap":"{}")", name(spec.wrap));
    if (spec.maze_per_piece) out.put(R"(,"maze_per_piece":true)");
    if (!spec.mask) return;
    JsonArray rows{out, R"(,"mask":)"};
    std::string letters;
    for (std::int32_t y = 0; y < spec.mask->size().height; ++y) {
        letters.clear();
        for (std::int32_t x = 0; x < spec.mask->size().width; ++x) letters += (*spec.mask)[{x, y}] ? '.' : '#';
        rows.next().print(R"("{}")", letters);
    }
    rows.close();
}

template <Topology Cells>
void put_topology(Output& out, const Cells& cells) {
    put_cells(out, spec_of(cells));
}

inline void put_topology(Output& out, const WeaveCells& cells) {
    put_cells(out, {.size = cells.size()});
    JsonArray crossings{out, R"(,"crossings":)"};
    for (Index cell = 0; cell < cells.count(); ++cell) {
        if (cells.tunnel(cell).empty()) continue;
        const Point at = cells.place_of(cell);
        crossings.next().print("[{},{},{}]", at.x, at.y, cells.tunnel(cell).bits());
    }
    crossings.close();
}

/// Each crossing is its x, its y, and the door mask of its tunnel.
inline Result<WeaveCells> weave_in(const JsonField& list, Size size) {
    Vector<Crossing> crossings;
    list.for_each([&](const JsonField& crossing, Index /*number*/) {
        const auto [x, y, tunnel] = crossing.integers<3>();
        if (tunnel != DoorMask::north_south.bits() && tunnel != DoorMask::east_west.bits()) {
            crossing.refuse("has the tunnel ", tunnel, ", which must be 5 or 10");
        }
        crossings.push_back({{x, y}, DoorMask{static_cast<unsigned>(tunnel)}});
    });
    WARREN_TRY(list.outcome());
    return WeaveCells::make(size, crossings);
}

/// The rows are measured first, so that a short file cannot claim much memory.
inline Result<BitGrid> mask_in(const JsonField& rows, Size size) {
    if (std::int64_t{rows.length()} != size.height) {
        return rows.refuse("has ", rows.length(), " rows, but the cells have ", size.height);
    }
    std::vector<std::string_view> letters;
    rows.for_each([&](const JsonField& row, Index /*number*/) {
        const std::string_view text = letters.emplace_back(row.text());
        if (text.find_first_not_of(".#") != std::string_view::npos) row.refuse("has a letter other than . and #");
        if (std::ssize(text) != size.width) row.refuse("is ", text.size(), " wide, but must be ", size.width);
    });
    WARREN_TRY(rows.outcome());
    Result<BitGrid> mask = BitGrid::make(size);
    WARREN_TRY(mask);
    for_each_point(size, [&](Point at) {
        mask->set(at, letters[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] == '.');
    });
    return mask;
}

inline Result<AnyCells> cells_in(const JsonField& root) {
    CellsSpec spec{.shape = root["cells"].choice(cell_shapes)};
    Size drawn;
    if (spec.shape == CellShape::polar) {
        const auto rings = root["rings"].integer<std::int32_t>(1, PolarCells::max_rings);
        spec.size = {rings, rings};
        drawn = {PolarCells::ring_length(rings - 1), rings};
        for (const char* other : {"width", "height"}) {
            if (root[other]) root[other].refuse("is given, but polar cells have only rings");
        }
    } else {
        drawn = spec.size = root.size();
        if (root["rings"]) root["rings"].refuse("is given, but the cells are not polar");
    }
    if (root["layers"]) spec.layers = root["layers"].integer();
    if (root["wrap"]) spec.wrap = root["wrap"].choice(wraps);
    spec.maze_per_piece = root["maze_per_piece"].flag();
    WARREN_TRY(root.outcome());
    if (root["mask"]) {
        Result<BitGrid> mask = mask_in(root["mask"], drawn);
        WARREN_TRY(mask);
        spec.mask = std::move(*mask);
    }
    return make_cells(spec);
}

}  // namespace warren::detail
