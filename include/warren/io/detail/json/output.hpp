// The pieces that the JSON formats are streamed from.
#pragma once

#include <warren/core/seed.hpp>
#include <warren/io/detail/guarded.hpp>
#include <warren/io/detail/json/tape.hpp>
#include <warren/io/detail/output.hpp>
#include <warren/io/metadata.hpp>

#include <utf8.h>
#include <nlohmann/json.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace warren::detail {

inline std::string json_string(std::string_view text) { return dumped(text); }

inline bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

inline std::string seed_text(const Metadata& metadata) {
    return is_utf8(metadata.seed) ? metadata.seed : std::to_string(Seed::from_text(metadata.seed).value());
}

/// A JSON object.
inline std::string options_text(const Metadata& metadata) {
    const auto as_json = []<class Value>(const Value& held) {
        if constexpr (std::same_as<Value, JsonText>) {
            JsonTape tape;
            return tape.parse(held.text) ? tape.json_of(0, true) : held.text;
        } else {
            return dumped(held);
        }
    };
    JsonMembers members;
    for (const auto& [name, value] : metadata.options) members[name] = std::visit(as_json, value);
    return object_text(members);
}

/// The members `seed`, `algorithm` and `options`.
inline void put_recipe(Output& out, const Metadata& metadata) {
    out.print(R"("seed":{},"algorithm":{},"options":{})", dumped(seed_text(metadata)), dumped(metadata.algorithm),
              options_text(metadata));
}

/// Parses a user's JSON into `tape` as a reader will, when `depth` arrays and objects lie round it.
inline Result<void> require_json(std::string_view format, std::string_view subject, std::string_view text,
                                 std::size_t depth, JsonTape& tape) {
    const Result<void> parsed = tape.parse(text, depth);
    if (parsed) return {};
    constexpr std::string_view repeated = "this is not JSON: ";
    std::string_view cause = parsed.error().message();
    if (cause.starts_with(repeated)) cause.remove_prefix(repeated.size());
    const bool is_large = parsed.error().code() == ErrorCode::too_large;
    return make_error(is_large ? ErrorCode::too_large : ErrorCode::invalid_argument, format, ": ", subject,
                      " is not JSON that a document can hold: ", cause);
}

inline Result<void> require_writable(std::string_view format, const Metadata& metadata, std::size_t room_count) {
    for (const auto& [name, value] : metadata.options) {
        const auto* other = std::get_if<JsonText>(&value);
        if (other == nullptr) continue;
        JsonTape tape;
        WARREN_TRY(require_json(format, "the option " + dumped(name), other->text, 2, tape));
    }
    if (metadata.role_names.size() <= room_count) return {};
    return make_error(ErrorCode::invalid_argument, format, ": there are ", metadata.role_names.size(),
                      " role names for ", room_count, " rooms");
}

/// Tests the metadata, and only then lets `write(Output&)`, which returns a Result, begin. No exception gets out.
template <class Map, CallableWith<Output&> Write>
Result<void> write_with(std::ostream& stream, std::string_view format, const Map& map, const Metadata& metadata,
                        const Write& write) {
    return guarded(format, [&]() -> Result<void> {
        std::size_t room_count = 0;
        if constexpr (requires { map.rooms(); }) room_count = map.rooms().size();
        WARREN_TRY(require_writable(format, metadata, room_count));
        Output out{stream};
        WARREN_TRY(write(out));
        return out.finish();
    });
}

/// An array, from its construction to `close`.
class JsonArray {
public:
    /// `before` is all that leads up to the bracket.
    JsonArray(Output& out, std::string_view before) : out_(&out) {
        out.put(before);
        out.put('[');
    }

    /// Where the next element goes.
    Output& next() {
        if (std::exchange(has_elements_, true)) out_->put(',');
        return *out_;
    }
    void close() { out_->put(']'); }

private:
    Output* out_;
    bool has_elements_ = false;
};

/// The numbers `value(0)` to `value(count - 1)`, with commas between. Each is at most `most`.
template <CallableWith<Index> Value>
void put_small_numbers(Output& out, Index count, std::uint16_t most, Value&& value) {
    constexpr Index block = 512;
    std::array<char, std::size_t{block} * 6> letters;
    for (Index first = 0; first < count; first += block) {
        char* at = letters.data();
        for (Index each = first; each < smaller(first + block, count); ++each) {
            const unsigned number = value(each);
            // A leading zero is written and then overwritten, since no branch predictor can guess a mask's length.
            const auto digit = [&](unsigned power) WARREN_INLINE_LAMBDA {
                *at = static_cast<char>('0' + number / power % 10);
                at += number >= power || power == 1;
            };
            *at++ = ',';
            if (most >= 100) digit(10000), digit(1000), digit(100);
            digit(10);
            digit(1);
        }
        out.put(
            std::string_view{letters.data(), static_cast<std::size_t>(at - letters.data())}.substr(first == 0 ? 1 : 0));
    }
}

}  // namespace warren::detail
