// The colour and the symbol by which pictures show each terrain and thing of a level.
#pragma once

#include <warren/io/detail/picture/overlay.hpp>
#include <warren/io/detail/text/lines.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace warren::detail::picture {

/// One kind of terrain or thing, and so one entry of a picture's legend.
struct Sign {
    std::string_view name = {};
    char symbol = '?';
    Colour colour = {};
    /// The number of its terrain, or `no_terrain` for a thing.
    TerrainId terrain = no_terrain;
    bool blocks = false;
    bool opaque = false;
    /// All of its terrain lies in here.
    Rect bounds = {};

    [[nodiscard]] bool is_thing() const { return terrain == no_terrain; }
};

/// How terrain looks whose name has a well-known word in it.
struct Look {
    std::string_view word;
    std::string_view symbols;
    std::uint32_t colour;
};

/// The first that suits counts, so a "lava bridge" is a bridge and "deep water" is not plain water.
inline constexpr std::array<Look, 22> well_known_looks{{
    {"bridge", "=", 0xb98b55}, {"lava", "^", 0xf0591e},     {"fire", "^", 0xf58a2e},    {"chasm", ":", 0x4d3f78},
    {"pit", ":", 0x0b0d14},    {"deep", "~", 0x2d63b5},     {"shallow", "-", 0x9cc7ea}, {"water", "~-", 0x6fa8dc},
    {"grass", "\"", 0x9ec877}, {"moss", "'", 0x86b58a},     {"tree", "&", 0x3f7d45},    {"fung", ";", 0xb79ad6},
    {"rubble", ",", 0xaaa295}, {"obsidian", "_", 0x6b5a60}, {"sand", "`", 0xe8d497},    {"mud", "_", 0x9c8460},
    {"ice", "/", 0xcdeef5},    {"fog", "%", 0xc9cdd6},      {"web", "%", 0xdedbe6},     {"blood", ";", 0xb5463f},
    {"acid", "!", 0xa4d631},   {"bone", "`", 0xe0d8bd},
}};

/// By a word of the name, or by the one letter that names a sample's terrain.
inline const Look* look_of(std::string_view terrain) {
    std::string name{terrain};
    std::transform(name.begin(), name.end(), name.begin(), lower_case);
    if (name == "~") name = "water";
    for (const Look& look : well_known_looks) {
        const std::size_t at = name.find(look.word);
        const bool starts_word = at != std::string::npos && (at == 0 || name[at - 1] < 'a' || name[at - 1] > 'z');
        if (starts_word || name == look.symbols) return &look;
    }
    return nullptr;
}

/// The colour of a map's terrain, by its name or else its number. An unknown kind that blocks is darker.
inline Colour terrain_colour(const Terrain& kind, TerrainId number) {
    const Look* look = look_of(kind.name);
    if (look == nullptr) return mix(kind.blocks ? colours::rock : colours::room, accent(number), 130);
    return Colour::hex(look->colour);
}

/// The terrain that lies on a map, by number, and then its things as they first appear. It refers to the map.
class Signs {
public:
    explicit Signs(const TileMap& map) {
        for (Index lock = 0; lock < smaller(map.locks().size(), lock_letters.size()); ++lock) {
            taken_ += {lock_letter(lock), key_letter(lock)};
        }
        if (map.has_terrain()) add_terrain(map);
        for (const Thing& thing : map.things()) add_thing(thing);
    }

    [[nodiscard]] const std::vector<Sign>& all() const { return signs_; }
    /// For a legend: all but the things that are nowhere to be seen, since an end or a key is drawn over each.
    [[nodiscard]] std::vector<Sign> in_sight(const TileMap& map, const PictureOptions& options) const {
        std::set<Index> covered;
        if (options.ends) covered = {ends_of(map).from, ends_of(map).to};
        for (const Lock& lock : map.locks()) {
            if (options.keys) covered.insert(lock.key);
        }
        std::vector<bool> is_seen(signs_.size());
        for (const Thing& thing : map.things()) {
            if (thing.size == Size{1, 1} && covered.contains(map.numbering().index_of(thing.position))) continue;
            is_seen[by_thing_.at({thing.name, thing.solid})] = true;
        }
        std::vector<Sign> seen;
        for (Index sign = 0; sign < signs_.size(); ++sign) {
            if (is_seen[sign] || !signs_[sign].is_thing()) seen.push_back(signs_[sign]);
        }
        return seen;
    }
    /// For a kind or a thing that is on the map.
    [[nodiscard]] const Sign& of(TerrainId kind) const { return signs_[by_terrain_[kind]]; }
    [[nodiscard]] const Sign& of(const Thing& thing) const { return signs_[by_thing_.at({thing.name, thing.solid})]; }

private:
    static constexpr std::string_view spare_marks = "~^\",:;=%&_-/'`!$|\\<>()[]{}";
    static constexpr std::string_view spare_letters = "zyxwvutrqponmlkjihfedcbaZYXWVUTRQPONMLKJIHFEDCBA";

    void add_terrain(const TileMap& map) {
        std::array<Rect, max_terrain_kinds> bounds{};
        for_each_point(map.size(), [&](Point at) {
            const TerrainId id = map.terrain_at(at);
            if (id != no_terrain) bounds[id] = bounds[id].united(Rect::at(at, {1, 1}));
        });
        for (Index number = 1; number < map.terrain_kinds().size(); ++number) {
            if (bounds[number].empty()) continue;
            const Terrain& kind = map.terrain_kinds()[number];
            const auto id = static_cast<TerrainId>(number);
            std::string wishes{kind.name.size() == 1 ? std::string_view{kind.name} : std::string_view{}};
            if (const Look* look = look_of(kind.name)) wishes += look->symbols;
            by_terrain_[id] = count_of(signs_);
            signs_.push_back(
                {kind.name, claim(wishes), terrain_colour(kind, id), id, kind.blocks, kind.opaque, bounds[number]});
        }
    }

    /// It gets the first letter of its name that is free, in either case.
    void add_thing(const Thing& thing) {
        const Index number = count_of(by_thing_);
        if (!by_thing_.try_emplace({thing.name, thing.solid}, count_of(signs_)).second) return;
        std::string wishes;
        for (const char letter : thing.name) wishes += {letter, lower_case(letter), upper_case(letter)};
        signs_.push_back({thing.name, claim(wishes), accent(number), no_terrain, thing.solid});
    }

    /// When the symbols run out, all further kinds share `?`.
    char claim(std::string_view wishes) {
        for (const std::string_view symbols : {wishes, spare_marks, spare_letters}) {
            for (const char symbol : symbols) {
                if (symbol <= ' ' || symbol > '~' || taken_.find(symbol) != std::string::npos) continue;
                taken_ += symbol;
                return symbol;
            }
        }
        return '?';
    }

    std::vector<Sign> signs_;
    std::array<Index, max_terrain_kinds> by_terrain_{};
    std::map<std::pair<std::string_view, bool>, Index> by_thing_;
    std::string taken_ = "#.+SG*@?0123456789";  // Tiles, ends, a route, marks and heat.
};

}  // namespace warren::detail::picture
