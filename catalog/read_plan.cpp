// From a recipe to a plan.
#include "by_floor.hpp"
#include "limits.hpp"
#include "plan.hpp"

#include <warren/tiles/floors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

namespace catalog {
namespace {

/// The same loader, which reads a file once however many floors and steps name it.
Loader remembering(const Loader& load) {
    if (!load) return {};
    const auto files = std::make_shared<std::map<std::string, Result<std::string>>>();
    return [load, files](const std::string& name) {
        const auto known = files->find(name);
        return (known == files->end() ? files->emplace(name, load(name)).first : known)->second;
    };
}

/// By the algorithm where that is known, since a step may have changed the kind that a document names.
Result<const Kind*> kind_for(const Recipe& recipe, const Caller& caller) {
    const auto algorithm = recipe.options.find("algorithm");
    const bool has_algorithm = algorithm != recipe.options.end() && !caller.is_command();
    const Kind* owner = has_algorithm ? kind_with(dashed(to_text(algorithm->second))) : nullptr;
    if (owner != nullptr) return owner;
    if (!recipe.kind.empty()) {
        const Result<const Kind*> kind = find_kind(recipe.kind);
        return kind ? kind : within(caller.prefix + "kind", kind.error());
    }
    if (!has_algorithm) return usage_error(caller.prefix + "kind is missing: it must be " + listed(names_of(kinds())));
    Names all;
    for (const Kind& kind : kinds()) {
        for (const Algorithm& each : kind.algorithms) all.push_back(each.name);
    }
    const std::string name = to_text(algorithm->second);
    return usage_error(
        fmt::format("{}algorithm: there is no algorithm {}{}", caller.prefix, cited(name), nearest_hint(name, all)));
}

Result<const Step*> step_for(const Record& given, const Kind& kind, const std::string& path) {
    if (!given.contains("step")) return usage_error(path + ".step is missing: it names the step");
    const std::string name = to_text(given.at("step"));
    if (const Step* step = kind.find_step(dashed(name))) return step;
    for (const Kind& other : kinds()) {
        if (other.find_step(dashed(name)) == nullptr) continue;
        return usage_error(fmt::format("{}: the step {} is for {}, but here the map is of the kind {}{}", path,
                                       cited(name), other.name, kind.name,
                                       other.name == "tiles" ? R"(; put the step "tiles" before it)" : ""));
    }
    return usage_error(
        fmt::format("{}: there is no step {}{}", path, cited(name), nearest_hint(name, names_of(kind.steps))));
}

Result<Call> call_of(const Step& step, const Settings& settings) {
    WARREN_TRY(settings.fault());
    const Result<Built> leading = step.leading.build(settings);
    WARREN_TRY(leading);
    const Result<Built> options = step.fields.build(settings);
    WARREN_TRY(options);
    return Call{settings, *options, *leading};
}

/// Stairs cannot be moved past a lock, so all of a locked floor has to lie over the next.
Result<void> require_space_below_locks(std::span<const Settings> floors) {
    for (std::size_t below = 1; below < floors.size(); ++below) {
        const Settings& above = floors[below - 1];
        const auto upper = above.get<warren::Size>("size");
        const auto lower = floors[below].get<warren::Size>("size");
        const bool shrinks = lower.width < upper.width || lower.height < upper.height;
        if (!shrinks || above.get<std::int32_t>("locks") == 0) continue;
        return usage_error(fmt::format(
            R"({} shrinks below floor {}, whose stairs cannot be moved past its locks; add them with the step "locks")",
            above.called("size"), below));
    }
    return {};
}

}  // namespace

class PlanReader {
public:
    PlanReader(const Kind& kind, const Caller& caller)
        : kind_(kind),
          for_options_{caller.prefix + (caller.is_command() ? "" : "options."), remembering(caller.load), caller.depth},
          for_steps_{caller.is_command() ? "" : caller.prefix, for_options_.load, caller.depth} {
        plan_.map_kind_ = &kind;
    }

