// One turn of a layout: finding a place for one room.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/flow/fitter.hpp>
#include <warren/tiles/detail/flow/lanes.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail::flow {

/// From the middle of a room to that of the next, roughly.
inline std::int32_t pitch_of(const Script& script, const CastGraph& graph, const Kit& kit) {
    const std::int32_t generated_side = 3 + 8 * room_scale(script.rules, graph.node_count()) / 100;
    std::int64_t sum = 0;
    for (Index room = 0; room < graph.node_count(); ++room) {
        const Index given = graph.node(room).given;
        const Vector<Index>& prefabs = script.graph.node(given).prefabs;
        std::int64_t sides = 0;
        for (const Index prefab : prefabs) {
            sides += kit.stock(prefab).drawing.size().width + kit.stock(prefab).drawing.size().height;
        }
        const Size size = script.rooms[given].size;
        const Size door = script.rules.door_size;
        const std::int32_t generated =
            size == Size{} ? generated_side + larger(door.width, door.height) : (size.width + size.height) / 2 + 3;
        sum += prefabs.empty() ? generated : sides / (2 * std::ssize(prefabs));
    }
    return static_cast<std::int32_t>(smaller<std::int64_t>(sum / graph.node_count() + 1, max_flow_side));
}

class Placer {
public:
    Placer(const Script& script, const Cast& cast, const Order& order, Kit& kit, Seed seed)
        : rules_(script.rules),
          graph_(cast.graph),
          turns_(order.turns),
          kit_(kit),
          rng_(seed),
          pitch_(pitch_of(script, graph_, kit)),
          board_(graph_, kit, rules_),
          picker_(script, cast, kit),
          fitter_(script, graph_, kit, board_, rng_),
          lanes_(graph_, order, pitch_),
          before_(turns_.size()),
          tries_(turns_.size(), 0) {}

    /// Puts that turn's room down, after those of all earlier turns.
    bool put_down(Index turn) {
        before_[turn] = board_.space().mark();
        const bool is_down = find_place(turn);
        ++tries_[turn];
        if (is_down) picker_.count_use(board_, turns_[turn].room, 1);
        return is_down;
    }

    /// Takes back the latest turn.
    void take_up(Index turn) {
        picker_.count_use(board_, turns_[turn].room, -1);
        board_.take_up(turns_[turn].room, before_[turn]);
    }

    /// So far, in rectangles that were looked at.
    [[nodiscard]] std::int64_t work() {
        constexpr std::int64_t work_a_round = 100;
        return rounds_ * work_a_round + board_.space().work() + fitter_.work() + lanes_.work() + picker_.work();
    }

    Layout finish() && { return std::move(board_).finish(); }

private:
    /// The places that are drawn for each piece. More make a layout tighter, and less varied.
    static constexpr Index places_a_round = 12;

    struct Place {
        std::int64_t cost;
        Point origin;
    };

    /// The best so far of the placings that take some lane away.
    struct Fallback {
        /// The rooms that it leaves with no lane. At first, the fewest that would be too many.
        Index lost = no_index;
        Body body;
        Buffer<Joint> joints;
    };

    /// In rooms left with no lane. A dug corridor can grow until its room is in the clear, so it has far less excuse
    /// than a door, unless bounds are in its way and the flow is small enough to start over.
    [[nodiscard]] Index bearable_loss(Index tries) const {
        if (!fitter_.is_dug()) return 3 + tries;
        constexpr Index tries_a_room = 32;
        return tries / (rules_.bounds == Size{} ? tries_a_room : smaller(2 + count_of(turns_) / 10, tries_a_room));
    }

    /// Each round draws a piece and tries a few places for it, until one takes no lane away. Failing that, the least
    /// harmful will do, if the room has been tried often enough for the harm.
    bool find_place(Index turn) {
        constexpr Index spare_rounds = 4;
        constexpr Index most_rounds_a_link = 12;
        constexpr Index rounds_to_better_a_fallback = 2;

        const Index tries = tries_[turn];
        const Index pieces = picker_.begin(board_, turns_[turn].room, tries, rng_);
        fitter_.begin(turns_[turn].room);
        Index rounds = smaller(pieces + spare_rounds, most_rounds_a_link * (fitter_.closes_loop() ? 2 : 1));
        fallback_.lost = 1 + bearable_loss(tries);
        fallback_.body = {};
        ++rounds_;
        // A room that has been tried a few times may do better for standing farther off.
        for (Index round = tries < 4 ? 0 : rng_.below(3); pieces > 0 && round < rounds; ++round, ++rounds_) {
            list_arrivals(turn, static_cast<std::int32_t>(round));
            const Index piece = picker_.draw(rng_);
            if (piece != no_index && try_places(turn, piece)) return true;
            if (fallback_.body.piece != no_index) rounds = smaller(rounds, round + 1 + rounds_to_better_a_fallback);
        }
        return put_fallback(turn);
    }

