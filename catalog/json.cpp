#include "json.hpp"

#include <warren/io/detail/json/field.hpp>
#include <warren/io/detail/text/lines.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

namespace catalog {
namespace {

using warren::detail::JsonField;

constexpr warren::Index max_values = 1U << 20U;

Value value_of(const nlohmann::json& tree) {
    if (tree.is_boolean()) return tree.get<bool>();
    if (tree.is_string()) return tree.get<std::string>();
    if (tree.is_number_integer() && !tree.is_number_unsigned() && std::in_range<std::int32_t>(tree.get<std::int64_t>()))
        return tree.get<std::int32_t>();
    if (tree.is_number_float() || (tree.is_number() && is_exact_integer(tree.get<double>()))) return tree.get<double>();
    if (tree.is_array()) {
        List list;
        for (const nlohmann::json& item : tree) list.push_back(value_of(item));
        return list;
    }
    if (!tree.is_object()) return tree.dump();
    Record record;
    for (auto member = tree.begin(); member != tree.end(); ++member) {
        if (!member->is_null()) record.emplace(member.key(), value_of(*member));
    }
    return record;
}

nlohmann::json tree_of(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag;
    if (const auto* number = std::get_if<std::int32_t>(&value)) return *number;
    if (const auto* number = std::get_if<double>(&value)) {
        return is_exact_integer(*number) ? nlohmann::json(static_cast<std::int64_t>(*number)) : nlohmann::json(*number);
    }
    if (const auto* list = std::get_if<List>(&value)) {
        nlohmann::json items = nlohmann::json::array();
        for (const Value& item : *list) items.push_back(tree_of(item));
        return items;
    }
    const auto* record = std::get_if<Record>(&value);
    if (record == nullptr) return to_text(value);
    nlohmann::json members = nlohmann::json::object();
    for (const auto& [name, member] : *record) members[name] = tree_of(member);
    return members;
}

Record head_of(const JsonField& document) {
    Record head;
    for (const char* name : {"kind", "algorithm", "seed"}) {
        if (document[name] && !document[name].text().empty()) head[name] = std::string{document[name].text()};
    }
    if (document["options"]) head["options"] = value_of(document["options"].tree(max_values));
    List steps;
    document["steps"].for_each(
        [&](const JsonField& step, warren::Index /*number*/) { steps.push_back(value_of(step.tree(max_values))); });
    head["steps"] = std::move(steps);
    return head;
}

Result<void> require_few_bytes(std::string_view bytes) {
    if (bytes.size() <= max_file_bytes) return {};
    return warren::make_error(warren::ErrorCode::too_large, "it has ", bytes.size(), " bytes; the limit is ",
                              max_file_bytes);
}

}  // namespace

bool is_exact_integer(double number) { return std::abs(number) < 1e15 && number == std::floor(number); }

Result<Record> read_record(std::string_view bytes) {
    WARREN_TRY(require_few_bytes(bytes));
    return warren::detail::read_as_text("json", bytes, [](std::string_view text) -> Result<Record> {
        warren::detail::JsonTape tape;
        WARREN_TRY(tape.parse(text));
        std::optional<warren::Error> fault;
        const JsonField root{tape, fault};
        const bool is_document = root["format"].is(JsonField::Type::string) && root["format"].text() == "warren";
        Value read = is_document ? Value{head_of(root)} : value_of(root.tree(max_values));
        WARREN_TRY(root.outcome());
        return std::get<Record>(std::move(read));
    });
}

std::string to_json(const Value& value) {
    return tree_of(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Result<List> lines_in(std::string_view bytes) {
    WARREN_TRY(require_few_bytes(bytes));
    return warren::detail::read_as_text("text", bytes, [](std::string_view text) -> Result<List> {
        List lines;
        warren::detail::Lines rest{text};
        while (const auto line = rest.next()) {
            if (lines.size() == max_values / 2) return warren::detail::invalid_file("it has too many lines");
            lines.emplace_back(std::string{line->text});
        }
        return lines;
    });
}

std::string text_in(const Value& file) {
    const auto* lines = std::get_if<List>(&file);
    return lines == nullptr ? to_json(file) : joined(texts_of(*lines), "\n") + '\n';
}

}  // namespace catalog
