#include "recipe.hpp"

#include "json.hpp"

#include <fmt/format.h>

#include <utility>

namespace catalog {
namespace {

Result<void> take_member(Recipe& recipe, const std::string& name, const Value& value, const std::string& prefix) {
    const auto* list = std::get_if<List>(&value);
    const auto* record = std::get_if<Record>(&value);
    const auto refused = [&](std::string_view wanted) {
        return usage_error(fmt::format("{}{} must be {}", prefix, name, wanted));
    };
    if (name == "options") {
        if (record == nullptr) return refused(R"(a record, such as {"size": "30x20"})");
        recipe.options.insert(record->begin(), record->end());
    } else if (name == "steps") {
        if (list == nullptr) return refused(R"(a list, such as [{"step": "locks", "count": 2}])");
        recipe.steps = *list;
    } else if (name != "about" && (list != nullptr || record != nullptr)) {
        return refused("a text");
    }
    if (name == "kind") recipe.kind = to_text(value);
    if (name == "algorithm") recipe.options[name] = to_text(value);
    if (name == "seed") recipe.seed = to_text(value);
    return {};
}

Result<Value> value_in(const std::string& json) {
    const Result<Record> holder = read_record(R"({"value":)" + json + '}');
    WARREN_TRY(holder);
    return holder->contains("value") ? holder->at("value") : Value{json};
}

}  // namespace

Result<Recipe> read_recipe(std::string_view bytes) {
    const Result<Record> members = read_record(bytes);
    WARREN_TRY(members);
    return recipe_in(*members);
}

Result<Recipe> recipe_in(const Record& members, const std::string& prefix) {
    const Names known{"kind", "algorithm", "options", "steps", "seed", "about"};
    const bool is_flow = members.contains("format") && to_text(members.at("format")) == "warren-flow";
    if (is_flow) return Recipe{.options = {{"algorithm", std::string{"flow"}}, {"flow", members}}};
    Recipe recipe;
    for (const auto& [name, value] : members) {
        if (!is_among(name, known)) {
            return within(prefix.substr(0, prefix.size() - 1),
                          usage_error("a recipe has no field " + cited(name) + nearest_hint(name, known)));
        }
        WARREN_TRY(take_member(recipe, name, value, prefix));
    }
    return recipe;
}

Record record_of(const Recipe& recipe) {
    Record options = recipe.options;
    Record members;
    members.insert(options.extract("algorithm"));
    members["options"] = std::move(options);
    if (!recipe.kind.empty()) members["kind"] = recipe.kind;
    if (!recipe.steps.empty()) members["steps"] = recipe.steps;
    if (!recipe.seed.empty()) members["seed"] = recipe.seed;
    return members;
}

Result<Recipe> recipe_of(const warren::Metadata& metadata) {
    if (metadata.algorithm.empty()) return usage_error("it does not say how it was made");
    Record options;
    for (const auto& [name, value] : metadata.options) {
        if (const auto* flag = std::get_if<bool>(&value)) options[name] = *flag;
        if (const auto* number = std::get_if<std::int64_t>(&value)) options[name] = std::to_string(*number);
        if (const auto* text = std::get_if<std::string>(&value)) options[name] = *text;
        if (const auto* other = std::get_if<warren::JsonText>(&value)) {
            Result<Value> read = value_in(other->text);
            WARREN_TRY(read);
            options[name] = std::move(*read);
        }
    }
    const Result<Value> steps = value_in(metadata.steps.empty() ? "[]" : metadata.steps);
    WARREN_TRY(steps);
    return recipe_in(
        {{"algorithm", metadata.algorithm}, {"options", options}, {"steps", *steps}, {"seed", metadata.seed}});
}

warren::Metadata metadata_of(const Recipe& recipe) {
    warren::Metadata made{.seed = recipe.seed};
    for (const auto& [name, value] : recipe.options) {
        if (name == "algorithm") {
            made.algorithm = to_text(value);
        } else if (const auto* flag = std::get_if<bool>(&value)) {
            made.options[name] = *flag;
        } else if (const auto* number = std::get_if<std::int32_t>(&value)) {
            made.options[name] = *number;
        } else if (std::holds_alternative<List>(value) || std::holds_alternative<Record>(value)) {
            made.options[name] = warren::JsonText{to_json(value)};
        } else {
            made.options[name] = to_text(value);
        }
    }
    if (!recipe.steps.empty()) made.steps = to_json(recipe.steps);
    return made;
}

}  // namespace catalog
