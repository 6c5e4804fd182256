// A game makes many levels from a few recipes, and reading one can take longer than making its level. So the plans of
// the last few are kept.
#include "recipes.hpp"

#include <catalog/plan.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>

namespace binding {
namespace {

/// A plan, with all that it was read from.
struct Reading {
    std::string recipe;
    std::map<std::string, std::string> files;
    std::string seed;
    catalog::Plan plan;

    [[nodiscard]] std::size_t bytes() const {
        std::size_t sum = recipe.size();
        for (const auto& file : files) sum += file.second.size();
        return sum;
    }

    [[nodiscard]] bool has_same_files(const catalog::Loader& load) const {
        return std::all_of(files.begin(), files.end(), [&](const auto& file) {
            const Result<std::string> now = load(file.first);
            return now && *now == file.second;
        });
    }
};

using SharedReading = std::shared_ptr<const Reading>;

/// At most one for each recipe. A new one takes the place of the oldest.
class RecentReadings {
public:
    /// Null if there is none.
    SharedReading find(std::string_view recipe) {
        const std::lock_guard lock{mutex_};
        const SharedReading* place = place_of(recipe);
        return place != nullptr ? *place : nullptr;
    }

    void keep(const SharedReading& reading) {
        if (reading->bytes() > most_bytes) return;
        const std::lock_guard lock{mutex_};
        SharedReading* place = place_of(reading->recipe);
        (place != nullptr ? *place : kept_[added_++ % kept_.size()]) = reading;
    }

private:
    static constexpr std::size_t most_recipes = 8;
    static constexpr std::size_t most_bytes = std::size_t{256} << 10U;

    SharedReading* place_of(std::string_view recipe) {
        for (SharedReading& each : kept_) {
            if (each && each->recipe == recipe) return &each;
        }
        return nullptr;
    }

    std::mutex mutex_;
    std::array<SharedReading, most_recipes> kept_;
    std::size_t added_ = 0;
};

Result<SharedReading> read_anew(std::string_view text, const catalog::Loader& load) {
    if (text.ends_with(".json")) {
        return refusal(warren::cited(text), " is a file's name, and not a recipe's JSON; pass its text, or use ",
                       "warren_make_file (Level.MakeFile in C#, make_file in Godot)");
    }
    const Result<catalog::Recipe> recipe = catalog::read_recipe(text);
    WARREN_TRY(recipe);
    std::map<std::string, std::string> files;
    const auto load_and_note = [&](const std::string& name) {
        Result<std::string> bytes = load(name);
        if (bytes) files.emplace(name, *bytes);
        return bytes;
    };
    Result<catalog::Plan> plan = catalog::Plan::read(*recipe, {.load = load_and_note});
    WARREN_TRY(plan);
    return std::make_shared<const Reading>(
        Reading{std::string{text}, std::move(files), recipe->seed, std::move(*plan)});
}

Result<SharedReading> reading_of(std::string_view text, const catalog::Loader& load) {
    static RecentReadings recent;
    if (SharedReading known = recent.find(text); known && known->has_same_files(load)) return known;
    Result<SharedReading> reading = read_anew(text, load);
    if (reading) recent.keep(*reading);
    return reading;
}

}  // namespace

Result<Documents> make_documents(std::string_view recipe, const char* seed, const catalog::Loader& load) {
    const Result<SharedReading> reading = reading_of(recipe, load);
    WARREN_TRY(reading);
    const std::string& own_seed = (*reading)->seed;
    if (seed == nullptr && own_seed.empty()) return refusal("no seed is given, and the recipe has none");
    const Result<catalog::NamedSeed> named = catalog::read_seed(seed == nullptr ? own_seed : seed, "the ");
    WARREN_TRY(named);
    return (*reading)->plan.make_all(*named);
}

}  // namespace binding

using namespace binding;

warren_level* warren_make(const char* recipe, const char* seed) { return warren_make_with(recipe, seed, nullptr, 0); }

warren_level* warren_make_with(const char* recipe, const char* seed, const warren_file* files, int32_t file_count) {
    return new_level([&](warren_level& level) -> Result<bool> {
        WARREN_TRY(require_given(recipe, "the recipe"));
        if (file_count < 0) return refusal("the count of files is ", file_count);
        if (file_count > 0) WARREN_TRY(require_given(files, "the list of files"));
        const std::span<const warren_file> given{files, static_cast<size_t>(file_count)};
        for (const warren_file& file : given) {
            WARREN_TRY(require_given(file.name, "a file's name"));
            if (file.size > 0) WARREN_TRY(require_given(file.bytes, "a file's text"));
        }
        const auto load = [&](const std::string& name) -> Result<std::string> {
            for (const warren_file& file : given) {
                if (name == file.name) return std::string(file.bytes, file.bytes + file.size);
            }
            level.missing_file = name;
            return refusal("the file ", warren::cited(name), " was not given with the recipe; pass it too, make the ",
                           "level from the recipe's path, or put the file's text in place of its name");
        };
        return take(level, make_documents(recipe, seed, std::cref(load)));
    });
}

const char* warren_missing_file(const warren_level* level) {
    return level == nullptr || level->shared || level->missing_file.empty() ? nullptr : level->missing_file.c_str();
}
