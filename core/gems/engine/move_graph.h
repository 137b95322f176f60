#pragma once

#include "core/gems/engine/move_player.h"

#include <memory_resource>
#include <span>
#include <vector>

namespace serpentine::gems::engine {

/// The positions of one game without refill, and the moves between them, so that searches which go
/// over the same ground play each move only once. It takes positions in batches, which lets it ask
/// for memory long before it needs it.
class MoveGraph {
public:
    using Id = PositionSet::Id;
    static constexpr Id root = 0;
    /// How many batches a search may hold at once.
    static constexpr std::size_t mostBatches = 32;

    /// `memoryBytes` covers the search's batches and its lists of ids too.
    MoveGraph(const MovePlayer& player, std::size_t memoryBytes, std::pmr::memory_resource* memory);

    bool isFull() const { return positions_.isFull(); }
    /// How many parents a batch has the memory for.
    std::size_t largestBatch() const;

    void prepare(MoveBatch& batch, std::span<const Id> parents, bool lastMove) const;
    /// Takes in a batch that has been played, and adds to `reached` the positions that are new to
    /// this search. Parents are dropped after one that wins, and once the graph is full.
    void absorb(MoveBatch& batch, std::pmr::vector<Id>& reached);

    /// The search's heuristic for a position: lower is more promising.
    int heuristicCost(Id id) const { return nodes_[id].burden; }

    /// Begins a search, which has reached only the root.
    void forgetVisits() { nodes_[root].visit = ++visit_; }

    /// The moves by which this search reached a parent that wins, followed by its winning move.
    std::vector<Move> solutionThrough(const MoveBatch::Parent& last) const;

private:
    /// The parts of the memory that go to remembered moves and to batches. Moves that do not fit
    /// are played again when needed.
    static constexpr std::size_t edgesShare = 32;
    static constexpr std::size_t batchesShare = 32;
    /// How many children are looked up while one read of memory is under way.
    static constexpr std::size_t lookAhead = 12;

    /// What is remembered of a position's moves, once none of them has won.
    enum class Recall : std::uint8_t { Nothing, Count, Edges };

    struct Node {
        Id parent = root;
        Id firstEdge = 0;
        std::uint16_t edges = 0;
        std::uint16_t moves = 0;
        std::int16_t burden = 0;
        Recall recall = Recall::Nothing;
        std::uint8_t visit = 0; ///< The last search that came here; it came from `parent`.
    };

    MoveGraph(const MovePlayer& player, const std::vector<Word>& start, std::size_t memoryBytes,
              std::pmr::memory_resource* memory);

    bool visit(Id id, Id parent);
    void prefetchChildren(const MoveBatch& batch) const;
    Id* revisitChildren(const MoveBatch::Parent& parent, Id* reached);
    Id* addChildren(const MoveBatch& batch, const MoveBatch::Parent& parent, std::size_t first,
                    Id* reached);
    PositionSet::Key childKey(const MoveBatch& batch, std::size_t child) const;
    Move moveBetween(Id from, Id to) const;

    const MovePlayer& player_;
    std::size_t keyLength_;
    std::size_t memoryBytes_;
    std::size_t mostEdges_;
    PositionSet positions_;
    ChunkedArray<Node> nodes_;
    ChunkedArray<Id> edges_;
    std::size_t mostMoves_ = 1; ///< Of any position so far.
    std::uint8_t visit_ = 0;
};

} // namespace serpentine::gems::engine
