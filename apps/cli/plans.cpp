// The plan that a command line asks for.
#include "inputs.hpp"
#include "like.hpp"
#include "tasks.hpp"

#include <catalog/cells.hpp>
#include <warren/io/read_json.hpp>

#include <filesystem>
#include <utility>
#include <vector>

namespace cli {
namespace {

using catalog::Plan;
using catalog::Recipe;
using catalog::usage_error;

/// The names in a file are relative to its folder.
catalog::Loader loader_for(const Recipe& recipe, const std::string& file = {}) {
    const std::filesystem::path folder = std::filesystem::path{file}.parent_path();
    const auto option = recipe.options.find("sample");
    const auto* named = option == recipe.options.end() ? nullptr : std::get_if<std::string>(&option->second);
    return [folder, sample = named == nullptr ? "" : *named](const std::string& name) {
        return load_drawing((folder / name).string(), name == sample);
    };
}

/// That of a file's first document. Where the file goes on to other floors of the same seed, it is for all floors.
Result<Recipe> recipe_of_file(const warren::Metadata& first, const warren::Metadata& last) {
    Result<Recipe> recipe = catalog::recipe_of(first);
    if (recipe && &first != &last && first.seed == last.seed) recipe->options.erase("floor");
    return recipe;
}

Result<Recipe> load_model(const std::string& file) {
    const Result<std::vector<LoadedMap>> maps = load_maps(file, {});
    WARREN_TRY(maps);
    Result<Recipe> model = recipe_of_file(maps->front().document.metadata, maps->back().document.metadata);
    return model ? std::move(model) : cannot(model.error(), file);
}

Result<Recipe> load_recipe(const std::string& file) {
    const Result<std::string> bytes = load_bytes(file);
    WARREN_TRY(bytes);
    Result<Recipe> recipe = catalog::read_recipe(*bytes);
    if (!recipe) {
        const Result<std::vector<warren::Document>> several = warren::read_documents(*bytes);
        if (several && several->size() > 1)
            recipe = recipe_of_file(several->front().metadata, several->back().metadata);
    }
    return recipe ? std::move(recipe) : catalog::within(shown_name(file), recipe.error());
}

Result<Plan> plan_of_recipe(Arguments& arguments, std::optional<std::string>& seed) {
    const std::optional<std::string> like = arguments.take("like");
    if (like.has_value() != arguments.file.empty()) return usage_error("give either a recipe's file or --like");
    const std::string file = like.value_or(arguments.file);
    Result<Recipe> recipe = like ? load_model(file) : load_recipe(file);
    WARREN_TRY(recipe);
    if (!seed && !recipe->seed.empty()) seed = recipe->seed;
    const Result<std::int32_t> floor = take_count(arguments, "floor", INT32_MAX);
    WARREN_TRY(floor);
    if (*floor != 0) recipe->options["floor"] = *floor;
    Result<Plan> plan = Plan::read(*recipe, {.load = loader_for(*recipe, file)});
    return plan ? std::move(plan) : catalog::within(shown_name(file), plan.error());
}

/// The picture is scaled and edited here, so that documents hold only the cells that come of it.
Result<void> take_mask(const std::string& file, catalog::Request& options) {
    if (options.contains("mask-rows")) return usage_error("give --mask or --mask-rows, not both");
    Result<std::string> rows = load_mask(file);
    WARREN_TRY(rows);
    options["mask-rows"] = std::move(*rows);
    const catalog::Settings settings{(*catalog::find_kind("maze"))->options, catalog::record_of(options)};
    if (!settings.fault()) return {};
    const Result<warren::BitGrid> mask = catalog::mask_of(settings);
    WARREN_TRY(mask);
    options["mask-rows"] = catalog::rows_of(*mask);
    for (const char* edit : {"mask-invert", "mask-fill", "mask-largest"}) options.erase(edit);
    return {};
}

Result<Recipe> recipe_in(Arguments& arguments) {
    if (const std::optional<std::string> file = arguments.take("mask")) WARREN_TRY(take_mask(*file, arguments.options));
    if (arguments.command == "flow") {
        arguments.options["algorithm"] = "flow";
        if (!arguments.file.empty()) arguments.options["flow"] = arguments.file;
        return Recipe{"tiles", catalog::record_of(arguments.options)};
    }
    // The endless maze is the backtracker's, and naming the default changes nothing.
    if (arguments.options.contains("window") && arguments.options.contains("algorithm") &&
        arguments.options.at("algorithm") == "backtracker") {
        arguments.options.erase("algorithm");
    }
    return Recipe{arguments.command, catalog::record_of(arguments.options)};
}

}  // namespace

Result<Plan> read_plan(Arguments& arguments, std::optional<std::string>& seed) {
    if (arguments.command == "make") return plan_of_recipe(arguments, seed);
    const std::optional<std::string> like = arguments.take("like");
    if (arguments.command == "flow" && !like && arguments.file.empty())
        return usage_error("give a flow's file or --like");
    Result<Recipe> recipe = recipe_in(arguments);
    WARREN_TRY(recipe);
    if (like) {
        const Result<Recipe> model = load_model(*like);
        WARREN_TRY(model);
        recipe = inherit(*model, *recipe);
        if (!recipe) return catalog::within(*like, recipe.error());
        if (!seed && !model->seed.empty()) seed = model->seed;
    }
    Result<Plan> plan = Plan::read(*recipe, catalog::Caller::command(loader_for(*recipe)));
    // The user gave the flow as a file, and knows no such option.
    constexpr std::string_view option = "--flow";
    if (plan || !plan.error().message().starts_with(option)) return plan;
    return warren::make_error(plan.error().code(), shown_name(arguments.file),
                              plan.error().message().substr(option.size()));
}

}  // namespace cli
