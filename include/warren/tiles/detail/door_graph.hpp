// A tile map as its doors and the floor between them.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/graph/lock.hpp>
#include <warren/grid/sparse_grid.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/tiles/detail/vacant_floor.hpp>

#include <algorithm>

namespace warren::detail {

/// The first nodes are the pieces, a piece being open floor that no door parts. Then comes a node for each door. Locks
/// part the same tiles here as on the map, which has a hundred times as many nodes. It is its own LockSites.
class DoorGraph {
public:
    /// The map's door list agrees with its tiles. Only each door's `area`, `facing` and `secret` are read.
    explicit DoorGraph(const TileMap& map)
        : pieces_(*label_regions(open_floor(map))),
          kinds_(std::size_t{pieces_.count()} + map.doors().size(), Kind{}),
          firsts_(kinds_.size() + 1, 0) {
        Vector<Passage> edges;
        SparseGrid<Index> odd_doors;  // Only those that are not framed can touch another.
        for (Index number = 0; number < map.doors().size(); ++number) {
            const TileDoor& door = map.doors()[number];
            const Index node = node_of_door(number);
            kinds_[node] = {is_framed(map, door), door.secret};
            for_each_point(door.area(), [&](Point at) {
                if (map.is_blocked(at)) return;
                for (const Direction side : directions) {
                    const Index piece = pieces_.label(at + side);
                    add_edge(edges, node, piece != no_index ? piece : odd_doors.value_or(at + side, no_index));
                }
                if (!kinds_[node].is_framed) odd_doors.insert(at, node);
            });
        }
        list_neighbours(edges);
    }

    [[nodiscard]] const Regions& pieces() const { return pieces_; }
    [[nodiscard]] Index node_of_door(Index door) const { return pieces_.count() + door; }
    [[nodiscard]] Index door_of(Index node) const { return node - pieces_.count(); }

    [[nodiscard]] Slice<const Index> neighbours(Index node) const {
        return {neighbours_.data() + firsts_[node], firsts_[node + 1] - firsts_[node]};
    }

    [[nodiscard]] Indices numbering() const { return Indices{count_of(kinds_)}; }

    template <CallableWith<Index> Visit>
    void for_each_neighbour(Index node, Visit&& visit) const {
        for (const Index next : neighbours(node)) visit(next);
    }

    [[nodiscard]] bool can_lock(Index /*from*/, Index to) const { return kinds_[to].is_framed; }
    [[nodiscard]] bool can_hold_key(Index node) const { return node < pieces_.count(); }
    [[nodiscard]] bool is_secret(Index node) const { return kinds_[node].is_secret; }

private:
    struct Kind {
        bool is_framed = false;
        bool is_secret = false;
    };

    /// A wide door meets its two pieces by turns, so a look at the last two edges leaves out nearly all repeats.
    static void add_edge(Vector<Passage>& edges, Index door, Index other) {
        if (other == no_index || other == door) return;
        const auto recent = edges.end() - smaller<std::ptrdiff_t>(std::ssize(edges), 2);
        if (std::find(recent, edges.end(), Passage{door, other}) == edges.end()) edges.push_back({door, other});
    }

    void list_neighbours(Slice<const Passage> edges) {
        for (const Passage edge : edges) {
            ++firsts_[edge.from];
            ++firsts_[edge.to];
        }
        for (std::size_t node = 1; node < firsts_.size(); ++node) firsts_[node] += firsts_[node - 1];
        neighbours_ = Buffer<Index>(2 * edges.size());
        for (const Passage edge : edges) {
            neighbours_[--firsts_[edge.from]] = edge.to;
            neighbours_[--firsts_[edge.to]] = edge.from;
        }
    }

    Regions pieces_;
    Buffer<Kind> kinds_;    // By node.
    Buffer<Index> firsts_;  // By node: where its neighbours begin.
    Buffer<Index> neighbours_;
};

}  // namespace warren::detail
