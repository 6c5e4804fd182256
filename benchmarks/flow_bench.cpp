// Flows: our own, and those in the folder that WARREN_FLOWS names.
#include "../tests/support/flows.hpp"
#include "baselines.hpp"
#include "harness.hpp"

#include <warren/io/read_flow.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <string>
#include <utility>

namespace bench::flow_bench {
using namespace warren;

/// Edgar-DotNet 258c83a8 on .NET 8, on the levels that it ships: a recorded mean of 21 seeds, in milliseconds.
const std::map<std::string, double> edgar_times{
    {"gungeon-1-1", 23},     {"gungeon-1-2", 14},         {"gungeon-2-1", 23},     {"dead-cells-underground", 19},
    {"graph-9-doors", 39},   {"graph-17-corridors", 330}, {"graph-22-doors", 540}, {"graph-41-corridors", 220},
    {"graph-41-doors", 2800}};

/// The backtracker stands in for Edgar, at the 18 ns a cell that it took on the machine where those were recorded.
Peer recorded_edgar(double milliseconds, double rooms) {
    constexpr double backtracker_milliseconds = 251 * 263 * 18e-6;
    return {"Edgar (recorded)", [](std::uint64_t seed) { keep(baseline::plain_backtracker(251, 263, seed)); }, 10,
            rooms * backtracker_milliseconds / milliseconds};
}

void add_flow(const std::string& name, Flow flow) {
    const auto rooms = static_cast<double>(flow.rooms.size());
    std::string input = std::to_string(flow.rooms.size()) + " rooms";
    add({"flow: " + name, std::move(input), rooms, [name, rooms, flow = std::move(flow)] {
             Contest contest{[flow](auto seed) { keep(generate(flow, Seed{seed}).value()); }};
             if (edgar_times.contains(name)) contest.peers.push_back(recorded_edgar(edgar_times.at(name), rooms));
             return contest;
         }});
}

void add_folder(const std::filesystem::path& folder) {
    const auto load = [&](std::string_view name) -> Result<std::string> {
        std::ifstream file{folder / name, std::ios::binary};
        return std::string{std::istreambuf_iterator<char>{file}, {}};
    };
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const std::filesystem::path& path = entry.path();
        if (path.extension() == ".json")
            add_flow(path.stem().string(), *read_flow(*load(path.filename().string()), load));
    }
}

const Jobs jobs{[] {
    add_folder(WARREN_TESTS_DIR "/../examples/flows");
    if (const char* others = std::getenv("WARREN_FLOWS")) add_folder(others);
    add_flow("prefabs and doors", flows::drawn(flows::sprawl(40, 40, Seed{1}), Join::door));
    add_flow("prefabs and corridor prefabs", flows::drawn(flows::sprawl(40, 40, Seed{1}), Join::corridor, true));
    for (const int rooms : {30, 100, 1000}) {
        add_flow("a chain, dug", flows::chain(rooms));
        add_flow("one loop, dug", flows::ring(rooms));
        add_flow("chains and loops, dug", flows::sprawl(rooms, 8, Seed{1}));
    }
}};

}  // namespace bench::flow_bench
