#include "fields.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace catalog {

std::string list_cpp(const Value& list, std::string (*cpp)(const Value&)) {
    Names items;
    for (const Value& item : std::get<List>(list)) items.push_back(cpp(item));
    return '{' + joined(items, ", ") + '}';
}

void describe_choices(Option& option, const std::vector<Choice>& choices) {
    option.type = Type::choice;
    std::copy_if(choices.begin(), choices.end(), std::back_inserter(option.choices),
                 [](const Choice& choice) { return !choice.name.empty(); });
}

std::size_t number_among(const std::vector<Choice>& choices, const Value& value) {
    std::size_t number = 0;
    while (choices.at(number).name != std::get<std::string>(value)) ++number;
    return number;
}

Field::Field(const char* member_name, std::string_view help, Range range, const Coding& its_coding,
             const void* defaults, const void* default_member)
    : option{.name = dashed(member_name), .help = std::string{help}, .range = range},
      member(member_name),
      own_default(its_coding.write(default_member)),
      offset(static_cast<const char*>(default_member) - static_cast<const char*>(defaults)),
      coding(&its_coding) {
    coding->describe(option);
    option.fallback = own_default;
    if (option.type != Type::record || !own_default) return;
    // A record that is given in part keeps the rest of this default.
    for (Option& part : option.members) {
        const Record& whole = std::get<Record>(*own_default);
        if (whole.contains(part.name)) part.fallback = whole.at(part.name);
    }
}

Field::Field(const Field& other) = default;
Field::~Field() = default;

Field& Field::called(std::string_view name) {
    option.name = name;
    return *this;
}

Field& Field::coded_by(const Coding& other) {
    coding = &other;
    coding->describe(option);
    return *this;
}

Field& Field::required() {
    option.is_required = true;
    own_default.reset();
    return unwritten();
}

Field& Field::holding_by_default() {
    option.holds_by_default = true;
    return *this;
}

Field& Field::unwritten() {
    option.fallback.reset();
    return *this;
}

Field& Field::when(const Conditions& conditions) {
    option = std::move(option).when(conditions);
    return *this;
}

Field& Field::shown_as(std::string_view shape) {
    option.shape = shape;
    return *this;
}

Fields::Fields() = default;
Fields::Fields(const Fields& other) = default;
Fields::~Fields() = default;

Fields::Fields(std::initializer_list<Field> fields, void* (*create)(), void (*destroy)(void*))
    : fields_(fields), create_(create), destroy_(destroy) {}

Fields Fields::with(std::initializer_list<Field> more) const {
    Fields all = *this;
    for (const Field& field : more) all.fields_.push_back(field);
    return all;
}

std::vector<Option> Fields::options() const {
    std::vector<Option> all;
    all.reserve(fields_.size());
    for (const Field& field : fields_) all.push_back(field.option);
    return all;
}

Result<Built> Fields::build(const Settings& settings) const {
    if (create_ == nullptr) return Built{};
    const std::shared_ptr<void> object{create_(), destroy_};
    WARREN_TRY(fill(object.get(), settings));
    return Built{object};
}

Result<void> Fields::fill(void* object, const Settings& settings) const {
    for (const Field& field : fields_) {
        const Setting* setting = settings.find(field.option.name);
        if (setting == nullptr || !setting->value) continue;
        const Result<void> assigned = field.coding->assign(static_cast<char*>(object) + field.offset, *setting->value);
        if (!assigned) return within(settings.called(field.option.name), assigned.error());
    }
    return {};
}

Result<void> Fields::assign(void* object, const Record& values) const {
    for (const Field& field : fields_) {
        const auto value = values.find(field.option.name);
        if (value != values.end()) {
            WARREN_TRY(field.coding->assign(static_cast<char*>(object) + field.offset, value->second));
        }
    }
    return {};
}

Record Fields::write(const void* object) const {
    Record values;
    for (const Field& field : fields_) {
        const std::optional<Value> value = field.coding->write(static_cast<const char*>(object) + field.offset);
        if (value) values.emplace(field.option.name, *value);
    }
    return values;
}

std::string Fields::cpp(const Record& values) const {
    // Designated initialisers must come in the order of the members.
    std::map<std::ptrdiff_t, std::string> by_offset;
    for (const Field& field : fields_) {
        const auto value = values.find(field.option.name);
        if (value == values.end() || value->second == field.own_default) continue;
        by_offset[field.offset] = "." + field.member + " = " + field.coding->cpp(value->second);
    }
    Names members;
    for (const auto& [offset, member] : by_offset) members.push_back(member);
    return '{' + joined(members, ", ") + '}';
}

Request Fields::cpp_by_name(const Record& values) const {
    Request spelled;
    for (const Field& field : fields_) {
        const auto value = values.find(field.option.name);
        spelled[field.member] = value == values.end() ? "{}" : field.coding->cpp(value->second);
    }
    return spelled;
}

}  // namespace catalog
