#include "spread.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <iterator>

namespace cli {

bool is_of_options(const warren::Error& error) {
    return error.code() == warren::ErrorCode::invalid_argument || error.code() == warren::ErrorCode::too_large;
}

void Spread::add(std::int64_t value, Bin bin) {
    Bin& held = bins[value];
    held = {held.count + bin.count, std::min(held.lowest_seed, bin.lowest_seed)};
}

std::uint64_t Spread::count() const {
    std::uint64_t total = 0;
    for (const auto& [value, bin] : bins) total += bin.count;
    return total;
}

double Spread::mean() const {
    double sum = 0;
    for (const auto& [value, bin] : bins) sum += static_cast<double>(value) * static_cast<double>(bin.count);
    return sum / static_cast<double>(count());
}

std::int64_t Spread::percentile(std::uint64_t percent) const {
    const std::uint64_t wanted = count() * percent;
    auto at = bins.begin();
    for (std::uint64_t seen = at->second.count; seen * 100 < wanted; seen += at->second.count) ++at;
    return at->first;
}

std::string Spread::sparkline() const {
    constexpr std::array bars{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    constexpr std::int64_t most_columns = 16;
    const std::int64_t least = bins.begin()->first;
    const std::int64_t span = bins.rbegin()->first - least;
    const std::int64_t width = span / most_columns + 1;
    std::vector<std::uint64_t> columns(static_cast<std::size_t>(span / width + 1));
    for (const auto& [value, bin] : bins) columns[static_cast<std::size_t>((value - least) / width)] += bin.count;
    const std::uint64_t tallest = *std::max_element(columns.begin(), columns.end());
    std::string line;
    for (const std::uint64_t column : columns)
        line += bars.at(static_cast<std::size_t>((column * 8 + tallest - 1) / tallest));
    return line;
}

Spread& Tally::spread_of(std::string_view name) {
    const auto found =
        std::find_if(spreads_.begin(), spreads_.end(), [&](const Spread& each) { return each.name == name; });
    return found == spreads_.end() ? spreads_.emplace_back(Spread{name}) : *found;
}

void Tally::add(std::uint64_t seed, std::span<const catalog::Fact> facts) {
    ++valid_;
    for (const auto& [name, value] : facts) spread_of(name).add(value, {1, seed});
}

void Tally::keep_failure(std::uint64_t seed, const warren::Error& error) {
    constexpr std::size_t kept = 5;
    first_failures_.emplace(seed, error);
    if (first_failures_.size() > kept) first_failures_.erase(std::prev(first_failures_.end()));
}

void Tally::add_failure(std::uint64_t seed, const warren::Error& error) {
    ++failed_;
    keep_failure(seed, error);
}

void Tally::merge(const Tally& other) {
    valid_ += other.valid_;
    failed_ += other.failed_;
    for (const Spread& spread : other.spreads_) {
        for (const auto& [value, bin] : spread.bins) spread_of(spread.name).add(value, bin);
    }
    for (const auto& [seed, error] : other.first_failures_) keep_failure(seed, error);
}

warren::Result<void> Tally::require_no_failure(std::uint64_t seed_count) const {
    if (failed_ == 0) return {};
    std::vector<std::string> seeds;
    for (const auto& [seed, error] : first_failures_) {
        if (is_of_options(error)) return error;
        seeds.push_back(std::to_string(seed));
    }
    if (failed_ > seeds.size()) seeds.emplace_back("others");
    return warren::make_error(warren::ErrorCode::impossible, failed_, " of ", seed_count, " seeds failed (",
                              catalog::listed(seeds, "and"), "); seed ", seeds.front(), ": ",
                              first_failures_.begin()->second.message());
}

std::string Tally::table() const {
    constexpr std::string_view row = "{:<12} {:>7} {:>7} {:>7} {:>7} {:>7} {:>9}  {:>10} {:>10}  {}\n";
    std::string text = fmt::format("{} {}, 0 failed, 0 invalid\n\n", valid_, valid_ == 1 ? "map" : "maps");
    text += fmt::format(row, "", "least", "5%", "median", "95%", "most", "mean", "least seed", "most seed", "spread");
    for (const Spread& spread : spreads_) {
        const auto& [least, at_least] = *spread.bins.begin();
        const auto& [most, at_most] = *spread.bins.rbegin();
        text += fmt::format(row, spread.name, least, spread.percentile(5), spread.percentile(50), spread.percentile(95),
                            most, fmt::format("{:.1f}", spread.mean()), at_least.lowest_seed, at_most.lowest_seed,
                            spread.sparkline());
    }
    return text;
}

std::string Tally::json() const {
    nlohmann::json report{{"maps", valid_}};
    for (const Spread& spread : spreads_) {
        const auto& [least, at_least] = *spread.bins.begin();
        const auto& [most, at_most] = *spread.bins.rbegin();
        std::string name{spread.name};
        std::replace(name.begin(), name.end(), ' ', '_');
        report[name] = {{"count", spread.count()},
                        {"least", least},
                        {"median", spread.percentile(50)},
                        {"most", most},
                        {"mean", spread.mean()},
                        {"least_seed", std::to_string(at_least.lowest_seed)},
                        {"most_seed", std::to_string(at_most.lowest_seed)}};
    }
    return report.dump() + '\n';
}

}  // namespace cli
