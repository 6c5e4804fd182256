// A parsed JSON text, in a form small enough for maps of any legal size.
#pragma once

#include <warren/io/detail/text/lines.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace warren::detail {

inline constexpr Index max_option_values = 1 << 20;

/// JSON on one line, with U+FFFD for bytes that are not UTF-8.
inline std::string dumped(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// An object's members, each as JSON. A tree of nlohmann's allocates as it is destroyed, and so ends the program when
/// memory runs out. Arrays and objects are therefore kept as text.
using JsonMembers = std::map<std::string, std::string>;

/// With a comma before it.
inline std::string member_text(std::string_view name, std::string_view json) {
    return fmt::format(",{}:{}", dumped(name), json);
}

inline std::string members_text(const JsonMembers& members) {
    std::string text;
    for (const auto& [name, value] : members) text += member_text(name, value);
    return text;
}

/// These two take members or elements that each have a comma before them.
inline std::string object_of(std::string members) { return '{' + members.erase(0, 1) + '}'; }
inline std::string array_of(std::string elements) { return '[' + elements.erase(0, 1) + ']'; }

inline std::string object_text(const JsonMembers& members) { return object_of(members_text(members)); }

/// `json_of(item)` for each.
template <class Items, class JsonOf>
std::string array_text(const Items& items, const JsonOf& json_of) {
    std::string elements;
    for (const auto& item : items) elements += ',' + json_of(item);
    return array_of(std::move(elements));
}

/// The text in a JSON string. Nothing for any other value.
inline std::optional<std::string> unquoted(std::string_view json) {
    const std::size_t first = json.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || json[first] != '"') return std::nullopt;
    const nlohmann::json value = nlohmann::json::parse(json, nullptr, false);
    if (!value.is_string()) return std::nullopt;
    return value.get<std::string>();
}

/// Every value in reading order, at 8 bytes each, but door masks and terrain at 2. A tree would take 16 bytes a mask
/// and 600 a room. The tape is nlohmann's event handler, and neither recurses.
class JsonTape {
public:
    static constexpr std::size_t max_depth = 32;
    static constexpr std::size_t max_names = 65536;

    /// A `literal` is null, or a number that is not written as a 32-bit integer. It is kept as text.
    enum class Type : std::uint8_t { integer, boolean, string, literal, array, object };

    struct Node {
        /// The integer or boolean itself, the number of a text, or the node that follows a whole array or object.
        std::int32_t value;
        /// The number of its name, for a member of an object.
        std::uint16_t name;
        Type type;
    };

    /// `depth` arrays and objects lie round the text, where it is only a part of a document.
    Result<void> parse(std::string_view text, std::size_t depth = 0) {
        outer_depth_ = depth;
        WARREN_TRY(require_short(text));
        if (nlohmann::json::sax_parse(text, this)) return {};
        if (failure_) return *failure_;
        if (nodes_.empty() && !Lines{text}.next_filled()) return invalid_file("the file is empty");
        if (open_.empty() && !nodes_.empty() && nodes_[0].type == Type::object) {
            return invalid_file("more follows the end of the document; a file can hold only one");
        }
        return invalid_file(stopped_at_ > text.size() ? "the document is cut off: " : "this is not JSON: ", syntax_);
    }

    [[nodiscard]] const Node& operator[](Index node) const { return nodes_[node]; }
    [[nodiscard]] const std::string& text_of(Index node) const {
        return texts_[static_cast<Index>(nodes_[node].value)];
    }
    [[nodiscard]] std::string_view name_of(Index node) const { return names_[nodes_[node].name]; }
    /// The node after this one and all that it holds.
    [[nodiscard]] Index after(Index node) const {
        return nodes_[node].type >= Type::array ? static_cast<Index>(nodes_[node].value) : node + 1;
    }
    [[nodiscard]] const std::vector<std::string_view>& names() const { return names_; }
    /// The integers from 0 to 65535 with which the top-level `doors` begins. They have no nodes.
    [[nodiscard]] const std::deque<std::uint16_t>& masks() const { return masks_.numbers; }
    /// Likewise those of `terrain.cells`.
    [[nodiscard]] const std::deque<std::uint16_t>& terrain_cells() const { return terrain_.numbers; }

    /// The value as JSON on one line, its members in their order or `sorted` by name.
    // NOLINTNEXTLINE(misc-no-recursion): at most max_depth calls deep.
    [[nodiscard]] std::string json_of(Index node, bool sorted = false) const {
        const auto [value, name, type] = nodes_[node];
        if (type == Type::integer) return std::to_string(value);
        if (type == Type::boolean) return value != 0 ? "true" : "false";
        if (type == Type::string) return dumped(text_of(node));
        if (type == Type::literal) return text_of(node);
        if (type == Type::object && sorted) return object_text(members_of(node));
        std::string items;  // Each with a comma before it.
        for (const Packed* packed : {&masks_, &terrain_}) {
            if (packed->array != node) continue;
            for (const std::uint16_t number : packed->numbers) items += ',' + std::to_string(number);
        }
        for (Index child = node + 1; child < after(node); child = after(child)) {
            items += type == Type::object ? member_text(name_of(child), "") : ",";
            items += json_of(child, sorted);
        }
        return type == Type::object ? object_of(std::move(items)) : array_of(std::move(items));
    }

