// A parsed JSON text, in a form small enough for maps of any legal size.
#pragma once

#include <warren/io/detail/text/lines.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace warren::detail {

/// Every value in reading order, at 8 bytes each, but a maze's door masks at 2. A tree would take 16 bytes a mask and
/// 600 a room. The tape is nlohmann's event handler, and neither recurses.
class JsonTape {
public:
    static constexpr std::size_t max_depth = 32;
    static constexpr std::size_t max_names = 65536;

    /// A `literal` is null, or a number that is no 32-bit integer. It is kept as it was written.
    enum class Type : std::uint8_t { integer, boolean, string, literal, array, object };

    struct Node {
        /// The integer or boolean itself, the number of a text, or the node that follows a whole array or object.
        std::int32_t value;
        /// The number of its name, for a member of an object.
        std::uint16_t name;
        Type type;
    };

    Result<void> parse(std::string_view text) {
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
    /// The integers from 0 to 65535 with which the top-level `doors` begins. They have no nodes.
    [[nodiscard]] const std::deque<std::uint16_t>& masks() const { return masks_; }

    bool null() { return add_text(Type::literal, "null"); }
    bool boolean(bool value) { return add(Type::boolean, value); }
    bool number_integer(std::int64_t value) {
        if (takes_masks_ && std::in_range<std::uint16_t>(value)) {
            masks_.push_back(static_cast<std::uint16_t>(value));
            return true;
        }
        if (std::in_range<std::int32_t>(value)) return add(Type::integer, static_cast<std::int32_t>(value));
        return add_text(Type::literal, std::to_string(value));
    }
    bool number_unsigned(std::uint64_t value) {
        if (std::in_range<std::int64_t>(value)) return number_integer(static_cast<std::int64_t>(value));
        return add_text(Type::literal, std::to_string(value));
    }
    bool number_float(double value, const std::string& /*written*/) {
        const bool is_whole = std::abs(value) < 1e15 && value == std::floor(value);
        if (is_whole) return number_integer(static_cast<std::int64_t>(value));
        return add_text(Type::literal, nlohmann::json(value).dump());
    }
    bool string(const std::string& value) { return add_text(Type::string, value); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }

    bool start_object(std::size_t /*size*/) { return open(Type::object); }
    bool start_array(std::size_t /*size*/) {
        const bool is_doors = open_.size() == 1 && !names_.empty() && names_[name_] == "doors";
        const bool opened = open(Type::array);
        takes_masks_ = is_doors;
        return opened;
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
        takes_masks_ = false;
        nodes_.push_back({value, name_, type});
        return true;
    }
    bool add_text(Type type, std::string text) {
        texts_.push_back(std::move(text));
        return add(type, static_cast<std::int32_t>(texts_.size() - 1));
    }
    bool open(Type type) {
        if (open_.size() == max_depth) return refuse("it is nested more than ", max_depth, " levels deep");
        open_.push_back(count_of(nodes_));
        return add(type, 0);
    }
    bool close() {
        takes_masks_ = false;
        nodes_[open_.back()].value = static_cast<std::int32_t>(nodes_.size());
        open_.pop_back();
        return true;
    }

    // Deques grow without holding two copies at once.
    std::deque<Node> nodes_;
    std::deque<std::string> texts_;
    std::deque<std::uint16_t> masks_;
    std::unordered_map<std::string, std::uint16_t> numbers_;
    std::vector<std::string_view> names_;
    std::vector<std::vector<Index>> last_holder_{max_depth};  // By depth and name: the last object that had it.
    std::vector<Index> open_;
    std::uint16_t name_ = 0;
    bool takes_masks_ = false;
    std::optional<Error> failure_;
    std::string syntax_;
    std::size_t stopped_at_ = 0;
};

}  // namespace warren::detail
