// The commands that make maps.
#include "destination.hpp"
#include "tasks.hpp"

#include <catalog/limits.hpp>

#include <fmt/format.h>

#include <ostream>
#include <random>

namespace cli {
namespace {

using catalog::Plan;
using catalog::Style;
using catalog::usage_error;

/// Nine digits at most, so that it is easy to type again.
std::string random_seed() { return std::to_string(std::random_device{}() % 1'000'000'000); }

constexpr std::string_view floor_mark = "{floor}";

/// A plan's maps on their way to their files.
struct Maker {
    const Plan& plan;
    const Destination& destination;
    const Style& style;
    Outputs& outputs;

    [[nodiscard]] bool is_per_floor() const { return destination.name.find(floor_mark) != std::string::npos; }
    /// Whether each map of one seed has a file to itself.
    [[nodiscard]] bool parts_floors() const { return plan.map_count() == 1 || is_per_floor(); }

    [[nodiscard]] static std::string floor_of(const warren::Document& document) {
        const auto& options = document.metadata.options;
        return std::to_string(options.contains("floor") ? std::get<std::int64_t>(options.at("floor")) : 1);
    }

    [[nodiscard]] warren::Error one_map_only(std::string_view mark, std::string_view each) const {
        return usage_error(
            fmt::format("a file of --format {} holds one map; put {} in --output to get a file for each {}",
                        style.format->name, mark, each));
    }

    Result<void> write_alone(const warren::Document& document) const {
        Destination own = destination;
        own.name = catalog::replaced(own.name, floor_mark, floor_of(document));
        return own.write(outputs, document, style);
    }

    Result<void> run_on(std::ostream& stream, const std::vector<warren::Document>& floors) const {
        for (const warren::Document& document : floors) {
            if (style.format->name == "text" && floors.size() > 1) stream << "floor " << floor_of(document) << '\n';
            WARREN_TRY(style.write(stream, document));
        }
        return {};
    }

    Result<void> play(const catalog::NamedSeed& seed) const {
        if (plan.map_count() > 1) return usage_error("--animate plays one map, so it needs --floor");
        Result<catalog::Replay> replay = catalog::Replay::of_plan(plan, seed, style.picture.solution);
        WARREN_TRY(replay);
        WARREN_TRY(animate(*replay, style, *destination.speed));
        return write_alone(replay->finished());
    }

    Result<void> make_one(const catalog::NamedSeed& seed) const {
        if (destination.speed) return play(seed);
        if (!parts_floors() && !style.format->runs_on) return one_map_only(floor_mark, "floor, or give --floor");
        const Result<std::vector<warren::Document>> floors = plan.make_all(seed);
        WARREN_TRY(floors);
        if (parts_floors()) {
            for (const warren::Document& document : *floors) WARREN_TRY(write_alone(document));
            return {};
        }
        const Result<std::string> file = destination.file_for(seed.name);
        WARREN_TRY(file);
        return outputs.write(
            *file, [&](std::ostream& stream) { return run_on(stream, *floors); }, Outputs::Streams::held);
    }

    /// The maps are made too, so that no lines are given that would fail.
    Result<void> write_cpp(const catalog::NamedSeed& seed) const {
        WARREN_TRY(plan.make_maps(seed.seed));
        const Result<std::string> file = destination.file_for(seed.name);
        WARREN_TRY(file);
        return outputs.write(*file, plan.cpp_lines(seed, true));
    }

    static Result<void> for_each_seed(catalog::SeedRange seeds,
                                      const std::function<Result<void>(const catalog::NamedSeed&)>& use) {
        for (std::uint64_t seed = seeds.first;; ++seed) {
            const Result<void> used = use(catalog::named_seed(seed));
            if (!used) return catalog::within(fmt::format("seed {}", seed), used.error());
            if (seed == seeds.last) return {};
        }
    }

    Result<void> make_many(catalog::SeedRange seeds) const {
        if (destination.speed) return usage_error("--animate plays one map, so it takes --seed and not --seeds");
        const bool can_run_on = style.format->runs_on && !is_per_floor();
        if (destination.is_per_seed() || (seeds.first == seeds.last && !can_run_on)) {
            return for_each_seed(seeds, [&](const catalog::NamedSeed& seed) { return make_one(seed); });
        }
        if (!can_run_on) return one_map_only("{seed}", "of --seeds");
        const auto write_all = [&](std::ostream& stream) {
            return for_each_seed(seeds, [&](const catalog::NamedSeed& seed) -> Result<void> {
                const Result<std::vector<warren::Document>> floors = plan.make_all(seed);
                WARREN_TRY(floors);
                if (style.format->name == "text") stream << "seed " << seed.name << '\n';
                return run_on(stream, *floors);
            });
        };
        return outputs.write(destination.name, write_all, Outputs::Streams::held);
    }
};

}  // namespace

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
    if (as_cpp && (seeds_text || destination->speed || destination->tiled.asks_for_art() ||
                   !destination->style_request.empty())) {
        return usage_error("--cpp writes the lines for one map, and takes no --seeds, format or picture option");
    }
    const std::string like = arguments.options.contains("like") ? arguments.options.at("like") : "";
    const Result<Plan> plan = read_plan(arguments, seed_text);
    WARREN_TRY(plan);
    // A document may give way to the one that is made like it.
    if (destination->is_json()) Outputs::release(like);
    Result<Style> style = destination->style_for(plan->map_kind());
    WARREN_TRY(style);
    if (plan->algorithm().name == "flow" && !destination->style_request.contains("room-names"))
        style->picture.room_names = true;
    WARREN_TRY(catalog::require_drawable(*plan, *style));

    Outputs outputs;
    const Maker maker{*plan, *destination, *style, outputs};
    if (seeds_text) {
        const Result<catalog::SeedRange> seeds = catalog::read_seeds(*seeds_text);
        WARREN_TRY(seeds);
        WARREN_TRY(maker.make_many(*seeds));
        return outputs.commit();
    }
    const Result<catalog::NamedSeed> seed = catalog::read_seed(seed_text ? *seed_text : random_seed());
    WARREN_TRY(seed);
    const Result<void> made = as_cpp ? maker.write_cpp(*seed) : maker.make_one(*seed);
    // An error stays one line, and has the random seed only if that could be its cause.
    if (!made && !seed_text && made.error().code() == warren::ErrorCode::impossible) {
        return warren::make_error(made.error().code(), made.error().message(), " (seed ", seed->name, ")");
    }
    WARREN_TRY(made);
    WARREN_TRY(outputs.commit());
    if (!seed_text) fmt::print(stderr, "seed {}\n", seed->name);
    return {};
}

}  // namespace cli
