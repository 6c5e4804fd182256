// `warren maze`, `rooms`, `tiles` and `convert`.
#include "destination.hpp"
#include "inputs.hpp"
#include "like.hpp"
#include "tasks.hpp"

#include <fmt/core.h>

#include <ostream>
#include <random>

namespace cli {
namespace {

using catalog::Plan;
using catalog::Style;
using catalog::usage_error;

/// Nine digits at most, so that it is easy to type again.
std::string random_seed() { return std::to_string(std::random_device{}() % 1'000'000'000); }

Result<void> make_one(const Plan& plan, const catalog::NamedSeed& seed, const Destination& destination,
                      const Style& style, Outputs& outputs) {
    if (destination.speed) {
        Result<catalog::Replay> replay = catalog::Replay::of_plan(plan, seed, style.picture.solution);
        WARREN_TRY(replay);
        WARREN_TRY(animate(*replay, style, *destination.speed));
        return destination.write(outputs, replay->finished(), style);
    }
    const Result<warren::Document> document = plan.make(seed);
    WARREN_TRY(document);
    return destination.write(outputs, *document, style);
}

/// The map is made too, so that no lines are given that would fail.
Result<void> write_cpp(const Plan& plan, const catalog::NamedSeed& seed, const Destination& destination,
                       Outputs& outputs) {
    WARREN_TRY(plan.make_map(seed.seed));
    const Result<std::string> file = destination.file_for(seed.name);
    WARREN_TRY(file);
    return outputs.write(*file, plan.cpp_lines(seed));
}

Result<void> for_each_map(const Plan& plan, catalog::SeedRange seeds,
                          const std::function<Result<void>(const warren::Document&)>& use) {
    for (std::uint64_t seed = seeds.first;; ++seed) {
        const Result<warren::Document> document = plan.make(catalog::named_seed(seed));
        const Result<void> used = document ? use(*document) : document.error();
        if (!used) return warren::make_error(used.error().code(), "seed ", seed, ": ", used.error().message());
        if (seed == seeds.last) return {};
    }
}

Result<void> make_many(const Plan& plan, catalog::SeedRange seeds, const Destination& destination, const Style& style,
                       Outputs& outputs) {
    if (destination.speed) return usage_error("--animate plays one map, so it takes --seed and not --seeds");
    if (destination.is_per_seed() || (seeds.first == seeds.last && !style.format->runs_on)) {
        return for_each_map(plan, seeds,
                            [&](const auto& document) { return destination.write(outputs, document, style); });
    }
    if (!style.format->runs_on) {
        return usage_error(
            fmt::format("a file of --format {} holds one map; put {{seed}} in --output to get a file for "
                        "each of --seeds",
                        style.format->name));
    }
    const auto write_all = [&](std::ostream& stream) {
        return for_each_map(plan, seeds, [&](const warren::Document& document) {
            if (style.format->name == "text") stream << "seed " << document.metadata.seed << '\n';
            return style.write(stream, document);
        });
    };
    return outputs.write(destination.name, write_all, Outputs::Streams::held);
}

}  // namespace

Result<Plan> read_plan(Arguments& arguments, std::optional<std::string>& seed) {
    const Result<const catalog::Kind*> kind = catalog::find_kind(arguments.kind);
    WARREN_TRY(kind);
    if (const std::optional<std::string> file = arguments.take("mask")) {
        if (arguments.options.contains("mask-rows")) return usage_error("give --mask or --mask-rows, not both");
        Result<std::string> rows = load_mask(*file);
        WARREN_TRY(rows);
        arguments.options["mask-rows"] = std::move(*rows);
    }
    // The endless maze is the backtracker's, and naming the default changes nothing.
    if (arguments.options.contains("window") && arguments.options.contains("algorithm") &&
        arguments.options.at("algorithm") == "backtracker") {
        arguments.options.erase("algorithm");
    }
    const std::optional<std::string> file = arguments.take("like");
    if (!file) return Plan::read(**kind, arguments.options);
    const Result<LoadedMap> loaded = load_map(*file);
    WARREN_TRY(loaded);
    const warren::Metadata& model = loaded->document.metadata;
    const Result<catalog::Request> request = inherit(**kind, model, arguments.options);
    if (!request) return warren::make_error(request.error().code(), *file, ": ", request.error().message());
    if (!seed && !model.seed.empty()) seed = model.seed;
    return Plan::read(**kind, *request);
}

Result<std::int32_t> take_count(Arguments& arguments, const std::string& name, std::int32_t most) {
    const std::optional<std::string> text = arguments.take(name);
    if (!text) return 0;
    const Result<catalog::Value> value = catalog::read_value(name, catalog::Type::number, *text);
    WARREN_TRY(value);
    const std::int32_t count = std::get<std::int32_t>(*value);
    if (count < 1 || count > most)
        return usage_error(fmt::format("--{} is {} but must be from 1 to {}", name, count, most));
    return count;
}

Result<void> make(Arguments arguments) {
    std::optional<std::string> seed_text = arguments.take("seed");
    const std::optional<std::string> seeds_text = arguments.take("seeds");
    if (seed_text && seeds_text) return usage_error("give --seed or --seeds, not both");
    const bool as_cpp = arguments.take("cpp") == "true";
    const Result<Destination> destination = Destination::take(arguments, as_cpp ? Product::cpp : Product::map);
    WARREN_TRY(destination);
    if (as_cpp && (seeds_text || destination->speed || destination->tileset || !destination->style_request.empty())) {
        return usage_error("--cpp writes the lines for one map, and takes no --seeds, format or picture option");
    }
    const Result<Plan> plan = read_plan(arguments, seed_text);
    WARREN_TRY(plan);
    const Result<Style> style = destination->style_for(plan->map_kind());
    WARREN_TRY(style);

    Outputs outputs;
    if (seeds_text) {
        const Result<catalog::SeedRange> seeds = catalog::read_seeds(*seeds_text);
        WARREN_TRY(seeds);
        WARREN_TRY(make_many(*plan, *seeds, *destination, *style, outputs));
        return outputs.commit();
    }
    const Result<catalog::NamedSeed> seed = catalog::read_seed(seed_text ? *seed_text : random_seed());
    WARREN_TRY(seed);
    const Result<void> made =
        as_cpp ? write_cpp(*plan, *seed, *destination, outputs) : make_one(*plan, *seed, *destination, *style, outputs);
    // An error stays one line, and has the random seed only if that could be its cause.
    if (!made && !seed_text && made.error().code() == warren::ErrorCode::impossible) {
        return warren::make_error(made.error().code(), made.error().message(), " (seed ", seed->name, ")");
    }
    WARREN_TRY(made);
    WARREN_TRY(outputs.commit());
    if (!seed_text) fmt::print(stderr, "seed {}\n", seed->name);
    return {};
}

Result<void> convert(Arguments arguments) {
    const Result<Destination> destination = Destination::take(arguments, Product::map);
    WARREN_TRY(destination);
    const Result<LoadedMap> loaded = load_map(arguments.file);
    WARREN_TRY(loaded);
    const Result<Style> style = destination->style_for(catalog::kind_of(loaded->document.map));
    WARREN_TRY(style);
    Outputs outputs;
    WARREN_TRY(destination->write(outputs, loaded->document, *style));
    return outputs.commit();
}

}  // namespace cli
