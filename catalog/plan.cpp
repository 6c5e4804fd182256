#include "plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace catalog {
namespace {

std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.,/+-";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string{text};
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? std::string{R"('\'')"} : std::string{letter};
    return word + '\'';
}

std::string shell_option(std::string_view name, const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return fmt::format(" --{}{}", *flag ? "" : "no-", name);
    const std::string text = to_text(value);
    return fmt::format(" --{}{}{}", name, text.starts_with('-') ? '=' : ' ', shell_word(text));
}

std::string shell_options(const Settings& settings) {
    std::string line;
    for (const Setting& setting : settings.all()) {
        if (setting.is_changed()) line += shell_option(setting.option->name, *setting.value);
    }
    return line;
}

bool is_off(const Option& option, const Value& value) {
    return value == option.fallback && (value == Value{false} || to_text(value).empty());
}

/// Defaults are written too, so that the document does not depend on them; what is off or empty is left out.
warren::Metadata metadata_of(const Settings& settings) {
    warren::Metadata made{.algorithm = settings.get<std::string>("algorithm")};
    for (const auto& [option, value] : settings.all()) {
        if (!value || option->name == "algorithm" || is_off(*option, *value)) continue;
        warren::OptionValue& entry = made.options[option->name];
        entry = to_text(*value);
        if (const auto* flag = std::get_if<bool>(&*value)) entry = *flag;
        if (const auto* number = std::get_if<std::int32_t>(&*value)) entry = *number;
    }
    return made;
}

}  // namespace

Result<const Kind*> find_kind(std::string_view name) {
    std::vector<std::string> names;
    for (const Kind& kind : kinds()) {
        if (kind.name == name) return &kind;
        names.push_back(kind.name);
    }
    return usage_error(fmt::format("the kind of map must be {}, not {}", listed(names), cited(name)));
}

Request completed(const Kind& kind, Request request) {
    for (const Algorithm& algorithm : kind.algorithms) {
        if (!algorithm.implied_by.empty() && request.contains(algorithm.implied_by)) {
            request.try_emplace("algorithm", algorithm.name);
        }
    }
    return request;
}

Result<Plan> Plan::read(const Kind& kind, const Request& request) {
    Settings settings{kind.options, completed(kind, request)};
    WARREN_TRY(settings.fault());
    return Plan{kind, std::move(settings)};
}

Plan::Plan(const Kind& kind, Settings settings)
    : kind_(&kind), settings_(std::move(settings)), metadata_(metadata_of(settings_)) {
    for (const Algorithm& algorithm : kind.algorithms) {
        if (settings_.is("algorithm", algorithm.name)) algorithm_ = &algorithm;
    }
    for (const Stage& stage : kind.stages) {
        if (settings_.is_changed(stage.options.front().name)) stages_.push_back(&stage);
    }
}

std::string_view Plan::map_kind() const { return catalog::map_kind(*kind_, settings_); }

Result<warren::Seed> Plan::choose_seed(warren::Seed seed) const {
    for (const Stage* stage : stages_) {
        if (!stage->choose_seed) continue;
        return stage->choose_seed(settings_, seed, [&](warren::Seed each) { return make_up_to(stage, each); });
    }
    return seed;
}

Result<warren::AnyMap> Plan::generate(warren::Seed chosen, const Watcher& watcher) const {
    return algorithm_->make(algorithm_->fields, settings_, chosen, watcher);
}

Result<void> Plan::run_stages(warren::Document& document, const Stage* end, warren::Seed chosen) const {
    for (const Stage* stage : stages_) {
        if (stage == end) break;
        if (stage->apply) WARREN_TRY(stage->apply(document, settings_, chosen));
    }
    return {};
}

Result<warren::AnyMap> Plan::make_up_to(const Stage* end, warren::Seed chosen) const {
    Result<warren::AnyMap> map = generate(chosen);
    WARREN_TRY(map);
    warren::Document document{std::move(*map)};
    WARREN_TRY(run_stages(document, end, chosen));
    return std::move(document.map);
}

Result<warren::Document> Plan::finish(warren::AnyMap map, warren::Seed chosen, const NamedSeed& seed) const {
    warren::Document document{std::move(map), metadata_};
    document.metadata.seed = seed.name;
    WARREN_TRY(run_stages(document, nullptr, chosen));
    return document;
}

Result<warren::AnyMap> Plan::make_map(warren::Seed seed) const {
    const Result<warren::Seed> chosen = choose_seed(seed);
    WARREN_TRY(chosen);
    return make_up_to(nullptr, *chosen);
}

Result<warren::Document> Plan::make(const NamedSeed& seed) const {
    const Result<warren::Seed> chosen = choose_seed(seed.seed);
    WARREN_TRY(chosen);
    Result<warren::AnyMap> map = generate(*chosen);
    WARREN_TRY(map);
    return finish(std::move(*map), *chosen, seed);
}

std::string Plan::cpp_lines(const NamedSeed& seed) const {
    const warren::Seed chosen = choose_seed(seed.seed).value_or(seed.seed);
    std::string lines = fmt::format("const auto seed = {};\n{}",
                                    to_cpp(chosen.value() == seed.seed.value() ? seed : named_seed(chosen.value())),
                                    algorithm_->cpp(settings_, algorithm_->type + algorithm_->fields.cpp(settings_)));
    for (const Stage* stage : stages_) {
        const std::string line = stage->cpp ? stage->cpp(settings_) : "";
        // A stage that changes the map's type declares it anew, from one called `earlier`.
        constexpr std::string_view declared = "auto map ";
        if (line.starts_with(declared)) lines.replace(lines.rfind(declared), declared.size(), "auto earlier ");
        lines += line;
    }
    if (!settings_.is_changed("mask-rows")) return lines;
    return "// The mask needs <warren/io/read_mask.hpp> and <warren/io/cells_spec.hpp>.\n" + lines;
}

std::string Plan::command_line(const NamedSeed& seed, const Settings& more) const {
    return fmt::format("warren {}{}{}{}", kind_->name, shell_options(settings_), shell_option("seed", seed.name),
                       shell_options(more));
}

}  // namespace catalog
