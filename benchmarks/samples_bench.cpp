// Wave function collapse on the example samples, learning included.
#include "harness.hpp"

#include <warren/tiles/wfc.hpp>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

namespace samples_bench {
using namespace bench;
using namespace warren;

String example(const std::string& name) {
    std::ifstream file{std::filesystem::path{__FILE__}.parent_path() / "../examples/samples" / (name + ".txt")};
    return {std::istreambuf_iterator<char>{file}, {}};
}

void add_sample(const std::string& name, int side, int pattern) {
    add({"samples: " + name + ", patterns of " + size_label(pattern, pattern), size_label(side, side),
         1.0 * side * side, [=]() -> Contest {
             const Wfc wfc{.size = {side, side}, .sample = example(name), .pattern = pattern};
             return {[wfc](std::uint64_t round) { keep(generate(wfc, Seed{round}).value()); }};
         }});
}

const Jobs jobs{[] {
    for (const char* name : {"keep", "forge", "marsh", "garden"}) {
        for (const int side : {48, 256}) add_sample(name, side, 3);
    }
    add_sample("marsh", 1000, 3);
    add_sample("keep", 48, 2);
    add_sample("marsh", 96, 2);
    add_sample("marsh", 96, 4);
}};

}  // namespace samples_bench
