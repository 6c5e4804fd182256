// What the library asks of a lambda that it is given.
#pragma once

namespace warren {

// These ask only for a plain call. std::invocable and std::predicate, which also allow pointers to members, cost more
// to compile than most of the functions that they would guard.

template <class Function, class... Arguments>
concept CallableWith =
    requires(Function&& function, Arguments&&... arguments) { function(static_cast<Arguments&&>(arguments)...); };

/// A function that answers yes or no.
template <class Function, class... Arguments>
concept TestOf = requires(Function&& function, Arguments&&... arguments) {
    static_cast<bool>(function(static_cast<Arguments&&>(arguments)...));
};

}  // namespace warren
