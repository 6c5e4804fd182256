// The farthest pair on a map that looks alike from everywhere: a ring, a torus, the rim of a disc.
//
// There every node is about as far out as any other, and a search rules out only those beside its source. But two
// nodes are no farther apart than by way of a third, and the long routes share a few highways. So a search from a
// node on a highway rules out a great many pairs. They are tested a group against a group:
//
//                      1                  Each search notes, for each group, the most steps to any rival in it.
//               2             3           If those of two groups add up to too little, so do those of all their
//           4      5      6      7        pairs. If not, the larger group is halved. Two single rivals that still
//           the rivals, one a group       stand get two more searches: from one of them, and from halfway between.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/search/bfs.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// The longest route so far, and the lowest node that is known to be an end of one so long.
struct LongestRoute {
    Index first = no_index;
    std::uint32_t steps = 0;

    /// How long a route from that node has to be to take its place.
    [[nodiscard]] constexpr std::uint32_t needed_from(Index node) const { return steps + (node < first ? 0 : 1); }
};

/// Rivals are the nodes that may yet be an end of the longest route. The graph is in one piece.
template <Graph Piece>
class RivalPairs {
public:
    /// `names` has the map's number for each node of the piece. Rivals that lie together should be listed together.
    RivalPairs(const Piece& piece, Slice<const Index> names, Slice<const Index> rivals, LongestRoute longest)
        : piece_(piece),
          rivals_(rivals),
          singles_(count_of(rivals)),
          longest_(longest),
          steps_(node_count(piece)),
          lowest_(2 * rivals.size()),
          most_kept_(std::uint64_t{kept_a_node} * node_count(piece) / singles_) {
        for (Index rival = 0; rival < singles_; ++rival) lowest_[singles_ + rival] = names[rivals_[rival]];
        fill_groups(lowest_, [](Index a, Index b) { return smaller(a, b); });
    }

    LongestRoute settle() {
        Buffer<Passage> waiting(1, {1, 1});  // Pairs of groups, the larger first.
        while (!waiting.empty()) {
            const Passage pair = waiting.back();
            waiting.pop_back();
            if (is_ruled_out(pair)) continue;
            const Index half = 2 * pair.from;
            if (pair.from >= singles_) {
                if (pair.from != pair.to) search_between(pair);
            } else if (pair.from == pair.to) {
                for (const Passage halves : {Passage{half + 1, half + 1}, {half, half + 1}, {half, half}}) {
                    waiting.push_back(halves);
                }
            } else {
                for (const Index part : {half + 1, half})
                    waiting.push_back({smaller(part, pair.to), larger(part, pair.to)});
            }
        }
        return longest_;
    }

    [[nodiscard]] Index searches() const { return searches_; }

private:
    /// How many searches are remembered if every node is a rival. Each takes 8 bytes a rival.
    static constexpr Index kept_a_node = 32;

    void fill_groups(Buffer<Index>& groups, auto join) const {
        for (std::size_t group = singles_ - 1; group > 0; --group)
            groups[group] = join(groups[2 * group], groups[2 * group + 1]);
    }

    [[nodiscard]] bool is_ruled_out(Passage pair) {
        const std::uint32_t needed = longest_.needed_from(smaller(lowest_[pair.from], lowest_[pair.to]));
        for (std::size_t each = 0; each < kept_.size(); ++each) {
            if (kept_[each][pair.from] + kept_[each][pair.to] >= needed) continue;
            bring_to_front(each);
            return true;
        }
        return false;
    }

    /// A search that was of use is likely to be so again, so it is asked first and forgotten last.
    void bring_to_front(std::size_t search) {
        for (; search > 0; --search) std::swap(kept_[search], kept_[search - 1]);
    }

    void search_between(Passage pair) {
        search_from(rivals_[pair.from - singles_]);
        const Buffer<std::uint32_t>& noted = kept_[0];
        for (Index single = singles_; single < 2 * singles_; ++single) {
            const Index first = smaller(lowest_[pair.from], lowest_[single]);
            if (noted[single] >= longest_.needed_from(first)) longest_ = {first, noted[single]};
        }
        search_from(halfway_to(rivals_[pair.to - singles_]));
    }

    [[nodiscard]] Index halfway_to(Index node) const {
        for (const std::uint32_t half = steps_[node] / 2; steps_[node] > half;) {
            piece_.for_each_neighbour(node, [&](Index next) { node = steps_[next] < steps_[node] ? next : node; });
        }
        return node;
    }

    void search_from(Index source) {
        const GraphFrontier<Piece> frontier{piece_, steps_.data()};
        frontier.clear();
        spread(frontier, std::array{source}, [](Index /*node*/, std::uint32_t /*steps*/) { return true; });
        ++searches_;
        if (kept_.size() < most_kept_) kept_.push_back(Buffer<std::uint32_t>(lowest_.size()));
        bring_to_front(kept_.size() - 1);
        Buffer<std::uint32_t>& noted = kept_[0];
        for (Index rival = 0; rival < singles_; ++rival) noted[singles_ + rival] = steps_[rivals_[rival]];
        fill_groups(noted, [](std::uint32_t a, std::uint32_t b) { return larger(a, b); });
    }

    const Piece& piece_;
    Slice<const Index> rivals_;
    Index singles_;  // The first group of one rival, which is also how many there are.
    LongestRoute longest_;
    Buffer<std::uint32_t> steps_;
    Buffer<Index> lowest_;                // By group: the least of its names.
    Buffer<Buffer<std::uint32_t>> kept_;  // By search, then by group.
    std::uint64_t most_kept_;
    Index searches_ = 0;
};

}  // namespace warren::detail
