// Keeps the exceptions of the standard library, and of those that io/ uses, from reaching the caller.
#pragma once

#include <warren/core/result.hpp>

#include <concepts>
#include <exception>
#include <new>
#include <string_view>
#include <type_traits>

namespace warren::detail {

template <Describable... Parts>
[[nodiscard]] Error invalid_file(const Parts&... parts) {
    return make_error(ErrorCode::invalid_file, parts...);
}

/// The Result of `work()`, or an error that starts with `subject` if it throws.
template <std::invocable Work>
std::invoke_result_t<Work> guarded(std::string_view subject, const Work& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return make_error(ErrorCode::too_large, subject, ": there is not enough memory");
    } catch (const std::exception& failure) {
        return invalid_file(subject, ": ", std::string_view{failure.what()});
    }
}

}  // namespace warren::detail
