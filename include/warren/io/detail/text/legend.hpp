// The words that say what a letter of a prefab means, such as `terrain lava, blocks`.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/io/detail/text/lines.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace warren::detail {

/// Each marked tile holds a copy of its name.
inline constexpr std::int32_t longest_legend_name = 64;

inline constexpr std::array<std::pair<std::string_view, char>, 4> legend_tiles{
    {{"floor", '.'}, {"wall", '#'}, {"door place", '?'}, {"door", '+'}}};

inline Result<void> read_legend_part(LegendEntry& entry, std::string_view part) {
    for (const auto& [words, tile] : legend_tiles) {
        if (!same_word(part, words)) continue;
        entry.stands_for = tile;
        return {};
    }
    std::string_view rest = part;
    const std::string_view word = take_word(rest);
    rest = unindented(rest);
    if (!rest.empty() && (same_word(word, "terrain") || same_word(word, "thing"))) {
        String& named = same_word(word, "thing") ? entry.thing : entry.terrain.name;
        if (!named.empty()) return invalid_file("a letter can have only one ", word);
        WARREN_TRY(require_count("the length of a name", std::ssize(rest), 1, longest_legend_name));
        named = rest;
    } else if (same_word(part, "blocks")) {
        entry.terrain.blocks = true;
    } else if (same_word(part, "opaque")) {
        entry.terrain.opaque = true;
    } else if (same_word(part, "solid")) {
        entry.solid = true;
    } else {
        return invalid_file(
            cited(part),
            " is not one of floor, wall, door place, door, terrain NAME, blocks, opaque, thing NAME, solid");
    }
    return {};
}

/// `meaning` is a list with commas between its parts.
inline Result<LegendEntry> read_legend_entry(std::string_view letter, std::string_view meaning) {
    if (letter.size() != 1 || letter[0] <= ' ' || letter[0] > '~' || letter.find_first_of("#.?+") == 0) {
        return invalid_file(cited(letter), " must be one letter of printable ASCII, other than # . ? +");
    }
    LegendEntry entry{.letter = letter[0]};
    do {
        const std::string_view part = meaning.substr(0, meaning.find(','));
        meaning.remove_prefix(smaller(part.size() + 1, meaning.size()));
        WARREN_TRY(read_legend_part(entry, trimmed(unindented(part))));
    } while (!meaning.empty());
    if (entry.terrain.name.empty() && (entry.terrain.blocks || entry.terrain.opaque)) {
        return invalid_file("only terrain can be marked blocks or opaque; a thing is solid");
    }
    if (entry.thing.empty() && entry.solid) return invalid_file("only a thing can be solid; terrain blocks");
    return entry;
}

/// What `read_legend_entry` reads as that meaning.
inline std::string legend_words(const LegendEntry& entry) {
    std::string words;
    const auto add = [&](bool applies, std::string_view word, std::string_view named = {}) {
        if (applies) words.append(words.empty() ? "" : ", ").append(word).append(named);
    };
    for (const auto& [word, tile] : legend_tiles) add(tile == entry.stands_for, word);
    const bool has_terrain = !entry.terrain.name.empty();
    add(has_terrain, "terrain ", entry.terrain.name);
    add(has_terrain && entry.terrain.blocks, "blocks");
    add(has_terrain && entry.terrain.opaque, "opaque");
    add(!entry.thing.empty(), "thing ", entry.thing);
    add(!entry.thing.empty() && entry.solid, "solid");
    return words;
}

inline bool has_letter(const Vector<LegendEntry>& legend, char letter) {
    return std::any_of(legend.begin(), legend.end(), [&](const LegendEntry& entry) { return entry.letter == letter; });
}

/// Gives the prefab those entries of a whole file's legend that it uses and does not explain itself.
inline void inherit_legend(TextPrefab& prefab, const Vector<LegendEntry>& of_file) {
    if (of_file.empty()) return;
    std::array<bool, 256> is_used{};
    for (const String& row : prefab.rows) {
        for (const char letter : row) is_used[static_cast<unsigned char>(letter)] = true;
    }
    for (const LegendEntry& entry : of_file) {
        const bool is_wanted = is_used[static_cast<unsigned char>(entry.letter)];
        if (is_wanted && !has_letter(prefab.legend, entry.letter)) prefab.legend.push_back(entry);
    }
}

}  // namespace warren::detail
