#include "words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <numeric>

namespace catalog {
namespace {

/// The letters to add, remove, change or swap with the next to make one word the other, whatever their case.
std::size_t edits_between(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t i, std::size_t j) {
        return std::tolower(static_cast<unsigned char>(a[i - 1])) == std::tolower(static_cast<unsigned char>(b[j - 1]));
    };
    // Between the first i letters of one and the first j of the other.
    std::vector<std::vector<std::size_t>> edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(edits[0].begin(), edits[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        edits[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            edits[i][j] =
                std::min({edits[i - 1][j - 1] + (same(i, j) ? 0 : 1), edits[i - 1][j] + 1, edits[i][j - 1] + 1});
            const bool is_swap = i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j);
            if (is_swap) edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits.back().back();
}

/// Lower is nearer. A slip of a letter or two comes first, and then a word that is part of the name, or holds it.
std::size_t remoteness(std::string_view word, std::string_view name) {
    constexpr std::size_t slip = 2;
    constexpr std::size_t shortest_part = 3;
    const std::size_t edits = edits_between(word, name);
    const std::string_view singular =
        name.size() > shortest_part && name.ends_with('s') ? name.substr(0, name.size() - 1) : name;
    const bool is_part = word.size() >= shortest_part &&
                         (name.find(word) != std::string_view::npos || word.find(singular) != std::string_view::npos);
    return edits <= slip || is_part ? edits : edits + 100;
}

}  // namespace

warren::Error usage_error(std::string_view message) {
    return warren::make_error(warren::ErrorCode::invalid_argument, message);
}

warren::Error within(std::string_view context, const warren::Error& error) {
    return context.empty() ? error : warren::make_error(error.code(), context, ": ", error.message());
}

Names split(std::string_view text, char separator) {
    Names pieces(1);
    for (const char letter : text) {
        if (letter == separator) {
            pieces.emplace_back();
        } else {
            pieces.back() += letter;
        }
    }
    return pieces;
}

Names items_in(std::string_view text, char separator) {
    constexpr std::string_view spaces = " \t";
    if (text.find_first_not_of(spaces) == std::string_view::npos) return {};
    Names items = split(text, separator);
    for (std::string& item : items) {
        item.erase(item.find_last_not_of(spaces) + 1);
        item.erase(0, item.find_first_not_of(spaces));
    }
    return items;
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
    return fmt::format("{}", fmt::join(words, separator));
}

std::string listed(std::span<const std::string> words, std::string_view last_joint) {
    if (words.size() < 2) return joined(words, "");
    return fmt::format("{} {} {}", joined(words.first(words.size() - 1), ", "), last_joint, words.back());
}

bool is_among(std::string_view word, std::span<const std::string> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string replaced(std::string text, std::string_view mark, std::string_view by) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += by.size()) {
        text.replace(at, mark.size(), by);
    }
    return text;
}

std::string identifier(std::string_view name) { return replaced(std::string{name}, "-", "_"); }
std::string dashed(std::string_view name) { return replaced(std::string{name}, "_", "-"); }

std::string nearest_hint(std::string_view word, std::span<const std::string> names) {
    constexpr std::size_t longest = 64;
    const std::string wanted = dashed(word.substr(0, longest));
    const auto nearest = std::min_element(names.begin(), names.end(), [&](const std::string& a, const std::string& b) {
        return remoteness(wanted, a) < remoteness(wanted, b);
    });
    return nearest == names.end() ? "" : "; the nearest is " + cited(*nearest);
}

}  // namespace catalog
