// The fields of a flow file.
#pragma once

#include <warren/io/detail/json/field.hpp>
#include <warren/io/read_prefabs.hpp>
#include <warren/tiles/flow.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace warren::detail {

inline constexpr std::array<std::string_view, 3> repeats_words{"allowed", "not_beside", "last_resort"};

class FlowReader {
public:
    using Loader = std::function<Result<std::string>(std::string_view)>;

    explicit FlowReader(const Loader& load) : load_(load) {}

    Result<Flow> read(const JsonField& root) && {
        if (!root.is(Type::object) || !root["format"].is(Type::string) || root["format"].text() != "warren-flow") {
            return invalid_file(R"(this is not a flow: it lacks "format": "warren-flow")");
        }
        if (root["version"] && root["version"].integer(1, INT32_MAX) > 1) {
            return root["version"].refuse("is newer than this release's version 1");
        }
        allow_only(root, {"format", "version", "rooms", "links", "prefabs", "legend", "door_size", "repeats", "bounds",
                          "longest_corridor"});
        WARREN_TRY(require_count("the count of rooms", root["rooms"].length(), 0, max_flow_rooms));
        root["rooms"].for_each([&](const JsonField& room, Index /*number*/) { flow_.rooms.push_back(room_in(room)); });
        root["links"].for_each([&](const JsonField& link, Index /*number*/) { flow_.links.push_back(link_in(link)); });
        if (root["door_size"]) flow_.door_size = size_in(root["door_size"]);
        if (root["bounds"]) flow_.bounds = size_in(root["bounds"]);
        if (root["longest_corridor"]) flow_.longest_corridor = root["longest_corridor"].integer();
        choose(flow_.repeats, repeats_words, root["repeats"]);
        one_or_each(root["prefabs"], [&](const JsonField& source) { add_prefabs(source); });
        const Vector<LegendEntry> legend = legend_in(root["legend"]);
        WARREN_TRY(root.outcome());
        WARREN_TRY(require_count("the count of prefabs", std::ssize(flow_.prefabs), 0, max_prefabs));
        for (TextPrefab& prefab : flow_.prefabs) inherit_legend(prefab, legend);
        return std::move(flow_);
    }

private:
    using Type = JsonField::Type;
    static constexpr Index most_files = 64;

    /// A missing object is empty.
    template <CallableWith<std::string_view, const JsonField&> Visit>
    static void for_each_member(const JsonField& object, const Visit& visit) {
        if (object && !object.is(Type::object)) object.refuse("is ", object.shown(), " but must be an object");
        object.for_each_member(visit);
    }

    /// A misspelt field would otherwise be lost without a word. Any object may have an "about".
    static void allow_only(const JsonField& object, std::initializer_list<std::string_view> names) {
        for_each_member(object, [&](std::string_view name, const JsonField& /*value*/) {
            if (name == "about" || std::find(names.begin(), names.end(), name) != names.end()) return;
            object.refuse("has the field ", cited(name),
                          fmt::format(", which is not one of {}", fmt::join(names.begin(), names.end(), ", ")));
        });
    }

    /// A list of one may be written without its brackets.
    template <CallableWith<const JsonField&> Visit>
    static void one_or_each(const JsonField& field, const Visit& visit) {
        if (field && !field.is(Type::array)) return visit(field);
        field.for_each([&](const JsonField& element, Index /*number*/) { visit(element); });
    }

    static String text_in(const JsonField& field) { return field ? String{field.text()} : String{}; }

    static Vector<String> names_in(const JsonField& field) {
        Vector<String> names;
        one_or_each(field, [&](const JsonField& each) { names.emplace_back(each.text()); });
        return names;
    }

    static Size size_in(const JsonField& field) {
        const std::array<std::int32_t, 2> sides = field.integers<2>();
        return {sides[0], sides[1]};
    }

    /// `words` are in the order of the enum.
    template <class Enum, std::size_t Count>
    static void choose(Enum& chosen, const std::array<std::string_view, Count>& words, const JsonField& field) {
        if (!field) return;
        const auto found = std::find_if(words.begin(), words.end(),
                                        [&](std::string_view word) { return same_word(word, field.text()); });
        if (found != words.end()) {
            chosen = static_cast<Enum>(found - words.begin());
        } else {
            field.refuse("is ", field.shown(),
                         fmt::format(" but must be one of {}", fmt::join(words.begin(), words.end(), ", ")));
        }
    }

