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

Value plain_value(const nlohmann::json& plain) {
    if (plain.is_boolean()) return plain.get<bool>();
    if (plain.is_string()) return plain.get<std::string>();
    if (warren::detail::is_int64(plain) && std::in_range<std::int32_t>(plain.get<std::int64_t>())) {
        return plain.get<std::int32_t>();
    }
    if (plain.is_number_float() || (plain.is_number() && is_exact_integer(plain.get<double>())))
        return plain.get<double>();
    return plain.dump();
}

// NOLINTBEGIN(misc-no-recursion): at most JsonTape::max_depth calls deep.
Value value_of(const JsonField& field) {
    if (field.is(JsonField::Type::array)) {
        List list;
        field.for_each([&](const JsonField& item, warren::Index /*number*/) { list.push_back(value_of(item)); });
        return list;
    }
    if (!field.is(JsonField::Type::object)) return plain_value(field.scalar());
    Record record;
    field.for_each_member([&](std::string_view name, const JsonField& member) {
        if (member.is(JsonField::Type::literal) && member.json() == "null") return;
        record.insert_or_assign(std::string{name}, value_of(member));
    });
    return record;
}
// NOLINTEND(misc-no-recursion)

Value record_in(const JsonField& field) { return field.is_object_within(max_values) ? value_of(field) : Record{}; }

Record head_of(const JsonField& document) {
    Record head;
    for (const char* name : {"kind", "algorithm", "seed"}) {
        if (document[name] && !document[name].text().empty()) head[name] = std::string{document[name].text()};
    }
    if (document["options"]) head["options"] = record_in(document["options"]);
    List steps;
    document["steps"].for_each(
        [&](const JsonField& step, warren::Index /*number*/) { steps.push_back(record_in(step)); });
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
        Value read = is_document ? Value{head_of(root)} : record_in(root);
        WARREN_TRY(root.outcome());
        return std::get<Record>(std::move(read));
    });
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the value, which was read from JSON.
std::string to_json(const Value& value) {
    using warren::detail::dumped;
    if (const auto* flag = std::get_if<bool>(&value)) return dumped(*flag);
    if (const auto* number = std::get_if<std::int32_t>(&value)) return std::to_string(*number);
    if (const auto* number = std::get_if<double>(&value)) {
        return is_exact_integer(*number) ? std::to_string(static_cast<std::int64_t>(*number)) : dumped(*number);
    }
    if (const auto* list = std::get_if<List>(&value)) {
        Names items;
        for (const Value& item : *list) items.push_back(to_json(item));
        return '[' + joined(items, ",") + ']';
    }
    const auto* record = std::get_if<Record>(&value);
    if (record == nullptr) return dumped(to_text(value));
    warren::detail::JsonMembers members;
    for (const auto& [name, member] : *record) members[name] = to_json(member);
    return warren::detail::object_text(members);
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
