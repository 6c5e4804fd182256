// Random-walk rooms, beside the baseline.
#include "baselines.hpp"
#include "harness.hpp"

#include <warren/rooms/random_walk.hpp>

namespace bench {
namespace {
using namespace warren;

const Jobs walk_jobs{[] {
    for (const int rooms : {10, 23, 71, 100, 1'000, 10'000, 40'009, 100'000}) {
        add({"rooms: random walk", std::to_string(rooms) + " rooms", 1.0 * rooms, [rooms]() -> Contest {
                 const double must = rooms <= 64 ? 3 : 6;
                 return {[rooms](auto seed) { keep(generate(RandomWalk{.rooms = rooms}, Seed{seed})); },
                         {{"plain_walk", [rooms](auto seed) { keep(baseline::plain_walk(rooms, seed)); }, must}}};
             }});
    }
}};

}  // namespace
}  // namespace bench
