#include "fields.hpp"

#include <algorithm>
#include <map>

namespace catalog {

std::string identifier(std::string name) {
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
}

Binding::Binding(std::string_view member_name, std::string_view help, Range range)
    : option{.name = std::string{member_name}, .help = std::string{help}, .range = range}, member(member_name) {
    std::replace(option.name.begin(), option.name.end(), '_', '-');
}

void Bindings::add(const Binding& binding) { bindings_.push_back(binding); }

std::vector<Option> Bindings::options() const {
    std::vector<Option> all;
    all.reserve(bindings_.size());
    for (const Binding& binding : bindings_) all.push_back(binding.option);
    return all;
}

Result<void> Bindings::assign(void* object, const Settings& settings) const {
    for (const Binding& binding : bindings_) {
        const Setting* setting = settings.find(binding.option.name);
        if (setting == nullptr || !setting->value) continue;
        WARREN_TRY(binding.assign(static_cast<char*>(object) + binding.offset, *setting->value));
    }
    return {};
}

std::string Bindings::cpp(const Settings& settings) const {
    // Designated initialisers must come in the order of the members.
    std::map<std::ptrdiff_t, std::string> by_offset;
    for (const Binding& binding : bindings_) {
        const Setting* setting = settings.find(binding.option.name);
        if (setting == nullptr || !setting->value || setting->value == binding.own_default) continue;
        by_offset[binding.offset] = "." + binding.member + " = " + binding.cpp(*setting->value);
    }
    std::string members;
    for (const auto& [offset, member] : by_offset) members += (members.empty() ? "" : ", ") + member;
    return "{" + members + "}";
}

}  // namespace catalog
