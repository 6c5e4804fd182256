// The range tests that every option goes through, so that their errors read alike.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/result.hpp>

#include <cstdint>
#include <string_view>

namespace warren::detail {

/// `subject` starts the message: "maze: the size".
inline Result<void> require_size(std::string_view subject, Size size, Size least = {1, 1}) {
    if (size.width < least.width || size.height < least.height) {
        return make_error(ErrorCode::invalid_argument, subject, " ", size, " must be at least ", least);
    }
    if (size.area() > max_cells) {
        return make_error(ErrorCode::too_large, subject, " ", size, " has ", size.area(), " cells; the limit is ",
                          max_cells);
    }
    if (size.width > max_cells || size.height > max_cells) {
        return make_error(ErrorCode::too_large, subject, " ", size, " has a side past the limit of ", max_cells);
    }
    return {};
}

/// `subject` starts the message: "maze: straightness". Both ends are allowed.
inline Result<void> require_range(std::string_view subject, std::int64_t value, std::int64_t least, std::int64_t most) {
    if (value >= least && value <= most) return {};
    return make_error(ErrorCode::invalid_argument, subject, " is ", value, " but must be from ", least, " to ", most);
}

/// Like require_range, for a count whose upper end is one of the library's limits.
inline Result<void> require_count(std::string_view subject, std::int64_t value, std::int64_t least,
                                  std::int64_t limit) {
    if (value < least) {
        return make_error(ErrorCode::invalid_argument, subject, " is ", value, " but must be at least ", least);
    }
    if (value > limit) return make_error(ErrorCode::too_large, subject, " is ", value, "; the limit is ", limit);
    return {};
}

}  // namespace warren::detail
