#include "like.hpp"

#include "tasks.hpp"

#include <catalog/by_floor.hpp>

#include <fmt/format.h>

namespace cli {

Result<catalog::Recipe> inherit(const catalog::Recipe& model, const catalog::Recipe& given) {
    const catalog::Kind& kind = **catalog::find_kind(given.kind);
    // By the algorithm, since `--tiles` changes a document's own "kind".
    const catalog::Kind* maker = catalog::kind_with(catalog::to_text(model.options.at("algorithm")));
    if (maker != nullptr && maker != &kind) {
        return catalog::usage_error(
            fmt::format("it is of another kind: `warren {}` made it, not `warren {}`", maker->name, kind.name));
    }
    const Result<std::vector<catalog::Record>> top =
        catalog::on_each_floor(model.options, 1, catalog::Caller::command());
    if (!top) return cannot(top.error());
    const catalog::Settings before{kind.options, top->front()};
    if (!before.fault()) return cannot(before.fault().error());

    catalog::Recipe recipe{kind.name, catalog::completed(kind, given.options), model.steps};
    catalog::Record both = recipe.options;
    both.insert(top->front().begin(), top->front().end());
    const catalog::Settings after{kind.options, both};
    for (const auto& option : model.options) {
        const catalog::Setting* was = before.find(option.first);
        const catalog::Setting* now = after.find(option.first);
        if (was != nullptr && now != nullptr && was->option->help == now->option->help) recipe.options.insert(option);
    }
    return recipe;
}

}  // namespace cli
