// Every kind of map, its algorithms, and the steps that can follow them. The command and the playground know no more.
#pragma once

#include "fields.hpp"

#include <warren/core/observer.hpp>
#include <warren/io/document.hpp>

#include <functional>
#include <span>
#include <string>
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

struct Algorithm {
    std::string name;
    std::string help;
    /// The option struct's name in C++, and its members.
    std::string type;
    Bindings fields;
    std::function<Result<warren::AnyMap>(const Bindings& fields, const Settings&, warren::Seed, const Watcher&)> make;
    /// Statements that leave the same in a variable `map`, given one called `seed` and the struct as an expression.
    std::function<std::string(const Settings&, const std::string& generator)> cpp;
    /// An option that chooses this algorithm where none is named.
    std::string implied_by = {};
    bool is_square_only = false;
};

using Maker = std::function<Result<warren::AnyMap>(warren::Seed)>;

/// Something done to a finished map. It happens if its first option is not at its default.
struct Stage {
    std::string group;
    std::vector<Option> options;
    std::function<Result<void>(warren::Document&, const Settings&, warren::Seed)> apply;
    std::function<std::string(const Settings&)> cpp;
    /// In place of those two: picks the seed, by what the generator and the stages before this one make of each.
    std::function<Result<warren::Seed>(const Settings&, warren::Seed, const Maker&)> choose_seed = {};
};

struct Kind {
    /// `shared` are the options that the algorithms have in common.
    Kind(Choice named, const std::vector<Option>& shared, std::vector<Algorithm> makers, std::vector<Stage> after);

    std::string name;
    std::string help;
    /// The first is the default.
    std::vector<Algorithm> algorithms;
    std::vector<Stage> stages;
    /// Those of all the above, beginning with `algorithm`.
    std::vector<Option> options;
};

[[nodiscard]] std::span<const Kind> kinds();

/// The kind of map that comes out: the stage `tiles` changes it.
[[nodiscard]] inline std::string_view map_kind(const Kind& kind, const Settings& settings) {
    return settings.is_changed("tiles") ? "tiles" : std::string_view{kind.name};
}

[[nodiscard]] Kind maze_kind();
[[nodiscard]] Kind rooms_kind();
[[nodiscard]] Kind tiles_kind();
[[nodiscard]] std::vector<Stage> maze_stages();
[[nodiscard]] Stage roles_stage();

}  // namespace catalog
