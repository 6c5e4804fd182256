// Parts of a recipe, written out in full for an editor.
#include "answer.hpp"

#include <catalog/plan.hpp>

#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace binding::studio {
namespace {

Result<std::string> whole_flow(const char* flow, const json& files) {
    const auto load = [&](const std::string& name) -> Result<std::string> {
        if (!files.contains(name)) return refusal("the flow names the file ", warren::cited(name), "; add that too");
        return files.at(name).get<std::string>();
    };
    const catalog::Recipe recipe{"tiles", {{"flow", std::string{flow} + '\n'}}};
    const Result<catalog::Plan> plan = catalog::Plan::read(recipe, {.load = load});
    WARREN_TRY(plan);
    return catalog::text_in(plan->recipe().options.at("flow"));
}

/// The first of the options, or of their members, that is a record of just those names and has a short text.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the catalog's options.
const catalog::Option* find_record(std::span<const catalog::Option> options, const catalog::Names& members) {
    for (const catalog::Option& option : options) {
        if (option.notation != nullptr && catalog::names_of(option.members) == members) return &option;
        if (const catalog::Option* inner = find_record(option.members, members)) return inner;
    }
    return nullptr;
}

Result<std::string> spelled_out(const catalog::Names& members, std::string_view text) {
    for (const catalog::Kind& kind : catalog::kinds()) {
        const catalog::Option* record = find_record(kind.options, members);
        for (const catalog::Step& step : kind.steps)
            record = record != nullptr ? record : find_record(step.options, members);
        if (record == nullptr) continue;
        const Result<catalog::Record> values = record->notation(text);
        WARREN_TRY(values);
        return catalog::to_json(*values);
    }
    return refusal("this must be a record, not ", warren::cited(text));
}

/// JSON with "json" or "error", for `free`.
char* reply_with(const Result<std::string>& text) {
    const json reply = text ? json{{"json", *text}} : json{{"error", text.error().message().c_str()}};
    return strdup(reply.dump(-1, ' ', false, json::error_handler_t::replace).c_str());
}

}  // namespace

extern "C" {

/// The flow with its prefabs written out, from the texts in `files`.
char* warren_whole_flow(const char* flow, const char* files) {
    return reply_with(whole_flow(flow, json::parse(files)));
}

/// The record that a text such as "shop:dead-end" stands for. `members` are the names that it may have, with commas.
char* warren_spell_out(const char* members, const char* text) {
    return reply_with(spelled_out(catalog::split(members, ','), text));
}

}  // extern "C"
}  // namespace binding::studio
