// Containers that allocate through WARREN_ALLOCATOR.
#pragma once

#include <warren/core/config.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace warren {

template <class T>
using Allocator = WARREN_ALLOCATOR<T>;

/// `std::vector<T>` unless the allocator is replaced.
template <class T>
using Vector = std::vector<T, Allocator<T>>;

/// `std::string` unless the allocator is replaced.
using String = std::basic_string<char, std::char_traits<char>, Allocator<char>>;

namespace detail {

/// An array of fixed length. Unlike a vector it can start uninitialised, and it holds real bools.
template <class T>
class Buffer {
public:
    Buffer() = default;

    /// Leaves trivial elements uninitialised, so pages that are never written are never touched.
    explicit Buffer(std::size_t length) : Buffer(Storage{length}) {
        std::uninitialized_default_construct_n(data_, capacity_);
        size_ = capacity_;
    }
    Buffer(std::size_t length, const T& fill) : Buffer(Storage{length}) {
        std::uninitialized_fill_n(data_, capacity_, fill);
        size_ = capacity_;
    }
    Buffer(const Buffer& other) : Buffer(Storage{other.size_}) {
        std::uninitialized_copy_n(other.data_, capacity_, data_);
        size_ = capacity_;
    }
    Buffer(Buffer&& other) noexcept { swap(other); }
    Buffer& operator=(Buffer other) noexcept {
        swap(other);
        return *this;
    }
    ~Buffer() {
        if (data_ == nullptr) return;
        std::destroy_n(data_, size_);
        Allocator<T>{}.deallocate(data_, capacity_);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* data() { return data_; }
    [[nodiscard]] const T* data() const { return data_; }
    [[nodiscard]] T* begin() { return data_; }
    [[nodiscard]] const T* begin() const { return data_; }
    [[nodiscard]] T* end() { return data_ + size_; }
    [[nodiscard]] const T* end() const { return data_ + size_; }

    /// Keeps the first elements; new ones are uninitialised.
    WARREN_NOINLINE void resize(std::size_t length)
        requires std::is_trivially_copyable_v<T>
    {
        Buffer resized(length);
        std::copy_n(data_, length < size_ ? length : size_, resized.data_);
        swap(resized);
    }

    T& operator[](std::size_t index) {
        WARREN_ASSERT(index < size_, "index out of range");
        return data_[index];
    }
    const T& operator[](std::size_t index) const {
        WARREN_ASSERT(index < size_, "index out of range");
        return data_[index];
    }

    friend bool operator==(const Buffer& a, const Buffer& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    struct Storage {
        std::size_t length;
    };

    // The other constructors delegate here, so that the storage is freed if an element's constructor throws.
    explicit Buffer(Storage storage)
        : data_(storage.length == 0 ? nullptr : Allocator<T>{}.allocate(storage.length)), capacity_(storage.length) {}

    void swap(Buffer& other) noexcept {
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    T* data_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace detail
}  // namespace warren
