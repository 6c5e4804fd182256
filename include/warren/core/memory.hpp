// Containers that allocate through WARREN_ALLOCATOR.
#pragma once

#include <warren/core/config.hpp>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <new>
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

/// The library's own array. Unlike a vector it can start uninitialised, it holds real bools, and each new type of
/// element takes a fifth of the time to compile. So lists of private types are buffers.
template <class T>
class Buffer {
public:
    Buffer() = default;

    /// Leaves trivial elements uninitialised, so pages that are never written are never touched.
    explicit Buffer(std::size_t length) : Buffer(Storage{length}) { extend_to(length); }
    // NOLINTNEXTLINE(performance-unnecessary-value-param): the loop keeps a copy in a register.
    Buffer(std::size_t length, T fill) : Buffer(Storage{length}) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            // Not std::uninitialized_fill_n, after which GCC 12 wrongly warns of how the storage is freed.
            T* const first = data_;
            for (std::size_t each = 0; each < length; ++each) ::new (static_cast<void*>(first + each)) T(fill);
            size_ = length;
        } else {
            while (size_ < length) push_back(fill);
        }
    }
    Buffer(const Buffer& other) : Buffer(Storage{other.size_}) { append_all<const T&>(other); }
    Buffer(Buffer&& other) noexcept { swap(other); }
    Buffer& operator=(Buffer other) noexcept {
        swap(other);
        return *this;
    }
    ~Buffer() {
        clear();
        if (data_ != nullptr) Allocator<T>{}.deallocate(data_, capacity_);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] T* data() { return data_; }
    [[nodiscard]] const T* data() const { return data_; }
    [[nodiscard]] T* begin() { return data_; }
    [[nodiscard]] const T* begin() const { return data_; }
    [[nodiscard]] T* end() { return data_ + size_; }
    [[nodiscard]] const T* end() const { return data_ + size_; }
    [[nodiscard]] const T& front() const { return (*this)[0]; }
    [[nodiscard]] T& back() { return (*this)[size_ - 1]; }
    [[nodiscard]] const T& back() const { return (*this)[size_ - 1]; }

    T& operator[](std::size_t index) {
        WARREN_ASSERT(index < size_, "index out of range");
        return data_[index];
    }
    const T& operator[](std::size_t index) const {
        WARREN_ASSERT(index < size_, "index out of range");
        return data_[index];
    }

    /// By value, so that an element of this buffer outlives its growth.
    T& push_back(T value) {
        if (size_ == capacity_) reserve(2 * capacity_ + first_capacity);
        ::new (static_cast<void*>(end())) T(static_cast<T&&>(value));
        return data_[size_++];
    }
    void pop_back() { truncate(size_ - 1); }
    void clear() { truncate(0); }

    /// Drops all but the first elements.
    void truncate(std::size_t length) {
        WARREN_ASSERT(length <= size_, "length out of range");
        if constexpr (!std::is_trivially_destructible_v<T>) {
            for (std::size_t each = length; each < size_; ++each) data_[each].~T();
        }
        size_ = length;
    }

    /// Keeps the first elements. New ones are uninitialised if they are trivial.
    void resize(std::size_t length) {
        reserve(length);
        if (length > size_) extend_to(length);
        truncate(length);
    }

    void reserve(std::size_t capacity) {
        if (capacity > capacity_) move_to(Storage{capacity});
    }
    void shrink_to_fit() { move_to(Storage{size_}); }

    friend bool operator==(const Buffer& a, const Buffer& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    static constexpr std::size_t first_capacity = 4;

    struct Storage {
        std::size_t length;
    };

    // The other constructors delegate here, so that the storage is freed if an element's constructor throws.
    explicit Buffer(Storage storage)
        : data_(storage.length == 0 ? nullptr : Allocator<T>{}.allocate(storage.length)), capacity_(storage.length) {}

    void extend_to(std::size_t length) {
        std::uninitialized_default_construct_n(end(), length - size_);
        size_ = length;
    }

    /// Fills this empty buffer with the other's elements, which `Source` says to copy or to move.
    template <class Source>
    void append_all(const Buffer& other) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
            if (!other.empty()) std::memcpy(static_cast<void*>(data_), other.data_, other.size_ * sizeof(T));
            size_ = other.size_;
        } else {
            for (; size_ < other.size_; ++size_)
                ::new (static_cast<void*>(end())) T(static_cast<Source>(other.data_[size_]));
        }
    }

    WARREN_NOINLINE void move_to(Storage storage) {
        Buffer moved{storage};
        moved.append_all<T&&>(*this);
        swap(moved);
    }

    void swap(Buffer& other) noexcept {
        T* const mine = data_;  // Not std::swap, whose constraints would be tested again for each T.
        data_ = other.data_;
        other.data_ = mine;
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    T* data_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace detail
}  // namespace warren
