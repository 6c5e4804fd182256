// Which prefab a room tries next.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/flow/board.hpp>
#include <warren/tiles/detail/flow/counting.hpp>

#include <cstdint>

namespace warren::detail::flow {

/// One of `prefabs`, by weight.
inline Index draw_prefab(const Kit& kit, Slice<const Index> prefabs, Rng& rng) {
    if (prefabs.size() == 1) return prefabs[0];
    std::uint64_t total = 0;
    for (const Index prefab : prefabs) total += static_cast<Index>(kit.text(prefab).weight);
    std::uint64_t ticket = rng.next() % total;
    const Index* drawn = prefabs.data();
    for (; ticket >= static_cast<Index>(kit.text(*drawn).weight); ++drawn) {
        ticket -= static_cast<Index>(kit.text(*drawn).weight);
    }
    return *drawn;
}

/// Keeps to the weights and the rule on repeats, until a room has been tried so often that they may be what is wrong.
class Picker {
public:
    Picker(const Script& script, const Cast& cast, Kit& kit)
        : script_(script), graph_(cast.graph), kit_(kit), uses_(kit.count(), 0), generated_(graph_.node_count()) {
        for (Index room = 0; room < graph_.node_count(); ++room) {
            if (given_for(room).size() == 1) ++uses_[given_for(room)[0]];
        }
    }

    /// Lists the prefabs for a room, at its `tries`th try. Returns how many pieces they have.
    Index begin(const Board& board, Index room, Index tries, Rng& rng) {
        links_ = count_of(graph_.links(room));
        is_weighted_ = tries < weighted_tries;
        const Vector<Index>& given = given_for(room);
        if (given.empty()) generate_more(room, tries, rng);
        choices_.clear();
        for (const Index prefab : given.empty() ? generated_[room].prefabs : given) {
            if (is_suited(prefab)) choices_.push_back(prefab);
        }
        if (!given.empty() && script_.rules.repeats != Repeats::allowed && tries < unrepeated_tries) {
            keep_least_used(board, room);
        }
        work_ += std::ssize(given);
        Index pieces = 0;
        for (const Index prefab : choices_) pieces += kit_.stock(prefab).piece_count;
        return pieces;
    }

    /// A piece of one of those prefabs, or `no_index` if it was one that does not suit the room that way round.
    Index draw(Rng& rng) {
        const Kit::Stock& stock = kit_.stock(is_weighted_ ? draw_prefab(kit_, choices_, rng) : rng.pick(choices_));
        const Index piece = stock.first_piece + rng.below(stock.piece_count);
        return suits(kit_.piece(piece), links_, script_.rules) ? piece : no_index;
    }

    /// Call it when a room is put down, and with -1 when it is taken up.
    void count_use(const Board& board, Index room, std::int32_t change) {
        if (given_for(room).size() > 1) uses_[prefab_in(board, room)] += change;
    }

    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    static constexpr std::int64_t work_a_tile = 4;
    static constexpr Index weighted_tries = 64;
    static constexpr Index unrepeated_tries = 512;
    static constexpr Index hub_links = 5;
    static constexpr Index most_shapes = 16;
    /// Later shapes are plain rectangles, unless the room names its own, and may have doors in their corners.
    static constexpr Index fancy_shapes = 4;

    struct Generated {
        Vector<Index> prefabs;
        Index drawn = 0;
    };

    [[nodiscard]] const Vector<Index>& given_for(Index room) const {
        return script_.graph.node(graph_.node(room).given).prefabs;
    }

    /// A room with no choice is known to use its prefab before it is down. Otherwise `no_index` until it is.
    [[nodiscard]] Index prefab_in(const Board& board, Index room) const {
        if (given_for(room).size() == 1) return given_for(room)[0];
        const Index piece = board.body(room).piece;
        return piece == no_index ? no_index : kit_.piece(piece).prefab;
    }

    [[nodiscard]] bool is_suited(Index prefab) const {
        const auto pieces = kit_.pieces_of(prefab);
        return std::any_of(pieces.begin(), pieces.end(),
                           [&](const Piece& piece) { return suits(piece, links_, script_.rules); });
    }

    void keep_least_used(const Board& board, Index room) {
        const auto uses = [&](Index prefab) {
            if (script_.rules.repeats == Repeats::last_resort) return uses_[prefab];
            std::int32_t beside = 0;
            for (const auto link : graph_.links(room)) beside += prefab_in(board, link.to) == prefab ? 1 : 0;
            return beside;
        };
        std::int32_t fewest = INT32_MAX;
        for (const Index prefab : choices_) fewest = smaller(fewest, uses(prefab));
        std::erase_if(choices_, [&](Index prefab) { return uses(prefab) > fewest; });
    }

    /// A room that is tried again and again gets more shapes to choose from. Of the first few, it turns down those
    /// that are short of door places.
    void generate_more(Index room, Index tries, Rng& rng) {
        Generated& made = generated_[room];
        while (made.drawn < most_shapes &&
               (made.prefabs.empty() || tries >= 8 * count_of(made.prefabs) * count_of(made.prefabs))) {
            const Index prefab = generate(graph_.node(room), made.drawn++, rng);
            const Piece& piece = kit_.pieces_of(prefab).front();
            const bool is_handy = std::none_of(directions.begin(), directions.end(),
                                               [&](Direction side) { return piece.slots_on(side).empty(); });
            const bool is_roomy =
                links_ < hub_links || door_capacity(piece, DoorMask::all, script_.rules) >= 3 * links_;
            const bool is_wanted = made.drawn > fancy_shapes || (is_handy && is_roomy);
            if (is_wanted && is_suited(prefab)) made.prefabs.push_back(prefab);
        }
    }

    Index generate(const CastRoom& room, Index nth, Rng& rng) {
        const FlowRoom& given = script_.rooms[room.given];
        const Rules& rules = script_.rules;
        Size size = given.size;
        if (size == Size{}) {
            // Within bounds, each later shape is a little smaller.
            const std::int32_t shrunk = rules.bounds == Size{} ? 0 : 3 * static_cast<std::int32_t>(nth);
            const std::int32_t scale = room_scale(rules, graph_.node_count()) * (100 - shrunk) / 100;
            size = draw_room_size(given, room.role == Role::boss, links_, rules, scale, rng);
        }
        Shape shape = Shape::rectangle;
        if (!given.shapes.empty()) {
            shape = rng.pick(given.shapes);
        } else if (nth < fancy_shapes) {
            shape = pick_shape(mix_, size, rng);
        }
        work_ += size.area() * work_a_tile;
        return kit_.add_generated(draw_shape(shape, size, rng), nth < fancy_shapes);
    }

    const Script& script_;
    const CastGraph& graph_;
    Kit& kit_;
    Vector<ShapeWeight> mix_ = default_shapes();
    Vector<std::int32_t> uses_;    // By prefab.
    Buffer<Generated> generated_;  // By room.
    Vector<Index> choices_;
    Index links_ = 0;
    bool is_weighted_ = true;
    std::int64_t work_ = 0;
};

}  // namespace warren::detail::flow
