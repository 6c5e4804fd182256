// Working memory that costs no allocation on a small map.
#pragma once

#include <warren/core/memory.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

namespace warren::detail {

/// An uninitialised array that lives inside this object up to `Inline` elements, and on the heap above.
template <class T, std::size_t Inline>
    requires std::is_trivial_v<T>
class Scratch {
public:
    Scratch() : Scratch(Inline) {}
    explicit Scratch(std::size_t length) {
        if (length > Inline) grow(length, 0);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() = default;

    /// At least the length that was asked for.
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* data() { return data_; }
    [[nodiscard]] const T* data() const { return data_; }

    T& operator[](std::size_t index) {
        WARREN_ASSERT(index < size_, "index out of range");
        return data_[index];
    }
    const T& operator[](std::size_t index) const {
        WARREN_ASSERT(index < size_, "index out of range");
        return data_[index];
    }

    /// Moves to a longer array, with the first `kept` elements.
    WARREN_NOINLINE void grow(std::size_t length, std::size_t kept) {
        Buffer<T> longer(length);
        std::copy_n(data_, kept, longer.data());
        heap_ = std::move(longer);
        data_ = heap_.data();
        size_ = length;
    }

private:
    std::array<T, Inline> inline_;
    Buffer<T> heap_;
    T* data_ = inline_.data();
    std::size_t size_ = Inline;
};

}  // namespace warren::detail
