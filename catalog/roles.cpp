// The user's own roles for rooms.
#include "entries.hpp"
#include "enumerations.hpp"

#include <warren/rooms/assign_roles.hpp>
#include <warren/tiles/assign_roles.hpp>
#include <warren/tiles/chambers.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace catalog {

using namespace warren;

template <>
struct Enumeration<Where> {
    static constexpr std::string_view name = "warren::Where";
    static std::vector<Choice> choices() {
        return {{"anywhere", "Any room"},
                {"dead-end", "A room with one way in"},
                {"on-main-path", "On a shortest way from the start to the boss"},
                {"off-main-path", "On no such way"},
                {"locked-away", "A dead end whose door is locked"}};
    }
};

template <>
struct Enumeration<Prefer> {
    static constexpr std::string_view name = "warren::Prefer";
    static std::vector<Choice> choices() {
        return {{"random", "Any"},
                {"nearest", "The nearest to the start"},
                {"farthest", "The farthest from it"},
                {"smallest", "The smallest"},
                {"largest", "The largest"}};
    }
};

namespace {

std::string rule_words() {
    Names words = names_of(Enumeration<Where>::choices());
    for (const Choice& choice : Enumeration<Prefer>::choices()) words.push_back(choice.name);
    std::erase(words, "anywhere");
    std::erase(words, "random");
    return fmt::format("a count, a range of distances such as 2..5, {}, keyless or optional", joined(words, ", "));
}

/// A rule that fits on a command line, such as "trap:3:off-main-path".
Result<Record> read_rule(std::string_view text) {
    const Names words = items_in(text, ':');
    Record rule{{"role", words.empty() ? "" : words.front()}};
    for (std::size_t at = 1; at < words.size(); ++at) {
        const std::string& word = words[at];
        const Result<Value> numbers = read_value("", Type::range, word);
        if (word == "optional" || word == "keyless") {
            rule[word] = true;
        } else if (is_among(word, names_of(Enumeration<Where>::choices()))) {
            rule["where"] = word;
        } else if (is_among(word, names_of(Enumeration<Prefer>::choices()))) {
            rule["prefer"] = word;
        } else if (!numbers) {
            return usage_error(fmt::format("{} must be {}", cited(word), rule_words()));
        } else if (word.find("..") == std::string::npos) {
            rule["count"] = *numbers;
        } else {
            rule["least-distance"] = bounds_in(*numbers).least;
            rule["most-distance"] = bounds_in(*numbers).most;
        }
    }
    return rule;
}

template <class Rule>
Fields rule_fields() {
    return Fields::of<Rule>(
        {Field{"role", &Rule::role, "A name of your own"}.required(),
         {"count", &Rule::count, "Exactly this many rooms get it", from(0, 8)},
         {"among", &Rule::among, "Only rooms with this role from the generator"},
         {"where", &Rule::where, "Where the rooms lie"},
         {"prefer", &Rule::prefer, "Which of them come first"},
         {"least_distance", &Rule::least_distance, "The least distance from the start", from(0, 20)},
         {"most_distance", &Rule::most_distance, "The greatest distance from the start", from(0, 20)},
         {"least_size", &Rule::least_size, "The fewest tiles in the room, or cells in a room map", from(0, 100)},
         {"most_size", &Rule::most_size, "The most tiles in the room, or cells in a room map", from(0, 200)},
         {"keyless", &Rule::keyless, "Only rooms in which no key lies"},
         {"optional", &Rule::optional, "Take up to the count, and never fail"}});
}

using RoomRule = RoleRule<String>;

template <class Rule>
struct Rules {
    Vector<Rule> rules;
};

}  // namespace

template <>
struct Members<RoomRule> {
    static constexpr std::string_view name = "warren::RoleRule<std::string>";
    static Fields fields() {
        return rule_fields<RoomRule>().with({{"shape", &RoomRule::shape, "Only rooms of this shape"}});
    }
    static Result<Record> notation(std::string_view text) { return read_rule(text); }
};

template <>
struct Members<TileRoleRule> {
    static constexpr std::string_view name = "warren::TileRoleRule";
    static Fields fields() { return rule_fields<TileRoleRule>(); }
    static Result<Record> notation(std::string_view text) { return read_rule(text); }
};

namespace {

template <class Rule>
Fields rules_field() {
    const std::string help = "Such as shop:farthest,trap:3. After a name and a colon may come " + rule_words();
    return Fields::of<Rules<Rule>>({Field{"rules", &Rules<Rule>::rules, help}.required().shown_as("NAME:...,...")});
}

template <class Rule>
Result<void> require_own_names(const Vector<Rule>& rules) {
    for (const Rule& rule : rules) {
        if (!rule.role.empty() && !is_built_in_role(rule.role)) continue;
        return usage_error("roles: each needs a name of your own, not " + cited(rule.role));
    }
    return {};
}

Result<void> name_rooms(Document& document, const Job& job) {
    const Vector<RoomRule>& rules = job.leading<Rules<RoomRule>>().rules;
    WARREN_TRY(require_own_names(rules));
    const auto names = assign_roles(rooms_in(document), rules, job.seed);
    WARREN_TRY(names);
    document.metadata.role_names.assign(names->begin(), names->end());
    return {};
}

Result<void> name_tile_rooms(Document& document, const Job& job) {
    const Vector<TileRoleRule>& rules = job.leading<Rules<TileRoleRule>>().rules;
    WARREN_TRY(require_own_names(rules));
    TileMap& map = tiles_in(document);
    const auto is_prefab = [](const TileRoom& room) { return room.prefab.has_value(); };
    if (std::all_of(map.rooms().begin(), map.rooms().end(), is_prefab)) WARREN_TRY(find_chambers(map));
    return assign_roles(map, rules, job.seed);
}

}  // namespace

Step tile_roles_step() {
    return {.name = "roles",
            .help = "Give rooms, or a cave's chambers, roles of your own, such as a shop",
            .cpp =
                "if (std::all_of($map.rooms().begin(), $map.rooms().end(), "
                "[](const auto& room) { return room.prefab.has_value(); })) {\n"
                "    warren::find_chambers($map).value();\n}\n"
                "warren::assign_roles($map, $rules, $seed).value();",
            .fields = {},
            .run = name_tile_rooms,
            .leading = rules_field<TileRoleRule>()};
}

Step room_roles_step() {
    return {.name = "roles",
            .help = "Give rooms roles of your own, such as a shop",
            .cpp = "auto roles = warren::assign_roles<std::string>($map, $rules, $seed).value();",
            .fields = {},
            .run = name_rooms,
            .leading = rules_field<RoomRule>(),
            .is_single = true};
}

}  // namespace catalog
