// `warren sweep`: the maps of many seeds, validated and measured on every core.
#include "destination.hpp"
#include "spread.hpp"
#include "tasks.hpp"
#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <vector>

namespace cli {
namespace {

using catalog::usage_error;

/// Counts stay exact in a JavaScript number, and far from overflow.
constexpr std::uint64_t most_seeds = 1'000'000'000'000;

class Sweeper {
public:
    Sweeper(const catalog::Plan& plan, catalog::SeedRange seeds)
        : plan_(plan), first_(seeds.first), total_(seeds.last - seeds.first + 1) {}

    Tally run(std::uint64_t threads) {
        // Small enough to share the last seeds evenly, large enough that threads seldom meet at the counter.
        batch_ = std::clamp<std::uint64_t>(total_ / (threads * 256), 1, 64);
        std::vector<std::future<Tally>> workers;
        // If anything throws, this goes first, and the workers are not waited for to the end of the range.
        const std::shared_ptr<void> stop{nullptr, [this](void* /*none*/) { next_ = total_; }};
        while (workers.size() < std::min(threads, total_)) {
            workers.push_back(std::async(std::launch::async, [this] { return work(); }));
        }
        const bool has_bar = is_terminal(stderr);
        Tally all;
        for (std::future<Tally>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds{100}) != std::future_status::ready) {
                if (has_bar) show_progress();
            }
            all.merge(worker.get());
        }
        if (has_bar) fmt::print(stderr, "\r\x1b[K");
        return all;
    }

private:
    Tally work() {
        Tally tally;
        for (std::uint64_t at = 0; (at = next_.fetch_add(batch_)) < total_;) {
            const std::uint64_t end = std::min(at + batch_, total_);
            for (std::uint64_t each = at; each < end; ++each) try_seed(first_ + each, tally);
            done_ += end - at;
        }
        return tally;
    }

    void try_seed(std::uint64_t seed, Tally& tally) {
        const Result<std::vector<warren::Document>> floors = plan_.make_maps(warren::Seed{seed});
        if (!floors) {
            if (is_of_options(floors.error())) next_ = total_;
            return tally.add_failure(seed, floors.error());
        }
        for (std::size_t floor = 0; floor < floors->size(); ++floor) {
            const Result<void> valid = catalog::validate((*floors)[floor].map, plan_);
            if (valid) continue;
            const std::string what = floors->size() == 1 ? "map" : fmt::format("floor {}", floor + 1);
            return tally.add_failure(seed, cannot(valid.error(), "invalid " + what));
        }
        for (const warren::Document& floor : *floors) tally.add(seed, catalog::facts_of(floor.map));
    }

    void show_progress() const {
        constexpr std::uint64_t width = 30;
        const std::uint64_t done = done_;
        std::string bar;
        for (std::uint64_t cell = 0; cell < width; ++cell) bar += cell < done * width / total_ ? "█" : "░";
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began_;
        const double left = taken.count() * static_cast<double>(total_ - done) / static_cast<double>(done + 1);
        fmt::print(stderr, "\r{} {:3}%  {} of {}  {:.0f} s left\x1b[K", bar, done * 100 / total_, done, total_, left);
    }

    const catalog::Plan& plan_;
    std::uint64_t first_;
    std::uint64_t total_;
    std::uint64_t batch_ = 1;
    std::atomic<std::uint64_t> next_ = 0;
    std::atomic<std::uint64_t> done_ = 0;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace

Result<void> sweep(Arguments arguments) {
    const std::optional<std::string> seeds_text = arguments.take("seeds");
    if (!seeds_text) return usage_error("sweep needs --seeds A..B");
    const Result<catalog::SeedRange> seeds = catalog::read_seeds(*seeds_text);
    WARREN_TRY(seeds);
    if (seeds->last - seeds->first >= most_seeds)
        return usage_error(fmt::format("--seeds may span {} at most", most_seeds));
    const Result<std::int32_t> threads = take_count(arguments, "threads", 1024);
    WARREN_TRY(threads);
    const Result<Destination> destination = Destination::take(arguments, Product::figures);
    WARREN_TRY(destination);
    if (destination->is_per_seed()) return usage_error("a sweep writes one file, so --output takes no {seed}");
    std::optional<std::string> unused_seed;
    const Result<catalog::Plan> plan = read_plan(arguments, unused_seed);
    WARREN_TRY(plan);

    const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
    const Tally tally = Sweeper{*plan, *seeds}.run(*threads == 0 ? cores : static_cast<unsigned>(*threads));
    WARREN_TRY(tally.require_no_failure(seeds->last - seeds->first + 1));
    Outputs outputs;
    WARREN_TRY(outputs.write(destination->name, destination->is_json() ? tally.json() : tally.table()));
    return outputs.commit();
}

}  // namespace cli