    /// Dug corridors start short and straight. They may grow and bend in later rounds, the more so the more often the
    /// room has been tried. Every other one of those rounds goes down the room's own lane, as far as need be.
    void list_arrivals(Index turn, std::int32_t round) {
        constexpr std::int32_t first_reach = 5;
        constexpr std::int32_t first_reach_in_a_loop = 8;
        const auto tries = smaller<Index>(tries_[turn], max_flow_side);
        const bool slides = round >= 2 && round % 2 == 0 && fitter_.is_dug();
        if (const std::optional<DoorAt> lane = slides ? lanes_.door_for(turn) : std::nullopt) {
            const std::int32_t rooms = smaller(static_cast<std::int32_t>(turns_[turn].load), round * round) +
                                       static_cast<std::int32_t>(tries) * round / 4;
            return fitter_.list_arrivals_from(*lane, smaller(rooms * pitch_, rules_.longest_corridor));
        }
        const bool closes = fitter_.closes_loop();
        const std::int32_t reach = larger(rules_.door_size.width, rules_.door_size.height) +
                                   (closes ? first_reach_in_a_loop : first_reach) + round * (2 + square_root(tries));
        fitter_.list_arrivals(smaller(reach, rules_.longest_corridor), closes ? round + 1 : round);
    }

    /// Draws a few of the origins, spread over their rectangles, and lists them the cheapest first. The cheapest
    /// may be a trap, so a room that is tried again is pushed outward half of the time, and chance has ever more say.
    Slice<const Place> draw_places(Index turn, Index piece, Slice<const Rect> origins) {
        std::int64_t choices = 0;
        for (const Rect among : origins) choices += among.size().area();
        const auto count = static_cast<Index>(smaller<std::int64_t>(places_a_round, choices));
        const Index tries = tries_[turn];
        const bool is_drawn_in = tries < 2 || rng_.chance(50);
        const Index whim = smaller(tries, 16U) * static_cast<Index>(pitch_) / 2;
        Index next = rng_.below(count_of(origins));
        for (Index nth = 0; nth < count; ++nth) {
            next = origins.size() > count ? rng_.below(count_of(origins)) : (next + 1) % count_of(origins);
            const Point origin = random_point(origins[next], rng_);
            std::int64_t cost = cost_of(turns_[turn], board_.bounds_of({piece, origin}), is_drawn_in);
            if (whim > 0) cost += rng_.below(whim);
            places_[nth] = {cost * places_a_round + nth, origin};
        }
        std::sort(places_.data(), places_.data() + count, [](Place a, Place b) { return a.cost < b.cost; });
        return {places_.data(), count};
    }

    bool try_places(Index turn, Index piece) {
        const Slice<const Rect> origins = fitter_.origins_for(kit_.piece(piece));
        if (origins.empty()) return false;
        const Index room = turns_[turn].room;
        for (const Place place : draw_places(turn, piece, origins)) {
            if (!fitter_.put({piece, place.origin})) continue;
            const Index lost = lanes_.update(board_, turn, fallback_.lost);
            if (lost == 0) return true;
            if (lost < fallback_.lost) {
                fallback_.lost = lost;
                fallback_.body = board_.body(room);
                fallback_.joints.clear();
                for (const auto link : graph_.links(room)) fallback_.joints.push_back(board_.joint(link.edge));
            }
            board_.take_up(room, before_[turn]);
        }
        return false;
    }

    /// Less is better: near the middle, near its neighbours, and on an arc near enough to the other side of the gap
    /// for the rooms that are left to span it with ease.
    std::int64_t cost_of(const Turn& turn, Rect bounds, bool is_drawn_in) {
        constexpr std::int64_t pull_of_neighbours = 3;
        constexpr std::int64_t pull_across_gap = 8;
        constexpr Index widest_gap = 4;  // In rooms that are left.
        const Point off = bounds.centre() - board_.space().bounds().centre();
        const std::int64_t from_middle = manhattan_distance(off, {}) + larger(magnitude(off.x), magnitude(off.y));
        const std::int64_t cost =
            (is_drawn_in ? from_middle : -from_middle) + pull_of_neighbours * fitter_.gaps_to(bounds);
        if (turn.left == 0) return cost;
        const std::int32_t spanned = static_cast<std::int32_t>(smaller(turn.left, widest_gap)) * pitch_ / 2;
        return cost + pull_across_gap * larger(gap_between(bounds, board_.bounds_of(turn.toward)) - spanned, 0);
    }

    bool put_fallback(Index turn) {
        if (fallback_.body.piece == no_index) return false;
        const Index room = turns_[turn].room;
        board_.put(room, fallback_.body);
        for (Index nth = 0; nth < fallback_.joints.size(); ++nth) {
            if (fallback_.joints[nth].is_made) board_.put(graph_.links(room)[nth].edge, fallback_.joints[nth]);
        }
        lanes_.update(board_, turn, no_index);
        return true;
    }

    const Rules& rules_;
    const CastGraph& graph_;
    Slice<const Turn> turns_;
    const Kit& kit_;
    Rng rng_;
    std::int32_t pitch_;
    Board board_;
    Picker picker_;
    Fitter fitter_;
    Lanes lanes_;
    Buffer<Space::Mark> before_;  // By turn.
    Vector<Index> tries_;         // By turn.
    std::array<Place, places_a_round> places_{};
    Fallback fallback_;
    std::int64_t rounds_ = 0;
};

}  // namespace warren::detail::flow
