// Watching a generator or solver work, for animation and progress.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/result.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace warren {

enum class StepKind : std::uint8_t {
    open,   ///< The passage between cells `index` and `other` was opened; `value` is its exit from `index`.
    close,  ///< That passage was walled up.
    room,   ///< Room number `index` was made at `position`.
    tile,   ///< The tile at `position` became the Tile whose number is `value`.
    reach,  ///< A solver reached `index`, at a distance or cost of `value`.
    move,   ///< A walker moved to cell `index` and changed nothing.
    reset,  ///< A try was given up, and the map is blank again.
};

/// One thing that a generator or solver did. Fields that its kind does not name keep their defaults.
struct Step {
    StepKind kind = StepKind::open;
    Index index = no_index;
    Index other = no_index;
    Point position = {};
    std::uint32_t value = 0;

    friend constexpr bool operator==(const Step&, const Step&) = default;
};

/// Called with each Step. It returns nothing, or a bool: false cancels the work. It never changes the outcome.
template <class T>
concept Observer = CallableWith<T&, const Step&>;

/// The default observer, which compiles to nothing.
struct NoObserver {
    constexpr void operator()(const Step& /*step*/) const {}
};

/// Whether anybody is watching: guards work that is done only to be shown.
template <class T>
inline constexpr bool is_watching = !std::same_as<std::remove_cvref_t<T>, NoObserver>;

/// The same at run time, where an observer with `bool is_idle() const` can say that it has no use for steps.
template <Observer Watcher>
[[nodiscard]] constexpr bool wants_steps(const Watcher& observer) {
    if constexpr (requires { observer.is_idle(); }) {
        return !observer.is_idle();
    } else {
        return is_watching<Watcher>;
    }
}

/// Shows the observer a step. False means stop: `if (!notify(observer, step)) return cancelled();`.
template <Observer Watcher>
[[nodiscard]] WARREN_INLINE constexpr bool notify(Watcher& observer, const Step& step) {
    if constexpr (std::is_void_v<std::invoke_result_t<Watcher&, const Step&>>) {
        observer(step);
        return true;
    } else {
        return static_cast<bool>(observer(step));
    }
}

[[nodiscard]] inline Error cancelled() { return make_error(ErrorCode::cancelled, "cancelled by the observer"); }

}  // namespace warren
