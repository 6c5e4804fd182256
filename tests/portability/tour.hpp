// A tour of everything that a seed decides, as one line of hashes for each feature.
#pragma once

#include "engine.hpp"

#include <array>
#include <string_view>

namespace tour {

using namespace warren;

inline constexpr std::array seeds{Seed{0}, Seed{42}, Seed{0xffffffffffffffff}, Seed::from_text("daily"),
                                  Seed::from_text("\xe8\xbf\xb7\xe5\xae\xae caf\xc3\xa9")};

class Log {
public:
    /// `hash_of(seed)` for each of the first `count` seeds.
    template <class HashOf>
    void add(std::string_view feature, HashOf hash_of, std::size_t count = seeds.size()) {
        Fingerprint all;
        for (const Seed seed : std::span{seeds}.first(count)) all.add(hash_of(seed));
        add_line(feature, all.value());
    }

    [[nodiscard]] const String& text() const { return text_; }

private:
    void add_line(std::string_view feature, std::uint64_t hash) {
        text_ += feature;
        text_ += ": ";
        append_text(text_, hash);
        text_ += '\n';
    }

    String text_;
};

template <class Values>
std::uint64_t hash_each(const Values& values) {
    Fingerprint hash;
    for (const auto& value : values) hash.add(value);
    return hash.value();
}

void visit_mazes(Log& log);
void visit_levels(Log& log);
void visit_steps(Log& log);

}  // namespace tour
