// The catalog as data, from which forms, typed options and reference pages are made.
#pragma once

#include <string>

namespace catalog {

/// One JSON object:
///
///     {"version", "kinds": [kind], "formats": [{"name", "help", "mime", "endings"}]}
///     kind:      {"name", "help", "algorithms": [algorithm], "steps": [step], "style": [option]}
///     algorithm: {"name", "help", "options": [option]}, with all that a recipe for it may have in `options`
///     step:      {"name", "help", "options": [option], "gives"?}
///     option:    {"name", "type", "help", "placeholder", "group"?, "default"?, "required"?, "least"?, "most"?,
///                 "open_ended"?, "choices"?: [{"name", "help"}], "when"?: [condition], "step"?,
///                 "item"?: option, "members"?: [option], "has_notation"?}
///     condition: {"option", "test": "changed" | "unchanged" | "is" | "is-not", "choices"?}
///
/// `type` is the name of a Type. An option applies if all its conditions hold, which speak only of earlier ones; two
/// of one name never apply together. One with a `step` is short for that step. A step that `gives` another kind is
/// followed by that kind's steps. Every step also takes `floors`, a range.
[[nodiscard]] std::string describe();

}  // namespace catalog
