// Loading, saving and freeing levels.
#include "level.hpp"

#include <catalog/style.hpp>

#include <warren/io/read_json.hpp>
#include <warren/maze/fingerprint.hpp>
#include <warren/rooms/fingerprint.hpp>
#include <warren/tiles/fingerprint.hpp>

#include <variant>

namespace binding {
namespace {

Result<std::string> json_of(std::span<const Floor> floors) {
    const catalog::Style plain{catalog::Settings{{}, {}}};
    return bytes_of([&](std::ostream& lines) -> Result<void> {
        for (const Floor& floor : floors) WARREN_TRY(catalog::write_json(lines, floor.document, plain));
        return {};
    });
}

}  // namespace

Result<warren::TileMap*> tiles_of(const warren_level& level, std::string_view task) {
    if (auto* tiles = std::get_if<warren::TileMap>(&level.document().map)) return tiles;
    return refusal(task, R"( needs a tile map, which the step "tiles" makes of a maze or rooms)");
}

void fail(warren_level& level, const char* message) noexcept {
    try {
        level.message = message;
        level.error = level.message.c_str();
    } catch (const std::bad_alloc&) {
        level.error = no_memory;
    }
}

Result<bool> take(warren_level& level, Result<Documents> documents) {
    WARREN_TRY(documents);
    auto floors = std::make_shared<Family>();
    floors->each.reserve(documents->size());
    for (warren::Document& document : *documents) floors->each.push_back({std::move(document)});
    level.floors = floors->each;
    level.shared = std::move(floors);
    return true;
}

}  // namespace binding

using namespace binding;

warren_level* warren_load(const char* bytes, size_t size) {
    return new_level([&](warren_level& level) -> Result<bool> {
        WARREN_TRY(require_given(bytes, "the document"));
        return take(level, warren::read_documents({bytes, size}));
    });
}

int32_t warren_floor_count(warren_level* level) {
    return attempt(level, [&]() -> Result<int32_t> { return static_cast<int32_t>(level->floors.size()); });
}

warren_level* warren_floor(warren_level* level, int32_t floor) {
    return new_level([&](warren_level& one) -> Result<bool> {
        const int32_t count = warren_floor_count(level);
        if (count == 0) return refusal(warren_error(level));
        if (floor < 0 || floor >= count) return refusal("the floor is ", floor, " but must be from 0 to ", count - 1);
        one.shared = level->shared;
        one.floors = level->floors.subspan(static_cast<size_t>(floor), 1);
        return true;
    });
}

void warren_free(warren_level* level) { delete level; }

const char* warren_error(const warren_level* level) {
    return level != nullptr ? level->error : "the level is NULL, as it is when there is not enough memory for one";
}

const warren_map* warren_view(warren_level* level) {
    return attempt(level, [&]() -> Result<const warren_map*> {
        Floor& floor = level->floors.front();
        if (!floor.view) floor.view = std::make_unique<View>(floor.document);
        return &floor.view->map();
    });
}

const char* warren_json(warren_level* level) {
    return attempt(level, [&]() -> Result<const char*> {
        std::string& kept = level->floors.size() == 1 ? level->floors.front().json : level->shared->json;
        if (kept.empty()) {
            Result<std::string> json = json_of(level->floors);
            WARREN_TRY(json);
            kept = std::move(*json);
        }
        return kept.c_str();
    });
}

uint64_t warren_fingerprint(warren_level* level) {
    return attempt(level, [&]() -> Result<uint64_t> {
        const warren::Document& document = level->document();
        return std::visit([&](const auto& map) { return warren::fingerprint(map, document.metadata.role_names); },
                          document.map);
    });
}

const char* warren_version() { return WARREN_VERSION; }
