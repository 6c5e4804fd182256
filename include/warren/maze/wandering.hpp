// The limits of the generators that walk at random.
#pragma once

#include <cstdint>

namespace warren {

/// Wilson and AldousBroder take time that grows with the square of a maze's length, so they refuse cells that are more
/// steps across than this, and also more than eight times the square root of their count.
inline constexpr std::int32_t max_steps_across = 10'000;

/// The same for AldousBroder on cells that are wrapped, masked or layered, or have more than six exits. Most of its
/// draws are wasted there.
inline constexpr std::int32_t max_adapted_steps_across = 8'000;

}  // namespace warren
