// What wave function collapse works from: the patterns of a sample, or rules of which tile may stand beside which.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/grid/grid_view.hpp>
#include <warren/tiles/detail/wfc/windows.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace warren {

/// The most different patterns in a sample, its turns and mirrors included, and the most tiles that rules can have.
inline constexpr std::int32_t max_patterns = detail::wfc::most_patterns;
/// The most tiles in a sample: 1024 x 1024.
inline constexpr std::int32_t max_sample_tiles = 1 << 20;
inline constexpr std::int32_t max_tile_weight = 1'000'000;

/// Which ways round a sample counts.
enum class Symmetry : std::uint8_t {
    none,    ///< As it is drawn.
    mirror,  ///< Also with east and west swapped, as suits a side view.
    turns,   ///< In its four quarter turns.
    all,     ///< In those, and their mirror images.
};

struct SampleOptions {
    /// The side of a pattern, 2 to 4 tiles. A larger one copies the sample more closely.
    std::int32_t pattern = 3;
    Symmetry symmetry = Symmetry::all;
    /// Whether the sample's right edge joins its left, and its bottom its top.
    bool wrap = true;
};

/// `other` may stand on that side of `tile`, and so `tile` on the opposite side of `other`.
struct TilePair {
    std::int32_t tile = 0;
    Direction side = Direction::east;
    std::int32_t other = 0;
};

struct TileRules {
    /// How common each tile is to be, from 0 to `max_tile_weight`. Tiles are numbered by their places here. One with a
    /// weight of 0 stands only where it is fixed.
    Vector<std::int32_t> weights = {};
    /// No other tiles may be neighbours.
    Vector<TilePair> pairs = {};
};

/// What `learn_sample` or `learn_rules` found. Keep it for any number of maps; threads may share it.
class Patterns {
public:
    /// None, from which no map can be made.
    Patterns() = default;
    explicit Patterns(detail::wfc::Model model) : model_(std::move(model)) {}

    [[nodiscard]] Index count() const { return model_.count(); }
    /// For `collapse`.
    [[nodiscard]] const detail::wfc::Model& model() const WARREN_LIFETIMEBOUND { return model_; }

private:
    detail::wfc::Model model_;
};

/// A grid of whole numbers or enumerators of up to 32 bits.
template <class T>
concept NumberGrid = GridLike<T> && (std::integral<GridValue<T>> ||
                                     std::is_enum_v<GridValue<T>>)&&sizeof(GridValue<T>) <= sizeof(std::int32_t);

namespace detail::wfc {

inline Result<void> require_sample(Size size, const SampleOptions& options) {
    WARREN_TRY(require_range("wfc: pattern", options.pattern, 2, longest_side));
    if (options.symmetry > Symmetry::all) {
        return make_error(ErrorCode::invalid_argument, "wfc: symmetry must be none, mirror, turns or all");
    }
    const std::int32_t least = options.wrap ? 1 : options.pattern;
    WARREN_TRY(require_size("wfc: the sample's size", size, {least, least}));
    return require_count("wfc: the number of tiles in the sample", size.area(), 1, max_sample_tiles);
}

/// The model of the windows as they were `drawn`, each also in the other ways round that count.
inline Result<Patterns> patterns_of(const Tally& drawn, const SampleOptions& options) {
    const bool mirrors = options.symmetry == Symmetry::mirror || options.symmetry == Symmetry::all;
    const std::int32_t turns = options.symmetry == Symmetry::turns || options.symmetry == Symmetry::all ? 4 : 1;
    Tally all;
    for (Index each = 0; each < drawn.windows.size(); ++each) {
        for (std::int32_t way = 0; way < (mirrors ? 2 * turns : turns); ++way) {
            all.add(turned(drawn.windows[each], options.pattern, way >= turns, way % turns), drawn.counts[each]);
        }
        if (!all.is_past_limit()) continue;
        return make_error(ErrorCode::too_large, "wfc: the sample has more patterns than the limit of ", max_patterns,
                          "; use a smaller pattern, less symmetry or a plainer sample");
    }
    Supports supports = overlaps(all.windows, options.pattern);
    return Patterns{Model{options.pattern, std::move(all.windows), std::move(supports), all.counts}};
}

}  // namespace detail::wfc

/// Each square of `pattern` tiles a side in the sample, and how often it occurs. O(tiles) time.
template <NumberGrid Cells>
[[nodiscard]] Result<Patterns> learn_sample(const Cells& sample, const SampleOptions& options = {}) {
    const Size size = sample.size();
    WARREN_TRY(detail::wfc::require_sample(size, options));
    const std::int32_t overhang = options.wrap ? 0 : options.pattern - 1;
    detail::wfc::Tally drawn;
    for_each_point(Size{size.width - overhang, size.height - overhang}, [&](Point corner) {
        if (drawn.is_past_limit()) return;
        drawn.add(detail::wfc::window_of({options.pattern, options.pattern}, [&](Point offset) {
            return static_cast<std::int32_t>(
                sample[Point{(corner.x + offset.x) % size.width, (corner.y + offset.y) % size.height}]);
        }));
    });
    return detail::wfc::patterns_of(drawn, options);
}

/// Each tile is a pattern of its own.
[[nodiscard]] inline Result<Patterns> learn_rules(const TileRules& rules) {
    const auto count = static_cast<std::int64_t>(rules.weights.size());
    WARREN_TRY(detail::require_count("wfc: the number of weights", count, 1, max_patterns));
    detail::Buffer<detail::wfc::Window> windows;
    Vector<std::uint64_t> counts;
    for (const std::int32_t weight : rules.weights) {
        if (weight < 0 || weight > max_tile_weight) {
            return make_error(ErrorCode::invalid_argument, "wfc: the weight of tile ", counts.size(), " is ", weight,
                              " but must be from 0 to ", max_tile_weight);
        }
        windows.push_back({static_cast<std::int32_t>(counts.size())});
        counts.push_back(static_cast<std::uint64_t>(weight));
    }
    if (counts == Vector<std::uint64_t>(counts.size()))
        return make_error(ErrorCode::invalid_argument, "wfc: every weight is 0");
    detail::wfc::Supports supports{detail::count_of(windows)};
    for (const TilePair& pair : rules.pairs) {
        for (const std::int32_t tile : {pair.tile, pair.other})
            WARREN_TRY(detail::require_range("wfc: a tile of a pair", tile, 0, count - 1));
        WARREN_TRY(detail::require_range("wfc: the side of a pair", static_cast<std::int64_t>(pair.side), 0, 3));
        supports.allow(static_cast<Index>(pair.tile), pair.side, static_cast<Index>(pair.other));
    }
    return Patterns{detail::wfc::Model{1, std::move(windows), std::move(supports), counts}};
}

}  // namespace warren
