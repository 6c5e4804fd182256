// The marks that read the same in the text of mazes and of tile maps.
#pragma once

#include <warren/io/detail/picture/overlay.hpp>
#include <warren/io/detail/picture/sheet.hpp>

namespace warren::detail::picture {

/// Without colour, a place's heat is a digit.
constexpr Glyph heat_digit(unsigned shade) { return static_cast<Glyph>('0' + (shade - 1) * 10 / shade_count); }

/// The keys, the goal, the start and the user's tokens and marks.
template <CallableWith<Index> Centre>
void print_places(Sheet& sheet, const Overlay& overlay, const PictureOptions& options, Centre&& centre) {
    for (Index lock = 0; lock < overlay.locks.size(); ++lock) {
        sheet.put(centre(overlay.locks[lock].key), static_cast<Glyph>(key_letter(lock)), accent(lock));
    }
    if (overlay.goal != no_index) sheet.put(centre(overlay.goal), 'G', colours::goal);
    if (overlay.start != no_index) sheet.put(centre(overlay.start), 'S', colours::start);
    for (const Token token : options.tokens)
        sheet.put(centre(token.place), static_cast<Glyph>(token.letter), token_colour(token));
    for (const Index node : options.marks) sheet.put(centre(node), '@', colours::mark);
}

}  // namespace warren::detail::picture