    static FlowRoom room_in(const JsonField& field) {
        allow_only(field, {"name", "role", "prefabs", "key", "chain", "chance", "shapes", "size"});
        FlowRoom room{.name = String{field["name"].text()},
                      .role = text_in(field["role"]),
                      .prefabs = names_in(field["prefabs"]),
                      .keys = names_in(field["key"])};
        for (const std::string_view role : role_words) {
            if (same_word(room.role, role)) room.role = role;
        }
        if (const JsonField chain = field["chain"]; chain.is(Type::array)) {
            room.chain = {chain.integers<2>()[0], chain.integers<2>()[1]};
        } else if (chain) {
            room.chain = chain.integer(1, max_flow_rooms);
        }
        if (field["chance"]) room.chance = field["chance"].integer(0, 100);
        one_or_each(field["shapes"], [&](const JsonField& shape) { room.shapes.push_back(shape.choice(all_shapes)); });
        if (field["size"]) room.size = size_in(field["size"]);
        return room;
    }

    static FlowLink link_in(const JsonField& field) {
        allow_only(field, {"from", "to", "by", "lock", "secret"});
        FlowLink link{.from = String{field["from"].text()},
                      .to = String{field["to"].text()},
                      .lock = text_in(field["lock"]),
                      .secret = field["secret"].flag()};
        const JsonField by = field["by"];
        if (by.is(Type::array) && by.length() > 0) {
            link.prefabs = names_in(by);
        } else if (by.is(Type::string) && same_word(by.text(), "door")) {
            link.by = Join::door;
        } else if (by && !(by.is(Type::string) && same_word(by.text(), "corridor"))) {
            by.refuse("is ", by.shown(), R"( but must be "door", "corridor" or a list of one or more prefabs)");
        }
        return link;
    }

    static Vector<LegendEntry> legend_in(const JsonField& field) {
        Vector<LegendEntry> legend;
        for_each_member(field, [&](std::string_view letter, const JsonField& meaning) {
            const Result<LegendEntry> entry = read_legend_entry(letter, meaning.text());
            if (entry && !has_letter(legend, entry->letter)) return legend.push_back(*entry);
            field.refuse("is wrong at ", cited(letter), ": ", entry ? "it is there twice" : entry.error().message());
        });
        return legend;
    }

    static TextPrefab prefab_in(std::string_view name, const JsonField& field) {
        allow_only(field, {"rows", "role", "weight", "turns", "mirrors", "legend"});
        TextPrefab prefab{.name = String{name}, .legend = legend_in(field["legend"])};
        const JsonField rows = field["rows"];
        if (rows.length() > PrefabReader::max_side) rows.refuse("are past the limit of ", PrefabReader::max_side);
        rows.for_each([&](const JsonField& row, Index /*number*/) {
            const String& letters = prefab.rows.emplace_back(row.text());
            if (letters.size() > PrefabReader::max_side)
                row.refuse("is past the limit of ", PrefabReader::max_side, " tiles");
            if (std::any_of(letters.begin(), letters.end(), [](char letter) { return letter < ' ' || letter > '~'; })) {
                row.refuse("has a letter of no sure width; draw with spaces and printable ASCII");
            }
        });
        if (field["role"]) set_role(prefab, field["role"].text());
        if (field["weight"]) prefab.weight = field["weight"].integer(1, max_prefabs);
        choose(prefab.turns, turns_words, field["turns"]);
        choose(prefab.mirrors, mirrors_words, field["mirrors"]);
        return prefab;
    }

    /// From an object of prefabs, or from the file that a string names.
    void add_prefabs(const JsonField& source) {
        if (!source.is(Type::string)) {
            return for_each_member(source, [&](std::string_view name, const JsonField& prefab) {
                flow_.prefabs.push_back(prefab_in(name, prefab));
            });
        }
        const auto refuse = [&](const auto&... why) { source.refuse("names the file ", source.shown(), why...); };
        if (!load_) return refuse(", but read_flow was given no loader for prefab files");
        if (++files_ > most_files) return refuse(", which is past the limit of ", most_files, " files");
        const Result<Vector<TextPrefab>> prefabs =
            load_(source.text()).and_then([](const std::string& bytes) { return read_prefabs(bytes); });
        if (!prefabs) return refuse(": ", prefabs.error().message());
        flow_.prefabs.insert(flow_.prefabs.end(), prefabs->begin(), prefabs->end());
    }

    const Loader& load_;
    Flow flow_;
    Index files_ = 0;
};

}  // namespace warren::detail
