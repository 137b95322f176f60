#pragma once

#include "core/gems/engine/move_graph.h"
#include "core/gems/search/solver.h"

#include <memory>
#include <memory_resource>
#include <span>
#include <vector>

namespace serpentine::gems {

/// What one sweep found.
struct Sweep {
    std::vector<Move> solution;
    /// It never had to drop a position, so what it found or failed to find is proved.
    bool exhaustive = true;
    bool ranOut = false;
};

/// Runs breadth-first searches of one game, within one set of limits.
///
/// Other threads only play moves ahead of time. The results are taken in the same order as without
/// them, so the answer, the count of nodes and the point where memory runs out are all the same.
class Sweeper {
public:
    /// The board must neither refill nor be cleared.
    Sweeper(const Board& board, const SolverLimits& limits);
    ~Sweeper();
    Sweeper(const Sweeper&) = delete;
    Sweeper& operator=(const Sweeper&) = delete;

    /// Keeps only the `width` most promising positions at each depth.
    Sweep sweep(std::size_t width, int mostMoves);
    /// The moves that all sweeps have tried.
    std::int64_t nodes() const { return nodes_; }

private:
    using Id = engine::MoveGraph::Id;
    using Layer = std::pmr::vector<Id>;

    Layer lightest(const Layer& layer, std::size_t count) const;
    void expand(std::span<const Id> layer, bool lastMove);
    void start(engine::MoveBatch& batch);
    void finishOldest();
    void takeIn(engine::MoveBatch& batch);
    bool isOver() const { return sweep_.ranOut || !sweep_.solution.empty(); }
    bool goesOn();

    const SolverLimits& limits_;
    std::unique_ptr<const engine::MovePlayer> player_;
    engine::MoveGraph graph_;
    std::vector<engine::MoveBatch> batches_; ///< A ring.
    std::size_t started_ = 0;
    std::size_t finished_ = 0;
    std::int64_t nodes_ = 0;
    std::int64_t nextCheck_ = 0;
    Sweep sweep_;
    Layer next_;
};

} // namespace serpentine::gems
