// Putting a flow's rooms down one by one, and going back when one finds no place.
#pragma once

#include <warren/tiles/detail/flow/fitter.hpp>
#include <warren/tiles/detail/flow/lanes.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace warren::detail::flow {

/// From the middle of a room to that of the next, roughly.
inline std::int32_t pitch_of(const Script& script, const CastGraph& graph, const Kit& kit) {
    constexpr std::int32_t generated_side = 11;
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

inline Vector<Index> turns_by_room(std::span<const Turn> turns) {
    Vector<Index> numbers(turns.size());
    for (Index turn = 0; turn < turns.size(); ++turn) numbers[turns[turn].room] = turn;
    return numbers;
}

class Search {
public:
    Search(const Script& script, const Cast& cast, Kit& kit, Seed seed)
        : script_(script),
          cast_(cast),
          kit_(kit),
          rng_(seed),
          turns_(Orderer{cast.graph}.order()),
          turn_of_(turns_by_room(turns_)),
          pitch_(pitch_of(script, cast.graph, kit)),
          board_(cast.graph, kit, script.rules),
          picker_(script, cast, kit),
          fitter_(script, cast.graph, kit, board_, rng_),
          lanes_(cast.graph, turns_, turn_of_, pitch_),
          records_(turns_.size()) {}

    /// After a turn's nth failure in a row it goes back 1, 2, 1, 4, 1, 2, 1, 8 ... turns, so that as much work goes
    /// into mending a near cause as a far one.
    Result<Layout> run() && {
        const std::int64_t most_work = smaller(std::ssize(turns_) * work_a_first_room, most_first_work) + work_a_room * std::ssize(turns_);
        Index farthest = 0;
        for (Index turn = 0; turn < turns_.size();) {
            farthest = larger(farthest, turn);
            if (work() > most_work) return why_stuck(farthest);
            Record& record = records_[turn];
            record.before = board_.space().mark();
            const bool is_down = place(turn);
            ++record.tries;
            STAT(turn, is_down);
            if (is_down) {
                picker_.count_use(board_.body(turns_[turn++].room), 1);
                record.failures = 0;
                continue;
            }
            ++record.failures;
            for (Index back = smaller(Index{1} << lowest_bit(record.failures), turn); back > 0; --back) {
                --turn;
                picker_.count_use(board_.body(turns_[turn].room), -1);
                board_.take_up(turns_[turn].room, records_[turn].before);
            }
        }
        return std::move(board_).finish();
    }

private:
    /// Work is counted in rectangles that are looked at.
    static constexpr std::int64_t work_a_first_room = 2'000'000;
    static constexpr std::int64_t most_first_work = 60'000'000;
    static constexpr std::int64_t work_a_room = 50'000;
    static constexpr std::int64_t work_a_round = 100;

    static constexpr Index most_places = 32;

    struct Record {
        Space::Mark before;
        Index tries = 0;
        /// Since it last succeeded.
        Index failures = 0;
    };

    struct Place {
        std::int64_t cost;
        Point origin;
    };

    /// The best so far of the placings that take some lane away.
    struct Fallback {
        Index lost = no_index;
        Body body;
        Vector<Joint> joints;
    };

    [[nodiscard]] std::int64_t work() {
        return rounds_ * work_a_round + board_.space().work() + fitter_.work() + lanes_.work() + picker_.work();
    }

    /// Each round draws a piece and tries a few places for it, until one takes no lane away. Failing that, the least
    /// harmful will do, if the room has been tried often enough for the harm.
    bool place(Index turn) {
        const Index tries = records_[turn].tries;
        const Index pieces = picker_.begin(board_, turns_[turn].room, tries, rng_);
        fitter_.begin(turns_[turn].room);
        const Index most_rounds = fitter_.anchor_count() > 1 ? TUNE(cr, 24) : TUNE(tr, 12);
        const Index rounds = pieces == 0 ? 0 : smaller<Index>(pieces + TUNE(minr, 4), most_rounds);
        // A dug corridor can grow until its room is in the clear, so it has less excuse.
        fallback_.lost = fitter_.is_dug() ? 1 + tries / TUNE(dt, 32) : TUNE(heavy, 4) + tries * TUNE(pt, 4) / 4;
        fallback_.body = {};
        ++rounds_;
        for (Index round = 0, found = 0; round < rounds && found < TUNE(found, 3); ++round, ++rounds_) {
            list_arrivals(turn, static_cast<std::int32_t>(round));
            const Index piece = picker_.draw(rng_);
            if (piece != no_index && try_places(turn, piece)) return true;
            found += fallback_.body.piece == no_index ? 0U : 1U;
        }
        return put_fallback(turn);
    }

    /// Dug corridors start short and straight. They may grow and bend in later rounds, the more so the more often the
    /// room has been tried. Every other one of those rounds goes down the room's own lane, as far as need be.
    void list_arrivals(Index turn, std::int32_t round) {
        const Rules& rules = script_.rules;
        const auto tries = static_cast<std::int32_t>(smaller<Index>(records_[turn].tries, max_flow_side));
        const bool slides = round >= 2 && round % 2 == 0 && fitter_.is_dug();
        if (const std::optional<DoorAt> lane = slides ? lanes_.door_for(turn) : std::nullopt) {
            const std::int32_t rooms = smaller(static_cast<std::int32_t>(turns_[turn].load), round * round);
            const std::int32_t reach = pitch_ * (rooms + tries * round / TUNE(sl, 4));
            return fitter_.list_arrivals_from(*lane, smaller(reach, rules.longest_corridor));
        }
        const bool closes = fitter_.anchor_count() > 1;
        const std::int32_t reach = larger(rules.door_size.width, rules.door_size.height) +
                                   (closes ? TUNE(creach, 8) : 5) + round * (2 + TUNE(gd, 2) * square_root(static_cast<Index>(tries)));
        fitter_.list_arrivals(smaller(reach, rules.longest_corridor), closes ? round + 1 : round);
    }

    bool try_places(Index turn, Index piece) {
        const std::span<const Rect> origins = fitter_.origins_for(kit_.piece(piece));
        if (origins.empty()) return false;
        std::array<Place, most_places> places;
        std::int64_t choices = 0;
        for (const Rect among : origins) choices += among.size().area();
        const auto count = static_cast<Index>(smaller<std::int64_t>(TUNE(places, 12), choices));
        Index next = rng_.below(count_of(origins));
        for (Index nth = 0; nth < count; ++nth) {
            next = origins.size() > count ? rng_.below(count_of(origins)) : (next + 1) % count_of(origins);
            const Point origin = random_point(origins[next], rng_);
            places[nth] = {cost_of(turns_[turn], board_.bounds_of({piece, origin})) * most_places + nth, origin};
        }
        std::sort(places.begin(), places.begin() + count, [](const Place& a, const Place& b) { return a.cost < b.cost; });

        const Index room = turns_[turn].room;
        for (Index nth = 0; nth < count; ++nth) {
            if (!fitter_.put({piece, places[nth].origin})) continue;
            const Index lost = lanes_.update(board_, turn, fallback_.lost);
            if (lost == 0) return true;
            if (lost < fallback_.lost) {
                fallback_.lost = lost;
                fallback_.body = board_.body(room);
                fallback_.joints.clear();
                for (const auto link : cast_.graph.links(room)) fallback_.joints.push_back(board_.joint(link.edge));
            }
            board_.take_up(room, records_[turn].before);
        }
        return false;
    }

    /// Less is better: near the middle, near its neighbours, and on an arc near enough to the other side of the gap.
    std::int64_t cost_of(const Turn& turn, Rect bounds) {
        const Point off = bounds.centre() - board_.space().bounds().centre();
        const std::int32_t from_middle = larger(magnitude(off.x), magnitude(off.y)) + magnitude(off.x) + magnitude(off.y);
        std::int64_t cost = std::int64_t{TUNE(gapw, 3)} * fitter_.gaps_to(bounds);
        cost += from_middle;
        if (turn.left == 0) return cost;
        const auto spanned = static_cast<std::int32_t>(smaller<Index>(turn.left, TUNE(maxleft, 4))) * pitch_ * TUNE(span, 50) / 100;
        return cost + std::int64_t{TUNE(pull, 8)} * larger(gap_between(bounds, board_.bounds_of(turn.toward)) - spanned, 0);
    }

    bool put_fallback(Index turn) {
        if (fallback_.body.piece == no_index) return false;
        const Index room = turns_[turn].room;
        board_.put(room, fallback_.body);
        for (Index nth = 0; nth < fallback_.joints.size(); ++nth) {
            if (fallback_.joints[nth].is_made) board_.put(cast_.graph.links(room)[nth].edge, fallback_.joints[nth]);
        }
        lanes_.update(board_, turn, no_index);
        return true;
    }

    /// Names the turn that was never passed.
    [[nodiscard]] Error why_stuck(Index turn) const {
        const CastGraph& graph = cast_.graph;
        const Index room = turns_[turn].room;
        Vector<Index> anchors;
        for (const auto link : graph.links(room)) {
            if (turn_of_[link.to] < turn) anchors.push_back(link.to);
        }
        String within;
        if (script_.rules.bounds != Size{}) warren::append_text(within = " within the bounds of ", script_.rules.bounds);
        if (anchors.size() < 2) {
            return impossible("room ", list_of(script_, cast_, {&room, 1}), " found no place",
                              anchors.empty() ? "" : " beside ", list_of(script_, cast_, anchors), within);
        }
        // The shortest way round, among the rooms that were down.
        Vector<Index> before(graph.node_count(), no_index);
        before[anchors[0]] = room;
        spread_from({anchors.data(), 1}, [&](Index here, const auto& reach) {
            for (const auto link : graph.links(here)) {
                if (turn_of_[link.to] >= turn || before[link.to] != no_index) continue;
                before[link.to] = here;
                reach(link.to);
            }
            return true;
        });
        Vector<Index> loop{room};
        for (Index here = anchors.back(); here != room; here = before[here]) loop.push_back(here);
        return impossible("the loop ", list_of(script_, cast_, loop), " would not close", within, ": room ",
                          list_of(script_, cast_, {&room, 1}), " found no place where it meets ",
                          list_of(script_, cast_, anchors));
    }

    const Script& script_;
    const Cast& cast_;
    const Kit& kit_;
    Rng rng_;
    Vector<Turn> turns_;
    Vector<Index> turn_of_;  // By room.
    std::int32_t pitch_;
    Board board_;
    Picker picker_;
    Fitter fitter_;
    Lanes lanes_;
    Vector<Record> records_;  // By turn.
    Fallback fallback_;
    std::int64_t rounds_ = 0;
};

}  // namespace warren::detail::flow
