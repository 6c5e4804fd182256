// The buffer through which every writer streams.
#pragma once

#include <warren/core/result.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <ios>
#include <ostream>
#include <string_view>
#include <utility>

namespace warren::detail {

/// Gathers small pieces and hands them to the stream in large ones, so a writer's memory does not follow the map.
class Output {
public:
    explicit Output(std::ostream& stream) : stream_(&stream) {}

    void put(char letter) {
        pending_.push_back(letter);
        spill();
    }
    void put(std::string_view text) {
        pending_.append(text.data(), text.data() + text.size());
        spill();
    }
    template <class... Values>
    void print(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to(fmt::appender(pending_), format, std::forward<Values>(values)...);
        spill();
    }

    /// Writes what is left. An error if the stream failed at any time.
    Result<void> finish() {
        hand_over();
        if (stream_->flush()) return {};
        return make_error(ErrorCode::invalid_file, "the output could not be written");
    }

private:
    static constexpr std::size_t piece = std::size_t{1} << 16U;

    void spill() {
        if (pending_.size() >= piece) hand_over();
    }
    void hand_over() {
        stream_->write(pending_.data(), static_cast<std::streamsize>(pending_.size()));
        pending_.clear();
    }

    std::ostream* stream_;
    fmt::memory_buffer pending_;
};

}  // namespace warren::detail
