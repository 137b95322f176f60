#include "core/gems/search/sweeper.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace serpentine::gems {

using engine::MoveBatch;
using engine::MoveGraph;
using engine::MovePlayer;

Sweeper::Sweeper(const Board& board, const SolverLimits& limits)
    : limits_(limits), player_(MovePlayer::startingAt(board)),
      graph_(*player_, limits.memoryBytes, limits.memory),
      batches_(limits.pipeline ? MoveGraph::mostBatches : 1), next_(limits.memory) {}

Sweeper::~Sweeper() {
    // Only an exception leaves batches behind, which other threads may be writing to.
    while (finished_ < started_)
        finishOldest();
}

Sweep Sweeper::sweep(std::size_t width, int mostMoves) {
    graph_.forgetVisits();
    sweep_ = {};
    Layer layer({MoveGraph::root}, limits_.memory);
    for (int depth = 1; depth <= mostMoves && !layer.empty() && !isOver(); ++depth) {
        if (layer.size() > width) {
            layer = lightest(layer, width);
            sweep_.exhaustive = false;
        }
        expand(layer, depth == mostMoves);
        layer = std::exchange(next_, Layer(limits_.memory));
    }
    sweep_.exhaustive = sweep_.exhaustive && !sweep_.ranOut;
    return sweep_;
}

/// The `count` best positions. A counting sort orders ties alike on every standard library.
Sweeper::Layer Sweeper::lightest(const Layer& layer, std::size_t count) const {
    const int least = MovePlayer::lightestPiece * player_->pieceCount();
    const int most = MovePlayer::heaviestPiece * player_->pieceCount();
    const auto rankOf = [&](Id id) { return graph_.heuristicCost(id) - least; };
    std::vector<std::uint32_t> places(static_cast<std::size_t>(most - least + 1));
    for (const Id id : layer)
        ++places[rankOf(id)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    Layer kept(count, limits_.memory);
    for (const Id id : layer)
        if (const std::size_t place = places[rankOf(id)]++; place < count)
            kept[place] = id;
    return kept;
}

void Sweeper::expand(std::span<const Id> layer, bool lastMove) {
    // Larger batches are handed over less often; smaller ones stay in the cache.
    const std::size_t parents = limits_.pipeline ? 128 : 64;
    while (finished_ < started_ || (!layer.empty() && goesOn())) {
        while (started_ - finished_ < batches_.size() && !layer.empty() && goesOn()) {
            const std::size_t count = std::min({parents, graph_.largestBatch(), layer.size()});
            MoveBatch& batch = batches_[started_ % batches_.size()];
            graph_.prepare(batch, layer.first(count), lastMove);
            layer = layer.subspan(count);
            start(batch);
        }
        MoveBatch& oldest = batches_[finished_ % batches_.size()];
        finishOldest();
        if (!isOver())
            takeIn(oldest);
    }
}

void Sweeper::start(MoveBatch& batch) {
    if (limits_.pipeline)
        limits_.pipeline->add([&player = *player_, &batch] { player.play(batch); });
    else
        player_->play(batch);
    ++started_;
}

void Sweeper::finishOldest() {
    ++finished_;
    if (limits_.pipeline)
        limits_.pipeline->finishOldest();
}

void Sweeper::takeIn(MoveBatch& batch) {
    graph_.absorb(batch, next_);
    for (const MoveBatch::Parent& parent : batch.parents) {
        if (parent.moves > limits_.nodes - nodes_) {
            nodes_ = std::max(nodes_, limits_.nodes);
            sweep_.ranOut = true;
            return;
        }
        nodes_ += parent.moves;
        if (parent.wins) {
            sweep_.solution = graph_.solutionThrough(parent);
            return;
        }
    }
    sweep_.ranOut = graph_.isFull();
}

bool Sweeper::goesOn() {
    constexpr int nodesPerCheck = 1024;
    if (!isOver() && nodes_ >= nextCheck_) {
        sweep_.ranOut = limits_.cancelled && limits_.cancelled();
        nextCheck_ = nodes_ + nodesPerCheck;
    }
    return !isOver();
}

} // namespace serpentine::gems
