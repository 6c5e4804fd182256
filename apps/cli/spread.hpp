// How the facts of many maps are spread.
#pragma once

#include <catalog/facts.hpp>

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// Whether the error lies in the options alone, so that every seed would give it.
[[nodiscard]] bool is_of_options(const warren::Error& error);

/// The values that one fact took.
struct Spread {
    struct Bin {
        std::uint64_t count = 0;
        std::uint64_t lowest_seed = UINT64_MAX;
    };

    void add(std::int64_t value, Bin bin);
    [[nodiscard]] std::uint64_t count() const;
    [[nodiscard]] double mean() const;
    /// The least value that this share of the maps does not pass.
    [[nodiscard]] std::int64_t percentile(std::uint64_t percent) const;
    /// A histogram in one line, from the least value to the greatest.
    [[nodiscard]] std::string sparkline() const;

    std::string_view name;
    std::map<std::int64_t, Bin> bins = {};
};

/// What a sweep found. It is the same however the seeds were shared out.
class Tally {
public:
    void add(std::uint64_t seed, std::span<const catalog::Fact> facts);
    void add_failure(std::uint64_t seed, const warren::Error& error);
    void merge(const Tally& other);

    /// The error says how many seeds failed, the first few, and why the first did.
    [[nodiscard]] warren::Result<void> require_no_failure(std::uint64_t seed_count) const;
    [[nodiscard]] std::string table() const;
    [[nodiscard]] std::string json() const;

private:
    Spread& spread_of(std::string_view name);
    void keep_failure(std::uint64_t seed, const warren::Error& error);

    std::uint64_t valid_ = 0;
    std::uint64_t failed_ = 0;
    std::vector<Spread> spreads_;
    std::map<std::uint64_t, warren::Error> first_failures_;
};

}  // namespace cli
