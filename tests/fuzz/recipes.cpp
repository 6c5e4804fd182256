// A libFuzzer target for recipes. It makes no map, since a few bytes may ask for a huge one.
#include <catalog/json.hpp>
#include <catalog/plan.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace {

/// One text that is both a prefab file and a sample.
warren::Result<std::string> any_file(const std::string& /*name*/) { return std::string{"##?##\n#...#\n#####\n"}; }

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto recipe = catalog::read_recipe({reinterpret_cast<const char*>(data), size});
    const auto plan = recipe ? catalog::Plan::read(*recipe, {.load = any_file}) : recipe.error();
    if (!plan) {
        WARREN_REQUIRE(!plan.error().message().empty(), "the error says nothing");
        return 0;
    }
    // What a document holds needs no file, and is read as itself.
    const std::string kept = catalog::to_json(catalog::record_of(plan->recipe()));
    const catalog::Plan again = catalog::Plan::read(catalog::read_recipe(kept).value()).value();
    WARREN_REQUIRE(catalog::to_json(catalog::record_of(again.recipe())) == kept, "it came back changed");
    return 0;
}
