// The prefabs that a flow uses, each read once and turned every way that it allows.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/flow/piece.hpp>
#include <warren/tiles/detail/flow/shaped_prefab.hpp>

#include <cstdint>
#include <utility>

namespace warren::detail::flow {

/// Prefabs have the flow's numbers, and generated rooms follow them.
class Kit {
public:
    struct Stock {
        Drawing drawing;
        Index first_piece = 0;
        Index piece_count = 0;
        /// For a corridor.
        Buffer<Way> ways;
    };

    static Result<Kit> make(const Script& script) {
        Kit kit{script};
        for (Index room = 0; room < script.rooms.size(); ++room) {
            for (const Index prefab : script.graph.node(room).prefabs) WARREN_TRY(kit.stock_up(prefab));
        }
        for (Index link = 0; link < script.links.size(); ++link) {
            for (const Index prefab : script.graph.edge(link).prefabs) WARREN_TRY(kit.stock_corridor(prefab));
        }
        return kit;
    }

    [[nodiscard]] Index count() const { return count_of(stocks_); }
    [[nodiscard]] bool is_generated(Index prefab) const { return prefab >= given_.size(); }
    [[nodiscard]] const TextPrefab& text(Index prefab) const {
        return is_generated(prefab) ? generated_[prefab - given_.size()] : given_[prefab];
    }
    [[nodiscard]] const Stock& stock(Index prefab) const { return stocks_[prefab]; }
    [[nodiscard]] const Piece& piece(Index number) const { return pieces_[number]; }
    [[nodiscard]] Slice<const Piece> pieces_of(Index prefab) const {
        return {pieces_.data() + stocks_[prefab].first_piece, stocks_[prefab].piece_count};
    }

    /// A new prefab with that floor, and its number.
    Index add_generated(const BitGrid& floor, bool is_fussy) {
        generated_.push_back(prefab_of(floor, is_fussy));
        stocks_.push_back({});
        add_pieces(count() - 1, *DrawingReader{generated_.back()}.read());
        return count() - 1;
    }

private:
    /// The ways through a corridor grow with the square of this.
    static constexpr std::int32_t most_corridor_runs = 32;

    explicit Kit(const Script& script) : given_(script.prefabs), rules_(script.rules), stocks_(given_.size()) {}

    void add_pieces(Index prefab, Drawing drawing) {
        Stock& stock = stocks_[prefab];
        stock.drawing = std::move(drawing);
        stock.first_piece = count_of(pieces_);
        const Vector<Rect> boxes = boxes_of(stock.drawing);
        for (const Orientation orientation : orientations_of(text(prefab))) {
            Piece piece = piece_of(prefab, stock.drawing, boxes, orientation, rules_);
            // A required door may be too narrow one way round.
            if (piece.required_doors == count_required(stock.drawing)) pieces_.push_back(std::move(piece));
        }
        stock.piece_count = count_of(pieces_) - stock.first_piece;
    }

    static Index count_required(const Drawing& drawing) {
        return static_cast<Index>(
            std::count_if(drawing.doors.begin(), drawing.doors.end(), [](const DoorRun& run) { return run.required; }));
    }

    Result<void> stock_up(Index prefab) {
        if (stocks_[prefab].piece_count > 0) return {};
        Result<Drawing> drawing = read_drawing(given_[prefab]);
        WARREN_TRY(drawing);
        add_pieces(prefab, std::move(*drawing));
        if (stocks_[prefab].piece_count > 0) return {};
        const Buffer<DoorRun>& runs = stocks_[prefab].drawing.doors;
        const DoorRun* narrow = std::min_element(runs.begin(), runs.end(), [&](const DoorRun& a, const DoorRun& b) {
            return std::pair{!a.required, a.tiles.size().area() - rules_.door_width(a.side)} <
                   std::pair{!b.required, b.tiles.size().area() - rules_.door_width(b.side)};
        });
        return faulty_prefab(given_[prefab], " has a + at ", DrawnAt{narrow->tiles.origin(), given_[prefab].line},
                             " that is narrower than the flow's door_size of ", rules_.door_size);
    }

    Result<void> stock_corridor(Index prefab) {
        WARREN_TRY(stock_up(prefab));
        Stock& stock = stocks_[prefab];
        if (!stock.ways.empty()) return {};
        if (stock.drawing.doors.size() > most_corridor_runs) {
            return make_error(ErrorCode::too_large, "flow: the corridor ", Quoted{given_[prefab].name}, " has ",
                              stock.drawing.doors.size(), " runs of door places; the limit is ", most_corridor_runs);
        }
        for (Index piece = stock.first_piece; piece < stock.first_piece + stock.piece_count; ++piece) {
            add_ways_through(stock.ways, pieces_[piece], piece);
        }
        if (!stock.ways.empty()) return {};
        return impossible("the corridor ", Quoted{given_[prefab].name}, " needs two runs of door places that take the ",
                          "door_size of ", rules_.door_size, ", and no third that is required");
    }

    Slice<const TextPrefab> given_;
    Rules rules_;
    Vector<TextPrefab> generated_;
    Buffer<Stock> stocks_;
    Buffer<Piece> pieces_;
};

}  // namespace warren::detail::flow
