#pragma once

#include "core/gems/engine/engine.h"
#include "core/gems/engine/leftovers.h"
#include "core/gems/engine/position_set.h"

#include <algorithm>
#include <limits>

namespace serpentine::gems::engine {

/// The positions of one game without refill, and the moves between them, worked out when they are
/// first asked for. Searches that go over the same ground play each move only once.
template <int Side>
class MoveGraph {
public:
    using Id = PositionSet<Side>::Id;
    static constexpr Id root = 0;
    /// The id that stands for the emptied board.
    static constexpr Id cleared = std::numeric_limits<Id>::max();

    MoveGraph(const Engine<Side>& start, std::size_t memoryBytes)
        : engine_(start), child_(start), positions_(start.position()),
          mostEdges_(memoryBytes / edgesShare / sizeof(Id)),
          // A search holds each id at most three times: in two layers, one of which may be
          // reallocating.
          capacity_(std::min<std::size_t>(
              (memoryBytes - 3 * (memoryBytes / edgesShare)) /
                  (positions_.bytesPerPosition() + sizeof(Node) + 3 * sizeof(Id)),
              std::numeric_limits<int>::max() / 2)) {
        nodes_.addRow();
    }

    bool isFull() const { return positions_.size() >= capacity_; }

    /// The positions after the legal moves, in the order of `Swaps`, up to the first move that
    /// empties the board. With `lastMove`, only that entry is meaningful. The span is valid until
    /// the next call.
    std::span<const Id> movesFrom(Id id, bool lastMove) {
        Node& node = nodes_[id];
        if (node.firstEdge != unknown)
            return std::span(edges_).subspan(node.firstEdge, node.edges);
        edges_.resize(keptEdges_);
        if constexpr (Side == SmallEngine::side)
            playMovesInline(id, lastMove);
        else
            playMoves(id, lastMove);
        const auto found = std::span(edges_).subspan(keptEdges_);
        if (!lastMove && edges_.size() <= mostEdges_) {
            node.firstEdge = static_cast<Id>(std::exchange(keptEdges_, edges_.size()));
            node.edges = static_cast<std::uint16_t>(found.size());
        }
        return found;
    }

    /// The search's heuristic for a position: lower is more promising.
    int heuristicCost(Id id) const { return nodes_[id].burden; }

    /// Begins a search, which has reached only the root.
    void forgetVisits() { nodes_[root].visit = ++visit_; }

    /// Marks a position as reached from `parent`. Returns false if this search has been there, or
    /// if the position is lost. It is branchless, because the branch would be unpredictable.
    bool visit(Id id, Id parent) {
        Node& node = nodes_[id];
        const bool isNew = node.visit < visit_;
        node.visit = std::max(node.visit, visit_);
        node.parent += (parent - node.parent) * Id{isNew};
        return isNew;
    }

    /// The moves by which this search reached `last`, followed by the move that empties the board.
    std::vector<Move> solutionThrough(Id last) {
        std::vector<Move> moves;
        for (Id from = last, to = cleared; to != root;
             to = std::exchange(from, nodes_[from].parent)) {
            const std::span<const Id> edges = movesFrom(from, to == cleared);
            const auto number = static_cast<int>(std::ranges::find(edges, to) - edges.begin());
            positions_.restore(from, engine_.position());
            moves.push_back(engine_.swaps()[number].move());
        }
        std::ranges::reverse(moves);
        return moves;
    }

private:
    static constexpr Id unknown = std::numeric_limits<Id>::max();
    static constexpr int neverVisit = std::numeric_limits<int>::max();
    /// Cached moves get 1/64 of the memory. Moves that do not fit are played again when needed.
    static constexpr std::size_t edgesShare = 64;

    struct Node {
        Id firstEdge = unknown;
        std::uint16_t edges = 0;
        std::int16_t burden = 0;
        int visit = 0; ///< The number of the last search that came here; it came from `parent`.
        Id parent = root;
    };

    /// Inlines the whole engine. Only for small boards: large ones would take minutes to compile.
    [[gnu::flatten]] void playMovesInline(Id id, bool lastMove) { playMoves(id, lastMove); }

    void playMoves(Id id, bool lastMove) {
        positions_.restore(id, engine_.position());
        bool won = false;
        engine_.swaps().forEach([&](Swap<Side> swap) {
            if (won)
                return;
            child_.position() = engine_.position();
            child_.play(swap);
            won = child_.position().isCleared();
            edges_.push_back(won ? cleared : lastMove ? id : childId());
        });
    }

    Id childId() {
        Position<Side>& position = child_.position();
        const Id id = positions_.idOf(position);
        if (id < nodes_.size())
            return id;
        const Leftovers leftovers(position, child_.specialGems());
        // Few pieces are good, pieces that need a blast are bad, and what can blast them is good.
        const int burden = position.occupied().count() +
                           3 * (leftovers.pieces.count() - position.explosives().count());
        *nodes_.addRow() = {.burden = static_cast<std::int16_t>(burden),
                            .visit = leftovers.areStranded() ? neverVisit : 0};
        return id;
    }

    Engine<Side> engine_;
    Engine<Side> child_;
    PositionSet<Side> positions_;
    ChunkedArray<Node> nodes_;
    std::vector<Id> edges_;
    std::size_t keptEdges_ = 0;
    std::size_t mostEdges_;
    std::size_t capacity_;
    int visit_ = 0;
};

} // namespace serpentine::gems::engine
