// A recipe that has been understood, and the maps that it makes.
#pragma once

#include "recipe.hpp"
#include "registry.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace catalog {

/// The most steps in one recipe.
inline constexpr std::size_t max_steps = 256;

/// The options with the algorithm that they imply, if they name none.
[[nodiscard]] Record completed(const Kind& kind, Record options);

/// One use of a step.
struct Stage {
    const Step* step = nullptr;
    /// Such as "steps[2]". Empty for a shortcut.
    std::string path = {};
    /// How many uses of the same step come before it. The first gets the map's seed, and the others its child of that
    /// number, so that one more step of another name changes no draw.
    std::uint64_t repeat = 0;
    /// Counted from 1.
    Bounds floors = {1, INT32_MAX};
    /// One for each floor, or one for all. A shortcut has none on a floor where it is at its default.
    std::vector<std::optional<Call>> calls = {};

    /// Null where it does not happen. Floors are counted from 0.
    [[nodiscard]] const Call* on(std::int32_t floor) const;
};

/// Who is shown a map being made.
struct Audience {
    Watcher watcher = {};
    /// Gets the generator's map, before any step.
    warren::AnyMap* generated = nullptr;
};

/// It holds all that it needs, files included, and its functions may be called from several threads at once.
class Plan {
public:
    /// Refuses a name or value that it cannot read, and an option or step that does not apply. Whether the values can
    /// be met is for the library to say, when a map is made.
    [[nodiscard]] static Result<Plan> read(const Recipe& recipe, const Caller& caller = {});

    /// As its documents hold it: with the defaults and the files written out, and no seed.
    [[nodiscard]] const Recipe& recipe() const { return recipe_; }
    [[nodiscard]] const Algorithm& algorithm() const { return *algorithm_; }
    /// The generator's and the shortcuts'. Floors are counted from 0.
    [[nodiscard]] const Settings& settings(std::int32_t floor = 0) const { return generator_on(floor).settings; }
    [[nodiscard]] std::span<const Stage> stages() const { return stages_; }
    /// The kind of map that comes out, which a step may have changed.
    [[nodiscard]] std::string_view map_kind() const { return map_kind_->name; }
    [[nodiscard]] std::int32_t floor_count() const { return floors_; }
    /// How many maps `make_all` gives.
    [[nodiscard]] std::int32_t map_count() const { return floor_ ? 1 : floors_; }

    /// Of several floors, the one that `floor` names, or else the first.
    [[nodiscard]] Result<warren::Document> make(const NamedSeed& seed, const Audience& audience = {}) const;
    /// Every floor, unless the recipe names one, as a command line always does.
    [[nodiscard]] Result<std::vector<warren::Document>> make_all(const NamedSeed& seed) const;
    /// The same maps, without saying how they were made.
    [[nodiscard]] Result<std::vector<warren::Document>> make_maps(warren::Seed seed) const;

    /// C++ statements that make what `make` does, or with `all` what `make_all` does, in the variable `cpp_name`.
    [[nodiscard]] std::string cpp_lines(const NamedSeed& seed, bool all = false) const;
    /// The same, for a variable `seed` that is there already.
    [[nodiscard]] std::string cpp_statements(bool all = false) const;
    [[nodiscard]] std::string_view cpp_name(bool all = false) const;
    /// A line for a POSIX shell that makes what `make` does. `more` are the settings of the output.
    [[nodiscard]] std::string command_line(const NamedSeed& seed, const Settings& more) const;

private:
    friend class PlanReader;
    friend class CppWriter;

    Plan() = default;

    [[nodiscard]] const Call& generator_on(std::int32_t floor) const {
        return generators_[std::min(static_cast<std::size_t>(floor), generators_.size() - 1)];
    }
    /// The floors, from 0, that are asked for.
    [[nodiscard]] Bounds wanted(bool all) const;
    [[nodiscard]] Result<warren::Seed> choose_seed(warren::Seed seed) const;
    [[nodiscard]] Result<std::vector<warren::Document>> make_some(Bounds floors, warren::Seed seed,
                                                                  const Audience& audience) const;
    /// The generator, and the stages before number `end`.
    [[nodiscard]] Result<warren::Document> begin(std::int32_t floor, std::size_t end, const Job& job,
                                                 const Audience& audience) const;
    Result<void> run(const Stage& stage, std::int32_t floor, warren::Document& document, warren::Seed seed) const;
    [[nodiscard]] Result<warren::Vector<warren::TileMap>> dig_floors(warren::Seed seed, const Audience& audience) const;
    void sign(warren::Document& document, const NamedSeed& seed, std::int32_t floor) const;

    Recipe recipe_;
    warren::Metadata metadata_;
    const Algorithm* algorithm_ = nullptr;
    const Kind* map_kind_ = nullptr;
    std::vector<Call> generators_;
    std::vector<Stage> stages_;
    /// Of several floors, that many stages come before the stairs are placed.
    std::size_t before_stairs_ = 0;
    /// Whether the roles of a room map go into its tiles' rooms, where later steps look for them. A command line's stay
    /// in the document's metadata.
    bool names_rooms_ = false;
    std::int32_t floors_ = 1;
    /// The one that is named, from 0.
    std::optional<std::int32_t> floor_;
};

}  // namespace catalog
