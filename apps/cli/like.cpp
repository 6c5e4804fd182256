#include "like.hpp"

#include "tasks.hpp"

#include <fmt/core.h>

#include <variant>

namespace cli {
namespace {

catalog::Request request_of(const warren::Metadata& metadata) {
    catalog::Request request{{"algorithm", metadata.algorithm}};
    for (const auto& [name, value] : metadata.options) {
        std::string& text = request[name];
        if (const auto* flag = std::get_if<bool>(&value)) text = catalog::to_text(*flag);
        if (const auto* number = std::get_if<std::int64_t>(&value)) text = std::to_string(*number);
        if (const auto* words = std::get_if<std::string>(&value)) text = *words;
        if (const auto* other = std::get_if<warren::JsonText>(&value)) text = other->text;
    }
    return request;
}

/// By the algorithm, since `--tiles` changes a document's own "kind".
Result<void> require_kind(const catalog::Kind& kind, const warren::Metadata& model) {
    for (const catalog::Kind& maker : catalog::kinds()) {
        for (const catalog::Algorithm& algorithm : maker.algorithms) {
            if (algorithm.name != model.algorithm || maker.name == kind.name) continue;
            return catalog::usage_error(
                fmt::format("it is of another kind: `warren {}` made it, not `warren {}`", maker.name, kind.name));
        }
    }
    return {};
}

}  // namespace

Result<catalog::Request> inherit(const catalog::Kind& kind, const warren::Metadata& model,
                                 const catalog::Request& given) {
    if (model.algorithm.empty()) return cannot(catalog::usage_error("it does not say how it was made"));
    WARREN_TRY(require_kind(kind, model));
    const catalog::Request inherited = request_of(model);
    const catalog::Settings before{kind.options, inherited};
    if (!before.fault()) return cannot(before.fault().error());

    catalog::Request request = catalog::completed(kind, given);
    catalog::Request both = request;
    both.insert(inherited.begin(), inherited.end());
    const catalog::Settings after{kind.options, both};
    for (const auto& option : inherited) {
        const catalog::Setting* was = before.find(option.first);
        const catalog::Setting* now = after.find(option.first);
        if (was != nullptr && now != nullptr && was->option->help == now->option->help) request.insert(option);
    }
    return request;
}

}  // namespace cli
