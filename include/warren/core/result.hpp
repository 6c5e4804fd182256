// A value or an error, shaped like std::expected.
#pragma once

#include <warren/core/config.hpp>
#include <warren/core/error.hpp>

#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

namespace warren {

template <class T>
class Result;

/// Success, or an error.
template <>
class [[nodiscard]] Result<void> {
public:
    using value_type = void;

    Result() = default;
    Result(Error error) : error_(std::move(error)) {}

    [[nodiscard]] bool has_value() const { return !error_.has_value(); }
    explicit operator bool() const { return has_value(); }

    /// Calls the assert handler with the error's message, in every build, unless this is a success.
    void value() const { WARREN_REQUIRE(!error_.has_value(), error_->message().c_str()); }

    [[nodiscard]] const Error& error() const WARREN_LIFETIMEBOUND {
        WARREN_REQUIRE(error_.has_value(), "error() of a result that has none");
        return *error_;
    }

private:
    std::optional<Error> error_;
};

/// Test it before use: reading the value of a failed result calls the assert handler with the error's message, in
/// every build.
template <class T>
class [[nodiscard]] Result {
public:
    using value_type = T;

    Result(const T& made) : value_(made) {}
    Result(T&& made) : value_(std::move(made)) {}
    Result(Error error) : outcome_(std::move(error)) {}

    Result(const Result& other)
        requires std::is_copy_constructible_v<T>
        : outcome_(other.outcome_) {
        if (has_value()) std::construct_at(&value_, other.value_);
    }
    Result(Result&& other) noexcept : outcome_(std::move(other.outcome_)) {
        if (has_value()) std::construct_at(&value_, std::move(other.value_));
    }
    Result& operator=(Result other) noexcept {
        if (has_value()) std::destroy_at(&value_);
        outcome_ = std::move(other.outcome_);
        if (has_value()) std::construct_at(&value_, std::move(other.value_));
        return *this;
    }
    ~Result() {
        if (has_value()) std::destroy_at(&value_);
    }

    [[nodiscard]] bool has_value() const { return outcome_.has_value(); }
    explicit operator bool() const { return has_value(); }
    [[nodiscard]] const Error& error() const WARREN_LIFETIMEBOUND { return outcome_.error(); }

    [[nodiscard]] T& value() & WARREN_LIFETIMEBOUND { return outcome_.value(), value_; }
    [[nodiscard]] const T& value() const& WARREN_LIFETIMEBOUND { return outcome_.value(), value_; }
    /// By value, so that `for (auto step : *shortest_path(...))` does not dangle. It may be dropped, so that
    /// `map.add_thing(...).value();` asserts success.
    T value() && { return std::move(value()); }

    T& operator*() & WARREN_LIFETIMEBOUND { return value(); }
    const T& operator*() const& WARREN_LIFETIMEBOUND { return value(); }
    T operator*() && { return std::move(value()); }
    T* operator->() WARREN_LIFETIMEBOUND { return &value(); }
    const T* operator->() const WARREN_LIFETIMEBOUND { return &value(); }

    [[nodiscard]] T value_or(T fallback) const& { return has_value() ? value() : std::move(fallback); }
    [[nodiscard]] T value_or(T fallback) && { return has_value() ? std::move(value()) : std::move(fallback); }

    /// `next(value)`, which is a Result itself, or this error.
    template <CallableWith<const T&> Next>
    auto and_then(Next&& next) const& -> std::invoke_result_t<Next, const T&> {
        if (!has_value()) return error();
        return std::forward<Next>(next)(value());
    }
    template <CallableWith<T&&> Next>
    auto and_then(Next&& next) && -> std::invoke_result_t<Next, T&&> {
        if (!has_value()) return error();
        return std::forward<Next>(next)(std::move(value()));
    }

private:
    Result<void> outcome_;
    union {  // Not a std::optional, which is slow to compile.
        T value_;
    };
};

}  // namespace warren

/// Returns the error of a failed Result from the calling function, and otherwise goes on.
#define WARREN_TRY(...)                                                                           \
    do {                                                                                          \
        if (const auto& warren_tried = (__VA_ARGS__); !warren_tried) return warren_tried.error(); \
    } while (false)
