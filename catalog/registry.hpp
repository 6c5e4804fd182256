// Every kind of map, its algorithms, and the steps that can follow them. The programs and bindings know no more.
#pragma once

#include "fields.hpp"

#include <warren/core/observer.hpp>
#include <warren/io/document.hpp>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace catalog {

/// An observer with its type erased. An empty one watches nothing.
using Watcher = std::function<bool(const warren::Step&)>;

/// The one observer type that generators are compiled for, so that watching does not double the build.
struct Relay {
    const Watcher& watcher;

    [[nodiscard]] bool is_idle() const { return !watcher; }
    bool operator()(const warren::Step& step) const { return !watcher || watcher(step); }
};

/// A generator or a step with its options read, and its structs filled in.
struct Call {
    Settings settings;
    Built options = {};
    Built leading = {};
};

/// What a generator or a step is given.
struct Job {
    const Call& call;
    warren::Seed seed;
    const Watcher& watcher;
    /// Where the stairs from the floor above come down, for an algorithm that `takes_start`.
    std::optional<warren::Point> start = {};

    // `Struct` is the one that the entry's `fields`, or `leading`, were made of.
    template <class Struct>
    [[nodiscard]] const Struct& options() const {
        return *static_cast<const Struct*>(call.options.get());
    }
    template <class Struct>
    [[nodiscard]] const Struct& leading() const {
        return *static_cast<const Struct*>(call.leading.get());
    }
};

struct Algorithm {
    std::string name;
    std::string help;
    /// The option struct's name in C++, and its members. With no name, `cpp` gives the whole map.
    std::string type;
    Fields fields;
    Result<warren::AnyMap> (*make)(const Job& job) = nullptr;
    /// The arguments of `warren::generate` before the seed, given the struct as an expression. Without it, just that.
    std::string (*cpp)(const Settings& settings, const std::string& generator) = nullptr;
    /// An option that chooses this algorithm where none is named.
    std::string implied_by = {};
    bool is_square_only = false;
    bool takes_start = false;
};

using Maker = std::function<Result<warren::AnyMap>(warren::Seed)>;

/// Something done to a map.
struct Step {
    std::string name;
    std::string help;
    /// The same in C++. `$map`, `$options` and `$seed` stand for those, and `$name` for a member of `leading`.
    std::string cpp;
    /// The library's option struct.
    Fields fields;
    Result<void> (*run)(warren::Document& document, const Job& job) = nullptr;
    /// The arguments between the map and the options, as a struct of the catalog's own.
    Fields leading = {};
    /// The kind of map that it leaves, if that is another.
    std::string gives = {};
    /// Whether it moves the ends or the floor under them, so that stairs can be placed only afterwards.
    bool moves_ends = false;
    /// Whether a recipe can take it only once.
    bool is_single = false;
    /// In place of `cpp`, where that is not enough. It is given the same words.
    std::string (*spell)(const Job& job, const Request& words) = nullptr;
    /// In place of `run`: picks the seed, by what the generator and the steps before this one make of each.
    Result<warren::Seed> (*choose_seed)(const Job& job, const Maker& make) = nullptr;
    /// Those of `leading` and `fields`. The Kind fills it in.
    std::vector<Option> options = {};
};

/// An option of a kind that is short for a step, as `--locks 2` is. The step happens if any such option is changed.
struct Shortcut {
    std::string step;
    std::string name;
    std::string group;
    /// The step's option that it sets. Without one it is a flag, and the step's options join the kind's.
    std::string option = {};
    std::optional<Value> fallback = {};
    Conditions conditions = {};
    bool holds_by_default = false;
};

struct Kind {
    /// `shared` are the options that the algorithms have in common. The shortcuts' steps happen in their order.
    Kind(const Choice& named, const std::vector<Option>& shared, std::vector<Algorithm> makers, std::vector<Step> after,
         const std::vector<Shortcut>& shortcuts);

    /// Null if there is none.
    [[nodiscard]] const Algorithm* find_algorithm(std::string_view wanted) const;
    [[nodiscard]] const Step* find_step(std::string_view wanted) const;

    std::string name;
    std::string help;
    /// The first is the default.
    std::vector<Algorithm> algorithms;
    /// Those that take this kind of map.
    std::vector<Step> steps;
    /// `algorithm`, the algorithms' own, the shared ones and the shortcuts.
    std::vector<Option> options;

private:
    void add(const Shortcut& shortcut);
};

/// They never change, so any thread may read them.
[[nodiscard]] std::span<const Kind> kinds();
/// The kind of that name, or an error that lists them.
[[nodiscard]] Result<const Kind*> find_kind(std::string_view name);
/// The kind that has an algorithm of that name, or null.
[[nodiscard]] const Kind* kind_with(std::string_view algorithm);

}  // namespace catalog
