#include "by_floor.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace catalog {
namespace {

bool changes(const Record::value_type& option) {
    const auto* record = std::get_if<Record>(&option.second);
    if (record == nullptr) return false;
    return record->size() == 1 ? record->contains("by-floor")
                               : record->size() == 2 && record->contains("first") && record->contains("last");
}

/// In even steps from the first floor's number to the last's, rounded to the nearest.
std::int32_t between(std::int32_t first, std::int32_t last, std::int32_t floor, std::int32_t floors) {
    const std::int64_t gaps = std::max(floors - 1, 1);
    const std::int64_t change = (std::int64_t{last} - first) * floor;
    return static_cast<std::int32_t>(first + (2 * change + (change < 0 ? -gaps : gaps)) / (2 * gaps));
}

Result<Value> on_floor(const Record& rule, std::int32_t floor, std::int32_t floors, const std::string& title) {
    if (rule.contains("by-floor")) {
        const auto* values = std::get_if<List>(&rule.at("by-floor"));
        if (values == nullptr || values->empty()) return usage_error(title + ".by-floor must be a list of values");
        return (*values)[std::min(static_cast<std::size_t>(floor), values->size() - 1)];
    }
    const auto end = [&](const char* name) {
        return read_option({name, Type::size, ""}, rule.at(name), {title + '.'});
    };
    const Result<Value> first = end("first");
    const Result<Value> last = end("last");
    if (!first || !last) return usage_error(title + " can go from first to last only in numbers or sizes");
    const auto top = std::get<warren::Size>(*first);
    const auto bottom = std::get<warren::Size>(*last);
    const warren::Size here{between(top.width, bottom.width, floor, floors),
                            between(top.height, bottom.height, floor, floors)};
    // One number is also the size of a square.
    return here.width == here.height ? Value{here.width} : Value{here};
}

bool is_off(const Setting& setting) {
    const Value& value = *setting.value;
    const auto* flag = std::get_if<bool>(&value);
    const auto* text = std::get_if<std::string>(&value);
    const auto* list = std::get_if<List>(&value);
    const auto* record = std::get_if<Record>(&value);
    const bool is_nothing = (flag != nullptr && !*flag) || (text != nullptr && text->empty()) ||
                            (list != nullptr && list->empty()) || (record != nullptr && record->empty());
    return is_nothing && !setting.is_changed();
}

}  // namespace

Result<std::vector<Record>> on_each_floor(const Record& given, std::int32_t floors, const Caller& caller) {
    const auto changing = std::find_if(given.begin(), given.end(), changes);
    if (changing == given.end()) return std::vector<Record>{given};
    if (floors > max_changing_floors) {
        return warren::make_error(warren::ErrorCode::too_large, called(caller.prefix, changing->first),
                                  " changes by floor, which it may do over ", max_changing_floors, " floors at most");
    }
    std::vector<Record> all(static_cast<std::size_t>(std::max(floors, 1)), given);
    for (const auto& option : given) {
        for (std::size_t floor = 0; floor < all.size() && changes(option); ++floor) {
            const Result<Value> value = on_floor(std::get<Record>(option.second), static_cast<std::int32_t>(floor),
                                                 floors, called(caller.prefix, option.first));
            WARREN_TRY(value);
            all[floor][option.first] = *value;
        }
    }
    return all;
}

Record written(std::span<const Settings> on_each) {
    Record record;
    for (const Setting& top : on_each.front().all()) {
        if (on_each.size() == 1) {
            if (top.value && !is_off(top)) record.insert_or_assign(top.option->name, top.written());
            continue;
        }
        List values;
        bool is_always_off = true;
        for (const Settings& settings : on_each) {
            const Setting* setting = settings.find(top.option->name);
            if (setting == nullptr || !setting->value) break;
            values.push_back(setting->written());
            is_always_off = is_always_off && is_off(*setting);
        }
        if (values.size() < on_each.size() || is_always_off) continue;
        const bool is_steady = std::count(values.begin(), values.end(), values.front()) == std::ssize(values);
        record[top.option->name] = is_steady ? values.front() : Record{{"by-floor", values}};
    }
    return record;
}

}  // namespace catalog
