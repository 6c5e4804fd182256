// A view of elements that lie in a row.
#pragma once

#include <warren/core/config.hpp>

#include <cstddef>

namespace warren::detail {

/// What private code passes in place of a std::span, whose constructors' constraints are tested anew for each type of
/// element. Those tests would add a second to every file that includes the library.
template <class T>
class Slice {
public:
    constexpr Slice() = default;
    constexpr Slice(T* first, std::size_t length) : data_(first), size_(length) {}

    /// All of a vector, buffer, span or slice.
    template <class List>
        requires requires(List& list, T*& first) { first = list.data(); }
    constexpr Slice(List&& list) : Slice(list.data(), list.size()) {}  // NOLINT(bugprone-forwarding-reference-overload)

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr T* data() const { return data_; }
    [[nodiscard]] constexpr T* begin() const { return data_; }
    [[nodiscard]] constexpr T* end() const { return data_ + size_; }
    [[nodiscard]] constexpr T& front() const { return (*this)[0]; }
    [[nodiscard]] constexpr T& back() const { return (*this)[size_ - 1]; }

    /// All but the first `count`.
    [[nodiscard]] constexpr Slice after(std::size_t count) const {
        WARREN_ASSERT(count <= size_, "count out of range");
        return {data_ + count, size_ - count};
    }

    constexpr T& operator[](std::size_t index) const {
        WARREN_ASSERT(index < size_, "index out of range");
        return data_[index];
    }

private:
    T* data_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace warren::detail