    Result<Plan> read(const Recipe& recipe) {
        const Record options = completed(kind_, recipe.options);
        WARREN_TRY(read_floors(options));
        WARREN_TRY(read_generator(options));
        for (const Option& option : kind_.options) {
            // A shortcut's options lie together.
            const bool is_first = !option.step.empty() && (&option - 1)->step != option.step;
            if (is_first) WARREN_TRY(read_shortcut(option.step));
        }
        if (recipe.steps.size() > max_steps) {
            return warren::make_error(warren::ErrorCode::too_large, for_steps_.prefix, "steps has ",
                                      recipe.steps.size(), " items; the limit is ", max_steps);
        }
        for (std::size_t number = 0; number < recipe.steps.size(); ++number) {
            WARREN_TRY(read_step(recipe.steps[number], fmt::format("steps[{}]", number)));
        }
        if (!recipe.kind.empty() && recipe.kind != kind_.name && recipe.kind != plan_.map_kind()) {
            return usage_error(fmt::format("{}kind is {}, but the algorithm {} is of the kind {}", for_steps_.prefix,
                                           cited(recipe.kind), plan_.algorithm_->name, kind_.name));
        }
        if (plan_.algorithm_->name == "blank" && recipe.steps.empty()) {
            return usage_error("the algorithm blank makes solid rock, so it needs a recipe's steps to dig it");
        }
        plan_.names_rooms_ = !recipe.steps.empty() || for_steps_.depth > 0;
        plan_.recipe_.kind = kind_.name;
        plan_.metadata_ = metadata_of(plan_.recipe_);
        WARREN_TRY(require_tiles_fit(plan_));
        return std::move(plan_);
    }

private:
    Result<void> read_floors(const Record& options) {
        if (!options.contains("floors") || kind_.name != "tiles") return {};
        const auto number = [&](const char* name, std::int32_t most) -> Result<std::int32_t> {
            const Result<Value> value = read_option({name, Type::number, ""}, options.at(name), for_options_);
            WARREN_TRY(value);
            const auto read = std::get<std::int32_t>(*value);
            if (read >= 1 && read <= most) return read;
            const bool is_huge = read > most && most == warren::max_floors;
            return warren::make_error(is_huge ? warren::ErrorCode::too_large : warren::ErrorCode::invalid_argument,
                                      for_options_.prefix, name, " is ", read, " but must be from 1 to ", most,
                                      is_huge ? ", the limit" : "");
        };
        const Result<std::int32_t> floors = number("floors", warren::max_floors);
        WARREN_TRY(floors);
        plan_.floors_ = *floors;
        if (*floors == 1) return {};
        if (for_steps_.depth > 0) return usage_error(for_options_.prefix + "floors must be 1 inside another recipe");
        if (!options.contains("floor")) {
            if (for_options_.is_command()) plan_.floor_ = 0;
            return {};
        }
        const Result<std::int32_t> floor = number("floor", *floors);
        WARREN_TRY(floor);
        plan_.floor_ = *floor - 1;
        return {};
    }

    Result<std::vector<Settings>> settings_by_floor(std::span<const Option> options, const Record& given,
                                                    const Caller& caller) const {
        const Result<std::vector<Record>> records = on_each_floor(given, plan_.floors_, caller);
        WARREN_TRY(records);
        std::vector<Settings> all;
        for (const Record& record : *records) WARREN_TRY(all.emplace_back(options, record, caller).fault());
        return all;
    }

    Result<void> read_generator(const Record& options) {
        const Result<std::vector<Settings>> all = settings_by_floor(kind_.options, options, for_options_);
        WARREN_TRY(all);
        plan_.algorithm_ = kind_.find_algorithm(all->front().get<std::string>("algorithm"));
        for (const Settings& settings : *all) {
            if (!settings.is("algorithm", plan_.algorithm_->name)) {
                return usage_error(settings.called("algorithm") + " must be the same on every floor");
            }
            const Result<Built> built = plan_.algorithm_->fields.build(settings);
            WARREN_TRY(built);
            plan_.generators_.push_back({settings, *built});
        }
        if (plan_.algorithm_->takes_start) WARREN_TRY(require_space_below_locks(*all));
        plan_.recipe_.options = written(*all);
        if (!plan_.floor_) plan_.recipe_.options.erase("floor");
        return {};
    }

