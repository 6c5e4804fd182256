// Prefabs made ready to be laid down in any of their orientations.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/rng.hpp>
#include <warren/tiles/detail/plot_finder.hpp>
#include <warren/tiles/detail/stamp_drawing.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// A prefab that has been read. The prefab outlives it.
struct Vault {
    const TextPrefab* prefab = nullptr;
    Drawing drawing;
    Buffer<Orientation> orientations;

    [[nodiscard]] static Result<Vault> read(const TextPrefab& text, bool needs_door) {
        Result<Drawing> drawn = read_drawing(text);
        WARREN_TRY(drawn);
        if (needs_door && drawn->doors.empty()) {
            return faulty_prefab(text, " has no ? or + in its outer wall, so it cannot be joined on");
        }
        return Vault{&text, std::move(*drawn), orientations_of(text)};
    }

    [[nodiscard]] Index required_doors() const {
        const auto is_required = [](DoorRun run) { return run.required; };
        return static_cast<Index>(std::count_if(drawing.doors.begin(), drawing.doors.end(), is_required));
    }

    [[nodiscard]] Rect laid(Rect part, Orientation orientation, Point origin) const {
        return moved(turned(part, drawing.size(), orientation), origin);
    }
    [[nodiscard]] DoorRun laid(DoorRun run, Orientation orientation, Point origin) const {
        return {laid(run.tiles, orientation, origin), turned(run.side, orientation), run.required};
    }

    /// Where the start or the goal goes: on the thing of that name, or else in the middle.
    [[nodiscard]] Point spot(std::string_view marker, Orientation orientation, Point origin) const {
        const Point drawn = marked_spot(*prefab, drawing, marker, {}).value_or(drawing.spot);
        return origin + orientation.apply(drawn, drawing.size());
    }
};

inline Result<Buffer<Vault>> read_vaults(Slice<const TextPrefab> prefabs) {
    WARREN_TRY(require_count("vaults: the number of prefabs", std::ssize(prefabs), 0, max_prefabs));
    Buffer<Vault> vaults;
    for (const TextPrefab& prefab : prefabs) {
        Result<Vault> vault = Vault::read(prefab, true);
        WARREN_TRY(vault);
        vaults.push_back(std::move(*vault));
    }
    return vaults;
}

/// Deals vaults by weight, and none twice until all have been dealt.
class VaultDeck {
public:
    void add(const Vault& vault) { all_.push_back(&vault); }
    [[nodiscard]] Index count() const { return count_of(all_); }

    /// The deck is not empty.
    const Vault& deal(Rng& rng) {
        if (left_.empty()) left_ = all_;
        const auto weight_of = [](const Vault* vault) { return static_cast<std::uint32_t>(vault->prefab->weight); };
        std::uint32_t total = 0;
        for (const Vault* vault : left_) total += weight_of(vault);
        const Vault** dealt = left_.begin();
        for (std::uint32_t drawn = rng.below(total); drawn >= weight_of(*dealt); ++dealt) drawn -= weight_of(*dealt);
        const Vault& vault = **dealt;
        std::copy(dealt + 1, left_.end(), dealt);
        left_.pop_back();
        return vault;
    }

private:
    Buffer<const Vault*> all_;
    Buffer<const Vault*> left_;
};

}  // namespace warren::detail
