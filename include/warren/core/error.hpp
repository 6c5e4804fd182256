// What went wrong, as a code for programs and a sentence for people.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/geometry.hpp>
#include <warren/core/memory.hpp>

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <utility>

namespace warren {

enum class ErrorCode : std::uint8_t {
    invalid_argument,  ///< An option or argument is outside its range, or a place is not on the map.
    too_large,         ///< A size or count is past a stated limit.
    impossible,        ///< The options are each in range, but no map meets them all.
    no_route,          ///< Nothing leads from one place to the other.
    invalid_map,       ///< A map breaks one of its own rules.
    invalid_file,      ///< Text or bytes are not what their format requires.
    cancelled,         ///< An observer said to stop.
};

class Error {
public:
    Error(ErrorCode code, String message) : message_(std::move(message)), code_(code) {}

    [[nodiscard]] ErrorCode code() const { return code_; }
    /// One line that names the cause, such as `maze: the size 0x5 must be at least 1x1`.
    [[nodiscard]] const String& message() const WARREN_LIFETIMEBOUND { return message_; }

    friend bool operator==(const Error&, const Error&) = default;

private:
    String message_;
    ErrorCode code_;
};

// How values read in an error message. A topology with its own kind of place adds an overload beside that type.

inline void append_text(String& text, std::string_view words) { text += words; }
inline void append_text(String& text, Direction direction) { text += name(direction); }

template <std::integral Number>
void append_text(String& text, Number number) {
    if constexpr (std::same_as<Number, char>) {
        text += number;
    } else {
        std::array<char, 20> digits{};
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    }
}

inline void append_text(String& text, Point point) {
    append_text(text, point.x);
    text += ',';
    append_text(text, point.y);
}

inline void append_text(String& text, Size size) {
    append_text(text, size.width);
    text += 'x';
    append_text(text, size.height);
}

inline void append_text(String& text, Rect rect) {
    append_text(text, rect.size());
    text += " at ";
    append_text(text, rect.origin());
}

template <class T>
concept Describable = requires(String& text, const T& value) { append_text(text, value); };

/// An error whose message is the parts, joined: `make_error(code, "rooms: ", count, " do not fit in ", size)`.
/// They are taken by value, so that texts of different lengths share one copy of this function.
template <Describable... Parts>
// NOLINTNEXTLINE(performance-unnecessary-value-param)
[[nodiscard]] WARREN_NOINLINE Error make_error(ErrorCode code, Parts... parts) {
    String message;
    (append_text(message, parts), ...);
    return {code, std::move(message)};
}

}  // namespace warren
