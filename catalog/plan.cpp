// Making a plan's maps.
#include "plan.hpp"

#include <warren/tiles/floors.hpp>

#include <fmt/format.h>

#include <utility>

namespace catalog {

using warren::Document;
using warren::Seed;
using Documents = std::vector<Document>;

const Call* Stage::on(std::int32_t floor) const {
    const std::optional<Call>& call = calls[std::min(static_cast<std::size_t>(floor), calls.size() - 1)];
    return call && floor + 1 >= floors.least && floor < floors.most ? &*call : nullptr;
}

Result<void> Plan::run(const Stage& stage, std::int32_t floor, Document& document, Seed seed) const {
    const Call* call = stage.on(floor);
    if (call == nullptr || stage.step->run == nullptr) return {};
    Result<void> done = stage.step->run(document, {*call, stage.repeat == 0 ? seed : seed.child(stage.repeat), {}});
    auto* tiles = std::get_if<warren::TileMap>(&document.map);
    if (names_rooms_ && tiles != nullptr) {
        const Names roles = std::exchange(document.metadata.role_names, {});
        for (std::size_t id = 0; id < roles.size(); ++id) tiles->rooms()[id].role_name = roles[id];
    }
    if (done || stage.path.empty()) return done;
    return within(floors_ == 1 ? stage.path : fmt::format("{}, on floor {}", stage.path, floor + 1), done.error());
}

Result<Document> Plan::begin(std::int32_t floor, std::size_t end, const Job& job, const Audience& audience) const {
    Result<warren::AnyMap> map = algorithm_->make(job);
    WARREN_TRY(map);
    if (audience.generated != nullptr) *audience.generated = *map;
    Document document{std::move(*map)};
    for (const Stage& stage : stages().first(end)) WARREN_TRY(run(stage, floor, document, job.seed));
    return document;
}

Result<Seed> Plan::choose_seed(Seed seed) const {
    for (std::size_t number = 0; number < stages_.size(); ++number) {
        const Stage& stage = stages_[number];
        if (stage.step->choose_seed == nullptr) continue;
        return stage.step->choose_seed({*stage.on(0), seed, {}}, [&](Seed each) -> Result<warren::AnyMap> {
            Result<Document> made = begin(0, number, {generator_on(0), each, {}}, {});
            WARREN_TRY(made);
            return std::move(made->map);
        });
    }
    return seed;
}

Result<warren::Vector<warren::TileMap>> Plan::dig_floors(Seed seed, const Audience& audience) const {
    const auto placed = [&](std::int32_t floor, Seed own,
                            std::optional<warren::Point> start) -> Result<warren::TileMap> {
        Result<Document> made =
            begin(floor, before_stairs_, {generator_on(floor), own, audience.watcher, start}, audience);
        WARREN_TRY(made);
        return std::get<warren::TileMap>(std::move(made->map));
    };
    const auto anywhere = [&](std::int32_t floor, Seed own) { return placed(floor, own, std::nullopt); };
    const Relay relay{audience.watcher};
    return algorithm_->takes_start && before_stairs_ == 0 ? warren::make_floors(floors_, seed, placed, relay)
                                                          : warren::make_floors(floors_, seed, anywhere, relay);
}

Result<Documents> Plan::make_some(Bounds floors, Seed seed, const Audience& audience) const {
    Documents made;
    if (floors_ == 1) {
        const Result<Seed> chosen = choose_seed(seed);
        WARREN_TRY(chosen);
        Result<Document> only = begin(0, stages_.size(), {generator_on(0), *chosen, audience.watcher}, audience);
        WARREN_TRY(only);
        made.push_back(std::move(*only));
        return made;
    }
    Result<warren::Vector<warren::TileMap>> dug = dig_floors(seed, audience);
    WARREN_TRY(dug);
    for (std::int32_t floor = floors.least; floor <= floors.most; ++floor) {
        Document& document = made.emplace_back(Document{std::move((*dug)[static_cast<std::size_t>(floor)])});
        const Seed own = seed.child("steps").child(static_cast<std::uint64_t>(floor));
        // A shortcut has the one seed on every floor.
        for (const Stage& stage : stages().subspan(before_stairs_)) {
            WARREN_TRY(run(stage, floor, document, stage.path.empty() ? seed : own));
        }
    }
    return made;
}

Bounds Plan::wanted(bool all) const { return {floor_.value_or(0), floor_.value_or(all ? floors_ - 1 : 0)}; }

void Plan::sign(Document& document, const NamedSeed& seed, std::int32_t floor) const {
    warren::Metadata& metadata = document.metadata;
    metadata.seed = seed.name;
    metadata.algorithm = metadata_.algorithm;
    metadata.options = metadata_.options;
    metadata.steps = metadata_.steps;
    if (floors_ > 1) metadata.options["floor"] = floor + 1;
}

Result<Document> Plan::make(const NamedSeed& seed, const Audience& audience) const {
    Result<Documents> made = make_some(wanted(false), seed.seed, audience);
    WARREN_TRY(made);
    sign(made->front(), seed, wanted(false).least);
    return std::move(made->front());
}

Result<Documents> Plan::make_maps(Seed seed) const { return make_some(wanted(true), seed, {}); }

Result<Documents> Plan::make_all(const NamedSeed& seed) const {
    Result<Documents> made = make_maps(seed.seed);
    WARREN_TRY(made);
    std::int32_t floor = wanted(true).least;
    for (Document& document : *made) sign(document, seed, floor++);
    return made;
}

}  // namespace catalog
