#include "form.hpp"

namespace bridge {
namespace {

using catalog::Type;
using nlohmann::json;

std::string_view control_for(Type type) {
    switch (type) {
        case Type::flag: return "flag";
        case Type::number:
        case Type::side: return "number";
        case Type::size: return "size";
        case Type::choice: return "choice";
        case Type::rows: return "rows";
        default: return "text";
    }
}

json choice(const std::string& name, const std::string& help) { return {{"name", name}, {"help", help}}; }

json field(const catalog::Option& option) {
    json choices = json::array();
    for (const catalog::Choice& each : option.choices) choices.push_back(choice(each.name, each.help));
    return {{"name", option.name},
            {"type", control_for(option.type)},
            {"group", option.group},
            {"help", option.help},
            {"fallback", option.fallback ? catalog::to_text(*option.fallback) : ""},
            {"placeholder", option.placeholder()},
            {"least", option.range.least},
            {"most", option.range.most},
            {"choices", choices}};
}

}  // namespace

json form_for(const Query& query) {
    const auto found = catalog::find_kind(query.kind);
    const catalog::Kind& kind = found ? **found : catalog::kinds().front();
    const catalog::Request options = catalog::completed(kind, query.options);
    const catalog::Settings settings{kind.options, options};
    const catalog::Settings style{catalog::style_options(catalog::map_kind(kind, settings)), {{"format", "svg"}}};

    json form{{"kind", kind.name}, {"algorithm", settings.get<std::string>("algorithm")}};
    for (const catalog::Kind& each : catalog::kinds()) form["kinds"].push_back(choice(each.name, each.help));
    for (const catalog::Setting& setting : settings.all()) form["fields"].push_back(field(*setting.option));
    for (const catalog::Setting& setting : style.all()) {
        if (setting.option->group == "Overlays") form["fields"].push_back(field(*setting.option));
    }
    return form;
}

}  // namespace bridge