    Result<void> read_shortcut(const std::string& step) {
        Stage stage{kind_.find_step(step)};
        bool is_used = false;
        for (const Call& generator : plan_.generators_) {
            std::optional<Call>& call = stage.calls.emplace_back();
            const std::span<const Setting> all = generator.settings.all();
            const auto is_its = [&](const Setting& setting) { return setting.value && setting.option->step == step; };
            const auto turns_on = [&](const Setting& setting) { return is_its(setting) && setting.is_changed(); };
            if (std::none_of(all.begin(), all.end(), turns_on)) continue;
            Record given;
            for (const Setting& setting : all) {
                const std::string& name = setting.option->step_option;
                if (is_its(setting) && !name.empty()) given[name] = *setting.value;
            }
            Result<Call> read = call_of(*stage.step, {stage.step->options, given, for_options_});
            WARREN_TRY(read);
            call = std::move(*read);
            is_used = true;
        }
        return is_used ? add(std::move(stage)) : Result<void>{};
    }

    Result<void> read_step(const Value& item, const std::string& place) {
        const std::string path = for_steps_.prefix + place;
        if (!std::holds_alternative<Record>(item)) {
            return usage_error(path + R"( must be a record, such as {"step": "locks", "count": 2})");
        }
        Record given = std::get<Record>(item);
        const Result<const Step*> step = step_for(given, *plan_.map_kind_, path);
        WARREN_TRY(step);
        const Caller caller = for_steps_.inside(place + '.');
        Stage stage{*step, place};
        Record kept{{"step", stage.step->name}};
        if (const auto floors = given.extract("floors")) {
            const Result<Value> range = read_option({"floors", Type::range, ""}, floors.mapped(), caller);
            WARREN_TRY(range);
            stage.floors = bounds_in(kept["floors"] = *range);
            if (stage.floors.least < 1 || stage.floors.least > stage.floors.most) {
                return usage_error(path + R"(.floors must be a floor from 1, or a range of them such as "3..10")");
            }
            if (stage.floors.least > plan_.floors_) {
                return usage_error(fmt::format("{}.floors asks for floor {}, but the recipe has only {}", path,
                                               stage.floors.least, plan_.floors_));
            }
        }
        given.erase("step");
        given.erase("about");
        const Result<std::vector<Settings>> all = settings_by_floor(stage.step->options, given, caller);
        WARREN_TRY(all);
        for (const Settings& settings : *all) {
            Result<Call> call = call_of(*stage.step, settings);
            WARREN_TRY(call);
            stage.calls.emplace_back(std::move(*call));
        }
        kept.merge(written(*all));
        plan_.recipe_.steps.emplace_back(std::move(kept));
        return add(std::move(stage));
    }

    Result<void> add(Stage stage) {
        const Step& step = *stage.step;
        for (const Stage& earlier : plan_.stages_) stage.repeat += earlier.step->name == step.name ? 1U : 0U;
        const auto refused = [&](const char* why) {
            return usage_error(
                fmt::format("{}{}: the step {} {}", for_steps_.prefix, stage.path, cited(step.name), why));
        };
        if (step.is_single && stage.repeat > 0) return refused("can be taken only once");
        if (step.choose_seed != nullptr && for_steps_.depth > 0)
            return refused("cannot be taken inside another recipe");
        const bool is_needed = !step.gives.empty() || step.choose_seed != nullptr;
        if (is_needed && stage.on(0) == nullptr) return refused("cannot be left out of the first floor");
        if (!step.gives.empty()) plan_.map_kind_ = *find_kind(step.gives);
        plan_.stages_.push_back(std::move(stage));
        if (step.moves_ends) plan_.before_stairs_ = plan_.stages_.size();
        return {};
    }

    const Kind& kind_;
    Caller for_options_;
    Caller for_steps_;
    Plan plan_;
};

Record completed(const Kind& kind, Record options) {
    for (const Algorithm& algorithm : kind.algorithms) {
        if (options.contains(algorithm.implied_by)) options.try_emplace("algorithm", algorithm.name);
    }
    return options;
}

Result<Plan> Plan::read(const Recipe& recipe, const Caller& caller) {
    const Result<const Kind*> kind = kind_for(recipe, caller);
    WARREN_TRY(kind);
    return PlanReader{**kind, caller}.read(recipe);
}

}  // namespace catalog