    /// Those of an object, sorted at every depth.
    // NOLINTNEXTLINE(misc-no-recursion): as above.
    [[nodiscard]] JsonMembers members_of(Index node) const {
        JsonMembers members;
        for (Index child = node + 1; child < after(node); child = after(child)) {
            members[std::string{name_of(child)}] = json_of(child, true);
        }
        return members;
    }

    bool null() { return add_text(Type::literal, "null"); }
    bool boolean(bool value) { return add(Type::boolean, value); }
    bool number_integer(std::int64_t value) {
        if (packing_ != nullptr && std::in_range<std::uint16_t>(value)) {
            packing_->numbers.push_back(static_cast<std::uint16_t>(value));
            return true;
        }
        if (std::in_range<std::int32_t>(value)) return add(Type::integer, static_cast<std::int32_t>(value));
        return add_text(Type::literal, std::to_string(value));
    }
    bool number_unsigned(std::uint64_t value) {
        if (std::in_range<std::int64_t>(value)) return number_integer(static_cast<std::int64_t>(value));
        return add_text(Type::literal, std::to_string(value));
    }
    bool number_float(double value, const std::string& written) {
        const bool is_small_and_whole = value >= 0 && value <= UINT16_MAX && value == std::floor(value);
        if (packing_ != nullptr && is_small_and_whole) return number_integer(static_cast<std::int64_t>(value));
        // An integer past 64 bits keeps its digits. Any other text has the locale's decimal point in it.
        const bool is_integer = written.find_first_not_of("-0123456789") == std::string::npos;
        return add_text(Type::literal, is_integer ? written : nlohmann::json(value).dump());
    }
    bool string(const std::string& value) { return add_text(Type::string, value); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }

    bool start_object(std::size_t /*size*/) { return open(Type::object); }
    bool start_array(std::size_t /*size*/) {
        Packed* const packed = packed_here();
        if (!open(Type::array)) return false;
        if (packed != nullptr) packed->array = open_.back();
        packing_ = packed;
        return true;
    }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        const auto [entry, is_new] = numbers_.try_emplace(name, static_cast<std::uint16_t>(names_.size()));
        if (is_new) {
            if (names_.size() == max_names) return refuse("it has more than ", max_names, " different field names");
            names_.emplace_back(entry->first);
        }
        name_ = entry->second;
        std::vector<Index>& holders = last_holder_[open_.size() - 1];
        if (holders.size() <= name_) holders.resize(names_.size(), no_index);
        if (std::exchange(holders[name_], open_.back()) != open_.back()) return true;
        failure_ = invalid_file("the field ", cited(name), " is given twice");
        return false;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& failure) {
        // The message starts with the exception's number, and may go on to quote any amount of the file.
        std::string_view words = failure.what();
        words.remove_prefix(words.find("] ") + 2);
        syntax_ = words.substr(0, smaller(words.find("; last read"), std::size_t{200}));
        stopped_at_ = position;
        return false;
    }

private:
    /// The small numbers with which an array begins.
    struct Packed {
        Index array = no_index;
        std::deque<std::uint16_t> numbers;
    };

    /// Where the numbers go of an array that starts now, if it is one of the long ones.
    Packed* packed_here() {
        if (outer_depth_ != 0 || open_.empty() || nodes_[open_.back()].type != Type::object) return nullptr;
        if (open_.size() == 1) return names_[name_] == "doors" ? &masks_ : nullptr;
        const bool is_in_terrain =
            open_.size() == 2 && nodes_[0].type == Type::object && name_of(open_[1]) == "terrain";
        return is_in_terrain && names_[name_] == "cells" ? &terrain_ : nullptr;
    }

    /// Each value takes a byte or more, so node numbers then fit.
    static Result<void> require_short(std::string_view text) {
        if (std::in_range<std::int32_t>(text.size())) return {};
        return make_error(ErrorCode::too_large, "the document has ", text.size(), " bytes; the limit is ", INT32_MAX);
    }

    template <Describable... Parts>
    bool refuse(const Parts&... parts) {
        failure_ = make_error(ErrorCode::too_large, parts...);
        return false;
    }

    bool add(Type type, std::int32_t value) {
        packing_ = nullptr;
        nodes_.push_back({value, name_, type});
        return true;
    }
    bool add_text(Type type, std::string text) {
        texts_.push_back(std::move(text));
        return add(type, static_cast<std::int32_t>(texts_.size() - 1));
    }
    bool open(Type type) {
        if (open_.size() + outer_depth_ >= max_depth)
            return refuse("it is nested more than ", max_depth, " levels deep");
        open_.push_back(count_of(nodes_));
        return add(type, 0);
    }
    bool close() {
        packing_ = nullptr;
        nodes_[open_.back()].value = static_cast<std::int32_t>(nodes_.size());
        open_.pop_back();
        return true;
    }

    // Deques grow without holding two copies at once.
    std::deque<Node> nodes_;
    std::deque<std::string> texts_;
    Packed masks_;
    Packed terrain_;
    std::unordered_map<std::string, std::uint16_t> numbers_;
    std::vector<std::string_view> names_;
    std::vector<std::vector<Index>> last_holder_{max_depth};  // By depth and name: the last object that had it.
    std::vector<Index> open_;
    std::uint16_t name_ = 0;
    std::size_t outer_depth_ = 0;
    Packed* packing_ = nullptr;
    std::optional<Error> failure_;
    std::string syntax_;
    std::size_t stopped_at_ = 0;
};

}  // namespace warren::detail
