// Typed access to a parsed document, with errors that name the field.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/io/detail/json/tape.hpp>

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>
#include <utility>

namespace warren::detail {

inline bool is_int64(const nlohmann::json& value) {
    return value.is_number_unsigned() ? std::in_range<std::int64_t>(value.get<std::uint64_t>())
                                      : value.is_number_integer();
}

/// A value of a document, or the lack of one. Asking for the wrong type records the first such fault and gives a
/// harmless value, so a reader takes all the fields of a thing and then asks for the `outcome` once.
class JsonField {
public:
    using Type = JsonTape::Type;

    /// The whole document.
    JsonField(const JsonTape& tape, std::optional<Error>& fault) : tape_(&tape), fault_(&fault) {}

    /// Whether the document has it.
    explicit operator bool() const { return missing_.empty(); }
    [[nodiscard]] bool is(Type type) const { return *this && (*tape_)[node_].type == type; }

    [[nodiscard]] Result<void> outcome() const { return *fault_ ? **fault_ : Result<void>{}; }

    /// Records that this field is at fault, unless another was first, and returns the first fault.
    template <Describable... Parts>
    Error refuse(const Parts&... parts) const {  // NOLINT(modernize-use-nodiscard)
        if (!*fault_) *fault_ = invalid_file(path(), " ", parts...);
        return **fault_;
    }

    /// `name` must outlive the field.
    JsonField operator[](std::string_view name) const {
        if (expect(Type::object, "an object")) {
            for (Index child = node_ + 1, end = tape_->after(node_); child < end; child = tape_->after(child)) {
                if (tape_->name_of(child) == name) return at(child);
            }
        }
        return lacking(name);
    }

    /// That member, as if the object did not have it.
    [[nodiscard]] JsonField lacking(std::string_view name) const {
        JsonField member = *this;
        member.missing_ = name;
        return member;
    }

    /// Calls `visit(element, number)` for an array's elements until there is a fault. A missing array is empty.
    template <CallableWith<const JsonField&, Index> Visit>
    void for_each(const Visit& visit) const {
        if (!*this || !expect(Type::array, "an array")) return;
        Index number = 0;
        for (Index child = node_ + 1, end = tape_->after(node_); child < end && !*fault_; child = tape_->after(child)) {
            visit(at(child), number++);
        }
    }

    /// Calls `visit(name, value)` for each member, if this is an object.
    template <CallableWith<std::string_view, const JsonField&> Visit>
    void for_each_member(const Visit& visit) const {
        if (!is(Type::object)) return;
        for (Index child = node_ + 1, end = tape_->after(node_); child < end; child = tape_->after(child)) {
            visit(tape_->name_of(child), at(child));
        }
    }

    /// The length of an array that must be there.
    [[nodiscard]] Index length() const {
        Index count = 0;
        if (expect(Type::array, "an array")) for_each([&](const JsonField& /*element*/, Index /*number*/) { ++count; });
        return count;
    }

    /// Both ends are allowed.
    template <std::integral Number>
    [[nodiscard]] Number integer(Number least, Number most) const {
        std::optional<std::int64_t> value;
        if (is(Type::integer)) value = (*tape_)[node_].value;
        if (is(Type::literal)) {
            const std::string_view digits = literal_at(node_);
            const char* const end = digits.data() + digits.size();
            const auto [last, failure] = std::from_chars(digits.data(), end, value.emplace());
            if (last != end || failure != std::errc{}) value.reset();
        }
        if (value && *value >= least && *value <= most) return static_cast<Number>(*value);
        mismatch(fmt::format("a whole number from {} to {}", least, most));
        return least;
    }
    [[nodiscard]] std::int32_t integer() const { return integer<std::int32_t>(INT32_MIN, INT32_MAX); }

    /// The number of one of `count` things, such as "rooms".
    [[nodiscard]] Index index(Index count, std::string_view things) const {
        const auto number = integer<Index>(0, INT32_MAX);
        if (number < count) return number;
        refuse("is ", number, ", but the number of ", things, " is ", count);
        return 0;
    }

    /// False where it is missing.
    [[nodiscard]] bool flag() const {
        return *this && expect(Type::boolean, "true or false") && (*tape_)[node_].value != 0;
    }

    [[nodiscard]] std::string_view text() const {
        return expect(Type::string, "a string") ? std::string_view{tape_->text_of(node_)} : std::string_view{};
    }

    /// The one of `choices` whose `name` this is.
    template <class Choices>
    [[nodiscard]] auto choice(const Choices& choices) const {
        for (const auto each : choices) {
            if (is(Type::string) && text() == name(each)) return each;
        }
        std::string names;
        for (const auto each : choices) names += fmt::format("{}{}", names.empty() ? "one of " : ", ", name(each));
        mismatch(names);
        return choices[0];
    }

