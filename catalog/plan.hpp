// A request that has been understood, and the maps that it makes.
#pragma once

#include "registry.hpp"

#include <string>
#include <string_view>

namespace catalog {

/// The kind of that name, or an error that lists them.
[[nodiscard]] Result<const Kind*> find_kind(std::string_view name);

/// The request with the algorithm that its other options imply, if it names none.
[[nodiscard]] Request completed(const Kind& kind, Request request);

/// Its functions may be called from several threads at once.
class Plan {
public:
    /// Refuses a name or value that it cannot read, and an option that does not apply. Whether the values can be met
    /// is for the library to say, when a map is made.
    [[nodiscard]] static Result<Plan> read(const Kind& kind, const Request& request);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// The kind of map that comes out, which a stage may have changed.
    [[nodiscard]] std::string_view map_kind() const;

    /// `choose_seed`, `generate` and `finish`.
    [[nodiscard]] Result<warren::AnyMap> make_map(warren::Seed seed) const;
    [[nodiscard]] Result<warren::Document> make(const NamedSeed& seed) const;

    /// The seed that the generator and the stages get: the one given, unless the best of several is asked for.
    [[nodiscard]] Result<warren::Seed> choose_seed(warren::Seed seed) const;
    [[nodiscard]] Result<warren::AnyMap> generate(warren::Seed chosen, const Watcher& watcher = {}) const;
    /// Runs the stages on the generator's map.
    [[nodiscard]] Result<warren::Document> finish(warren::AnyMap map, warren::Seed chosen, const NamedSeed& seed) const;

    /// C++ statements that make the same map, in a variable `map`, or `tiles` where a stage turns it into tiles.
    [[nodiscard]] std::string cpp_lines(const NamedSeed& seed) const;
    /// A line for a POSIX shell. `more` are the settings of the output.
    [[nodiscard]] std::string command_line(const NamedSeed& seed, const Settings& more) const;

private:
    Plan(const Kind& kind, Settings settings);

    /// The generator, and the stages before `end`, or all of them if that is null.
    [[nodiscard]] Result<warren::AnyMap> make_up_to(const Stage* end, warren::Seed chosen) const;
    Result<void> run_stages(warren::Document& document, const Stage* end, warren::Seed chosen) const;

    const Kind* kind_;
    Settings settings_;
    const Algorithm* algorithm_ = nullptr;
    std::vector<const Stage*> stages_;
    warren::Metadata metadata_;
};

}  // namespace catalog
