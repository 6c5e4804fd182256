// A value as it was given, by text or by JSON, into the type that its option has.
#include "json.hpp"
#include "plan.hpp"
#include "settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace catalog {
namespace {

constexpr std::size_t max_items = 4096;
constexpr int max_depth = 4;

bool is_plain(const Value& value) {
    return !std::holds_alternative<List>(value) && !std::holds_alternative<Record>(value);
}

/// One option and who asks for it.
struct OptionReader {
    const Option& option;
    const Caller& caller;

    [[nodiscard]] std::string title() const { return called(caller.prefix, option.name); }

    [[nodiscard]] warren::Error mismatch(std::string_view wanted, const Value& given) const {
        const char* shape = std::holds_alternative<List>(given) ? "a list" : "a record";
        return usage_error(
            fmt::format("{} must be {}, not {}", title(), wanted, is_plain(given) ? cited(to_text(given)) : shape));
    }

    [[nodiscard]] Result<Value> choice(const Value& given) const {
        const Names names = names_of(option.choices);
        if (!is_plain(given)) return mismatch(listed(names), given);
        const std::string word = dashed(to_text(given));
        if (is_among(word, names)) return Value{word};
        return usage_error(mismatch(listed(names), given).message() +
                           (caller.is_command() ? "" : nearest_hint(word, names)));
    }

    /// What stands between the parts of the type's text. Empty if it has only one.
    [[nodiscard]] std::string_view separator() const {
        switch (option.type) {
            case Type::range: return "..";
            case Type::size: return "x";
            case Type::point:
            case Type::rect: return ",";
            case Type::rows: return "/";
            default: return "";
        }
    }

    [[nodiscard]] Result<Value> plain(const Value& given) const {
        if (is_plain(given)) return read_value(title(), option.type, to_text(given), "");
        const auto* parts = std::get_if<List>(&given);
        if (parts == nullptr || separator().empty() || !std::all_of(parts->begin(), parts->end(), is_plain)) {
            return mismatch(option.type == Type::flag ? "true or false" : placeholder(option.type), given);
        }
        return read_value(title(), option.type, joined(texts_of(*parts), separator()), "");
    }

    [[nodiscard]] Result<Value> list(const Value& given) const {
        List items{given};
        if (const auto* several = std::get_if<List>(&given)) items = *several;
        if (const auto* text = std::get_if<std::string>(&given)) {
            const Names words = items_in(*text, ',');
            items.assign(words.begin(), words.end());
        }
        if (items.size() > max_items) {
            return warren::make_error(warren::ErrorCode::too_large, title(), " has ", items.size(),
                                      " items; the limit is ", max_items);
        }
        Option each = option.members.front();
        for (std::size_t number = 0; number < items.size(); ++number) {
            each.name = std::holds_alternative<List>(given) ? fmt::format("{}[{}]", option.name, number) : option.name;
            Result<Value> item = read_option(each, items[number], caller);
            WARREN_TRY(item);
            items[number] = std::move(*item);
        }
        return Value{std::move(items)};
    }

    [[nodiscard]] Result<Value> record(const Value& given) const {
        if (option.notation != nullptr && is_plain(given)) {
            const Result<Record> spelled = option.notation(to_text(given));
            return spelled ? record(*spelled) : within(title(), spelled.error());
        }
        const auto* members = std::get_if<Record>(&given);
        if (members == nullptr) return mismatch("a record of " + listed(names_of(option.members), "and"), given);
        const Settings settings{option.members, *members, caller.inside(option.name + '.')};
        WARREN_TRY(settings.fault());
        return Value{settings.values()};
    }

    [[nodiscard]] Result<Value> table(const Value& given) const {
        const auto* members = std::get_if<Record>(&given);
        if (members == nullptr) return mismatch("a record", given);
        for (const auto& [name, value] : *members) {
            if (is_plain(value)) continue;
            return usage_error(fmt::format("{}: {} must be a text, a number, true or false", title(), cited(name)));
        }
        return given;
    }

    [[nodiscard]] Result<std::string> loaded(const std::string& name) const {
        if (caller.load) return caller.load(name);
        return usage_error(
            fmt::format("the file {} cannot be read here; give a list of its lines instead", cited(name)));
    }

    [[nodiscard]] Result<List> lines(const Value& given) const {
        const std::string text = is_plain(given) ? to_text(given) : text_in(given);
        const bool is_name = is_plain(given) && text.find('\n') == std::string::npos;
        const Result<std::string> bytes = is_name ? loaded(text) : text;
        WARREN_TRY(bytes);
        Result<List> read = lines_in(*bytes);
        if (!read || option.gather == nullptr) return read;
        const std::string folder = is_name ? text.substr(0, text.find_last_of("/\\") + 1) : "";
        const Result<std::string> whole = option.gather(text_in(*read), [&](const std::string& name) {
            return loaded(name.starts_with('/') ? name : folder + name);
        });
        return whole ? lines_in(*whole) : whole.error();
    }

    [[nodiscard]] Result<Value> file(const Value& given) const {
        const auto* list = std::get_if<List>(&given);
        if (list != nullptr && !std::all_of(list->begin(), list->end(), is_plain)) {
            return usage_error(title() + " must be a file's name, or a list of its lines");
        }
        Result<List> read = lines(given);
        if (!read) return within(title(), read.error());
        return Value{std::move(*read)};
    }

    [[nodiscard]] Result<Value> recipe(const Value& given) const {
        const auto* members = std::get_if<Record>(&given);
        if (members == nullptr) return mismatch("a recipe", given);
        if (caller.depth == max_depth) {
            return warren::make_error(warren::ErrorCode::too_large, title(), " lies inside more than ", max_depth,
                                      " recipes");
        }
        Caller inner = caller.inside(option.name + '.');
        ++inner.depth;
        const Result<Recipe> nested = recipe_in(*members, inner.prefix);
        WARREN_TRY(nested);
        const Result<Plan> plan = Plan::read(*nested, inner);
        WARREN_TRY(plan);
        Recipe whole = plan->recipe();
        whole.seed = nested->seed;
        return Value{record_of(whole)};
    }
};

}  // namespace

Result<Value> read_option(const Option& option, const Value& given, const Caller& caller) {
    const OptionReader reader{option, caller};
    switch (option.type) {
        case Type::choice: return reader.choice(given);
        case Type::list: return reader.list(given);
        case Type::record: return reader.record(given);
        case Type::table: return reader.table(given);
        case Type::file: return reader.file(given);
        case Type::recipe: return reader.recipe(given);
        default: return reader.plain(given);
    }
}

}  // namespace catalog