    /// An array of exactly that many integers.
    template <std::size_t Count>
    [[nodiscard]] std::array<std::int32_t, Count> integers() const {
        std::array<std::int32_t, Count> values{};
        if (!is(Type::array) || length() != Count) mismatch(fmt::format("an array of {} numbers", Count));
        for_each([&](const JsonField& element, Index number) { values[number] = element.integer(); });
        return values;
    }

    /// The members `x` and `y`.
    [[nodiscard]] Point position() const { return {(*this)["x"].integer(), (*this)["y"].integer()}; }
    /// The members `width` and `height`.
    [[nodiscard]] Size size() const { return {(*this)["width"].integer(), (*this)["height"].integer()}; }

    /// A thing's `id`, if it has one, must be its place in its array.
    void expect_id(Index number) const {
        const JsonField id = (*this)["id"];
        if (id && std::int64_t{id.integer()} != number) id.mismatch(fmt::format("its place in the list, {}", number));
    }

    /// It must be an object of up to `most` values.
    [[nodiscard]] bool is_object_within(Index most) const {
        if (!expect(Type::object, "an object")) return false;
        if (tape_->after(node_) - node_ > most) refuse("holds more than the limit of ", most, " values");
        return !*fault_;
    }

    /// The value, which the document has, or null for an array or an object. With `as_integer`, 2.0 is 2.
    [[nodiscard]] nlohmann::json scalar(bool as_integer = true) const {
        const std::int32_t value = (*tape_)[node_].value;
        if (is(Type::integer)) return value;
        if (is(Type::boolean)) return value != 0;
        if (is(Type::string)) return tape_->text_of(node_);
        if (!is(Type::literal)) return {};
        return nlohmann::json::parse(as_integer ? literal_at(node_) : std::string_view{tape_->text_of(node_)});
    }

    [[nodiscard]] const std::deque<std::uint16_t>& masks() const { return tape_->masks(); }
    [[nodiscard]] const std::deque<std::uint16_t>& terrain_cells() const { return tape_->terrain_cells(); }

    /// The value, which the document has, as JSON on one line.
    [[nodiscard]] std::string json() const { return tape_->json_of(node_); }
    /// The same, with the members of each object in the order of their names.
    [[nodiscard]] std::string sorted_json() const { return tape_->json_of(node_, true); }

    /// The value as an error shows it.
    [[nodiscard]] std::string shown() const {
        if (is(Type::array) || is(Type::object)) return is(Type::array) ? "an array" : "an object";
        return is(Type::string) ? cited(tape_->text_of(node_)) : json();
    }

private:
    [[nodiscard]] JsonField at(Index node) const {
        JsonField child = *this;
        child.node_ = node;
        return child;
    }

    /// A whole number counts as an integer, even if it was written as 2.0.
    [[nodiscard]] std::string_view literal_at(Index node) const {
        std::string_view text = tape_->text_of(node);
        if (text.ends_with(".0")) text.remove_suffix(2);
        return text;
    }

    [[nodiscard]] bool expect(Type type, std::string_view wanted) const {
        if (!is(type)) mismatch(wanted);
        return is(type);
    }

    WARREN_NOINLINE void mismatch(std::string_view wanted) const {
        if (*this) refuse("is ", shown(), " but must be ", wanted);
        refuse("is missing");
    }

    /// Such as `rooms[3].x`. Found by walking down from the top, since only an error needs it.
    [[nodiscard]] std::string path() const {
        std::string steps;
        for (Index holder = 0; holder != node_;) {
            Index child = holder + 1;
            Index number = 0;
            for (; tape_->after(child) <= node_; child = tape_->after(child)) ++number;
            const bool is_element = (*tape_)[holder].type == Type::array;
            steps += is_element ? fmt::format("[{}]", number) : fmt::format(".{}", tape_->name_of(child));
            holder = child;
        }
        if (!*this) steps += fmt::format(".{}", missing_);
        return steps.empty() ? "the document" : steps.substr(1);
    }

    const JsonTape* tape_;
    std::optional<Error>* fault_;
    Index node_ = 0;
    std::string_view missing_;  // The member that `node_` was asked for and lacks.
};

/// `read(root)` for the parsed text.
template <CallableWith<const JsonField&> Read>
std::invoke_result_t<Read, const JsonField&> with_root(std::string_view json, const Read& read) {
    JsonTape tape;
    WARREN_TRY(tape.parse(json));
    std::optional<Error> fault;
    return read(JsonField{tape, fault});
}

}  // namespace warren::detail
