// One try at giving every cell a pattern.
//
// Cells are decided in the order of a Sweep. Where a choice leaves some cell with nothing, the cells around it are
// opened again and decided anew. The more often that happens at one spot, the wider is the patch, and the further
// choices are propagated until the sweep is well past it.
#pragma once

#include <warren/grid/grid.hpp>
#include <warren/tiles/detail/wfc/chooser.hpp>
#include <warren/tiles/detail/wfc/sweep.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail::wfc {

struct Plan {
    Order order;
    Aim aim;
    /// The most patterns with which a cell propagates, where there has been no trouble. See Wave.
    Index reach;
    /// It gives up when the Wave's work passes this much for each cell that it has decided.
    std::uint32_t work_a_cell;
    /// Or when one spot has had this many repairs.
    std::uint32_t repairs_a_spot;
    /// Whether patterns that fit only at an edge are tried too, and all that follows from the edges is worked out.
    bool is_thorough;
};

/// The quickest and best looking first, and the most thorough last. Most samples need only the first, at about 30 work
/// a cell. A habit is easy or hopeless by the luck of its first choices, so ten brief tries do better than a long one.
constexpr auto plans_for(Index patterns) {
    std::array<Plan, 13> plans{};
    plans.fill({Order::woven, Aim::habit, 32, 1'000, 256, false});
    plans[0] = {Order::woven, Aim::balance, 12, 300, 64, false};
    plans[1] = {Order::rows, Aim::balance, 32, 2'500, 256, false};
    plans.back() = {Order::rows, Aim::balance, patterns, 50 * patterns, 256, true};
    return plans;
}

class Solver {
public:
    static constexpr std::uint16_t undecided = UINT16_MAX;

    Solver(const Model& model, Size size, Plan plan, Seed seed)
        : model_(model),
          plan_(plan),
          in_use_(plan.is_thorough ? model.usable : model.endless),
          wave_(model, size, in_use_),
          sweep_(size, plan.order, seed.child("order")),
          chooser_(model, in_use_, plan.order == Order::rows ? size.width : smaller(size.width, size.height), plan.aim,
                   seed),
          chosen_(size, undecided),
          repairs_({size.width / spot_side + 1, size.height / spot_side + 1}) {}

    /// Before `prepare`: leaves the cell only the patterns that have that tile at that offset. False if none has.
    bool fix(Point cell, Point offset, std::int32_t tile) {
        const Set set = wave_[wave_.cell_at(cell)];
        const bool is_first = !std::exchange(is_fixed_cell(cell), true);
        Buffer<Block> matching(set.size(), Block{});
        for (Index pattern = 0; pattern < model_.count(); ++pattern) {
            if (model_.windows[pattern][slot_of(offset)] == tile) insert(matching, pattern);
        }
        for (Index number = 0; number < set.size(); ++number)
            set[number] = is_first ? matching[number] : set[number] & matching[number];
        wave_.wake(wave_.cell_at(cell));
        trouble_ = cell;
        return size_of(set) != 0;
    }

    /// Works out all that follows from the fixed tiles and the edges. False if that leaves some cell with nothing.
    bool prepare() {
        if (plan_.is_thorough) for_each_point(chosen_.size(), [&](Point at) { wave_.wake(wave_.cell_at(at)); });
        if (const Index emptied = wave_.propagate(model_.count()); emptied != no_index) {
            trouble_ = wave_.point_of(emptied);
            return false;
        }
        if (plan_.is_thorough || !is_fixed_.cells().empty()) start_.emplace(wave_);
        work_before_ = wave_.work();
        return true;
    }

    /// Calls `show(cell, pattern)` for each choice, and stops if that returns false. True if every cell is decided.
    template <class Show>
    bool run(Show show) {
        while (const std::optional<Point> at = sweep_.next()) {
            if (!decide(*at)) return false;
            if (chosen_[*at] != undecided && !show(*at, chosen_[*at])) return false;
        }
        return true;
    }

    /// The cell at which it failed.
    [[nodiscard]] Point trouble() const { return trouble_; }

private:
    /// Repairs are counted for squares of this many cells a side.
    static constexpr std::int32_t spot_side = 4;
    static constexpr std::int32_t least_radius = 2;
    /// How far the choices that a patch takes back have narrowed the cells outside it.
    static constexpr std::int32_t margin = 2;
    /// The work that it may do at the very start, as a number of cells.
    static constexpr Index head_start = 1024;

    bool& is_fixed_cell(Point cell) {
        if (is_fixed_.cells().empty()) is_fixed_ = Grid<bool>{chosen_.size()};
        return is_fixed_[cell];
    }

    [[nodiscard]] Index reach() const { return reached_ < careful_until_ ? careful_reach_ : plan_.reach; }

    /// False if it gives up.
    bool decide(Point at) {
        const Index cell = wave_.cell_at(at);
        const Index pattern = chooser_.choose(wave_, cell);
        if (chooser_.option_count() > 1) {
            std::fill(wave_[cell].begin(), wave_[cell].end(), Block{});
            insert(wave_[cell], pattern);
            wave_.wake(cell);
            if (wave_.propagate(reach()) != no_index) return repair(at);
        }
        chosen_[at] = static_cast<std::uint16_t>(pattern);
        chooser_.count(pattern, 1);
        reached_ = larger(reached_, ++decided_);
        return true;
    }

    /// Opens a patch around a cell whose choice failed, and around any cell that this leaves with nothing.
    bool repair(Point failed) {
        sweep_.give_back(failed);
        for (trouble_ = failed;;) {
            const std::uint32_t tries = ++repairs_[{trouble_.x / spot_side, trouble_.y / spot_side}];
            const std::uint64_t budget = std::uint64_t{plan_.work_a_cell} * (reached_ + head_start);
            if (tries > plan_.repairs_a_spot || wave_.work() - work_before_ > budget) return false;
            careful_reach_ = plan_.reach << smaller(tries / 2, 10U);
            careful_until_ = reached_ + 2;

            // Radii go 2, 4, 2, 8, 2, 4, 2, 16: mostly small, and now and then wide enough for a cause that is far off.
            const Rect patch = Rect::at(trouble_, {1, 1}).grown(least_radius << lowest_bit(tries));
            for (const Index cell : wave_.take_woken()) reopen(wave_.point_of(cell), false);
            for_each_point(patch.grown(margin).clipped(Rect::at({}, chosen_.size())),
                           [&](Point each) { reopen(each, patch.contains(each)); });
            const Index emptied = wave_.propagate(reach());
            if (emptied == no_index) return true;
            trouble_ = wave_.point_of(emptied);
        }
    }

    /// Gives a cell all its patterns back, and has its neighbours narrow it again. A decided cell that still has its
    /// pattern is left alone, unless `even_if_decided`.
    void reopen(Point at, bool even_if_decided) {
        if (!chosen_.contains(at)) return;
        const Index cell = wave_.cell_at(at);
        if (chosen_[at] != undecided) {
            if (!even_if_decided && size_of(wave_[cell]) != 0) return;
            chooser_.count(std::exchange(chosen_[at], undecided), -1);
            --decided_;
            sweep_.give_back(at);
        }
        wave_.assign(cell, start_ ? std::as_const(*start_)[cell] : in_use_);
        wave_.wake(cell);
        for (const Direction side : directions) {
            if (chosen_.contains(at + side)) wave_.wake(wave_.beside(cell, side));
        }
    }

    const Model& model_;
    Plan plan_;
    SetView in_use_;
    Wave wave_;
    std::optional<Wave> start_;  // Where cells differ before any choice.
    Sweep sweep_;
    Chooser chooser_;
    Grid<std::uint16_t> chosen_;
    Grid<bool> is_fixed_;
    Grid<std::uint16_t> repairs_;  // By spot.
    Point trouble_;
    std::uint64_t work_before_ = 0;
    Index decided_ = 0;
    Index reached_ = 0;  // The most cells that have been decided at once.
    Index careful_until_ = 0;
    Index careful_reach_ = 0;
};

}  // namespace warren::detail::wfc
