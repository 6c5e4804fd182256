// Reads rooms drawn as text.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/io/detail/text/legend.hpp>
#include <warren/io/detail/text/lines.hpp>
#include <warren/rooms/prefab_set.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace warren {
namespace detail {

inline constexpr std::array role_words{name(Role::normal), name(Role::start), name(Role::boss), name(Role::secret)};
inline constexpr std::array<std::string_view, 3> turns_words{"none", "half", "quarter"};
inline constexpr std::array<std::string_view, 4> mirrors_words{"none", "east_west", "north_south", "both"};

/// Any word but those of a Role is a role of the game's own.
inline void set_role(TextPrefab& prefab, std::string_view word) {
    for (std::size_t number = 0; number < role_words.size(); ++number) {
        if (!same_word(word, role_words[number])) continue;
        prefab.role = static_cast<Role>(number);
        return;
    }
    prefab.role_name = word;
}

class PrefabReader {
public:
    static constexpr std::size_t max_side = 1024;

    Result<Vector<TextPrefab>> read(Lines lines) {
        while (const std::optional<TextLine> line = lines.next()) {
            const std::string_view text = unindented(line->text);
            if (text.starts_with("//")) continue;
            const std::size_t colon = text.find_first_of(":#.?+");
            const bool is_setting = colon != std::string_view::npos && text[colon] == ':';
            if (!text.empty() && !is_setting) {
                WARREN_TRY(add_row(*line));
                continue;
            }
            if (!rows_.empty()) WARREN_TRY(finish_prefab());
            if (is_setting) WARREN_TRY(set(*line, trimmed(text.substr(0, colon)), unindented(text.substr(colon + 1))));
        }
        if (!rows_.empty()) WARREN_TRY(finish_prefab());
        if (!settings_.empty() || !next_.legend.empty()) {
            return invalid_file("the file is cut off: its last settings have no rows");
        }
        if (prefabs_.empty()) return invalid_file("the file has no prefab");
        for (TextPrefab& prefab : prefabs_) inherit_legend(prefab, file_legend_);
        return std::move(prefabs_);
    }

private:
    Result<void> set(const TextLine& line, std::string_view setting, std::string_view value) {
        if (same_word(setting, "file legend")) return add_to_legend(file_legend_, line, value);
        if (same_word(setting, "legend")) return add_to_legend(next_.legend, line, value);
        if (std::any_of(settings_.begin(), settings_.end(), [&](auto given) { return same_word(given, setting); })) {
            return invalid_file(line.where(setting), ": ", setting, " is given twice for one prefab");
        }
        settings_.push_back(setting);
        if (same_word(setting, "name")) {
            next_.name = value;
            return {};
        }
        if (same_word(setting, "role")) {
            if (value.empty()) return invalid_file("line ", line.number, ": the role has no name");
            set_role(next_, value);
            return {};
        }
        if (same_word(setting, "turns")) return choose(next_.turns, turns_words, line, value);
        if (same_word(setting, "mirrors")) return choose(next_.mirrors, mirrors_words, line, value);
        if (!same_word(setting, "weight")) {
            return invalid_file(line.where(setting), ": ", cited(setting),
                                " is not one of name, role, weight, turns, mirrors, legend, file legend");
        }
        const Result<std::int32_t> weight = number_in(line, value, "the weight", 1, max_prefabs);
        WARREN_TRY(weight);
        next_.weight = *weight;
        return {};
    }

    /// `value` is a letter, an optional `=`, and what the letter means.
    static Result<void> add_to_legend(Vector<LegendEntry>& legend, const TextLine& line, std::string_view value) {
        const std::string_view letter = take_word(value);
        value = unindented(value);
        if (value.starts_with('=')) value.remove_prefix(1);
        const Result<LegendEntry> entry = read_legend_entry(letter, value);
        if (!entry) return invalid_file("line ", line.number, ": ", entry.error().message());
        if (has_letter(legend, entry->letter)) {
            return invalid_file(line.where(letter), ": ", cited(letter), " is in the legend twice");
        }
        legend.push_back(*entry);
        return {};
    }

    /// `words` are in the order of the enum.
    template <class Enum, std::size_t Count>
    static Result<void> choose(Enum& chosen, const std::array<std::string_view, Count>& words, const TextLine& line,
                               std::string_view value) {
        for (std::size_t number = 0; number < Count; ++number) {
            chosen = static_cast<Enum>(number);
            if (same_word(value, words[number])) return {};
        }
        return invalid_file(line.where(value), ": ", cited(value),
                            fmt::format(" is not one of {}", fmt::join(words, ", ")));
    }

    Result<void> add_row(const TextLine& line) {
        for (std::size_t column = 0; column < line.text.size(); ++column) {
            const std::string_view rest = line.text.substr(column);
            if (rest[0] >= ' ' && rest[0] <= '~') continue;
            return invalid_file(line.where(rest), ": ", cited(first_character(rest)),
                                " has no sure width; draw with spaces and printable ASCII");
        }
        if (line.text.size() > max_side || rows_.size() == max_side) {
            return make_error(ErrorCode::too_large, "line ", line.number, ": the limit is ", max_side, " tiles a side");
        }
        rows_.push_back(line);
        return {};
    }

    /// Takes off the indent that the rows share, and puts back the trailing spaces that editors remove.
    Result<void> finish_prefab() {
        std::size_t indent = max_side;
        std::size_t end = 0;
        for (const TextLine& row : rows_) {
            indent = smaller(indent, row.text.size() - unindented(row.text).size());
            end = larger(end, row.text.size());
        }
        if (end - indent < 3 || rows_.size() < 3) {
            return invalid_file("line ", rows_[0].number, ": the prefab is ", end - indent, "x", rows_.size(),
                                " but must be at least 3x3; a blank line ends a prefab");
        }
        tiles_ += static_cast<std::int64_t>((end - indent) * rows_.size());
        WARREN_TRY(require_count("the tile count", tiles_, 0, max_cells));
        for (const TextLine& row : rows_) next_.rows.emplace_back(row.text.substr(indent)).resize(end - indent, ' ');
        if (next_.name.empty()) next_.name = fmt::format("line {}", rows_[0].number);
        next_.line = static_cast<std::int32_t>(smaller<std::size_t>(rows_[0].number, INT32_MAX));
        prefabs_.push_back(std::exchange(next_, {}));
        rows_.clear();
        settings_.clear();
        return {};
    }

    Vector<TextPrefab> prefabs_;
    Vector<LegendEntry> file_legend_;
    TextPrefab next_;
    std::vector<std::string_view> settings_;
    std::vector<TextLine> rows_;
    std::int64_t tiles_ = 0;
};

}  // namespace detail

/// Reads prefabs, each being optional lines `name:`, `role:`, `weight:`, `turns:`, `mirrors:` and `legend:`, and then
/// its rows up to a blank line. A `file legend:` line holds for them all. Lines that begin with `//` are skipped. One
/// without a name is called after its first line, such as "line 12". What is drawn is tested where it is used, and
/// those errors give the line too. From 3 to 1024 tiles a side and `max_cells` in all, in O(n) time.
[[nodiscard]] inline Result<Vector<TextPrefab>> read_prefabs(std::string_view bytes) {
    return detail::read_as_text("prefabs", bytes,
                                [](std::string_view text) { return detail::PrefabReader{}.read(detail::Lines{text}); });
}

}  // namespace warren
