#include "core/gems/engine/move_graph.h"

#include "core/base/prefetch.h"

#include <algorithm>
#include <utility>

namespace serpentine::gems::engine {

MoveGraph::MoveGraph(const MovePlayer& player, std::size_t memoryBytes,
                     std::pmr::memory_resource* memory)
    : MoveGraph(player, player.startKey(), memoryBytes, memory) {}

MoveGraph::MoveGraph(const MovePlayer& player, const std::vector<Word>& start,
                     std::size_t memoryBytes, std::pmr::memory_resource* memory)
    : player_(player), keyLength_(start.size()), memoryBytes_(memoryBytes),
      mostEdges_(std::min(memoryBytes / edgesShare / sizeof(Id), PositionSet::mostPositions)),
      // A search holds each id at most three times, while its layer is reallocating.
      positions_(keyLength_,
                 (memoryBytes - memoryBytes / edgesShare - memoryBytes / batchesShare) /
                     (PositionSet::bytesPerPosition(keyLength_) + sizeof(Node) + 3 * sizeof(Id)),
                 memory),
      nodes_(memory), edges_(memory) {
    PositionSet::Hasher hasher;
    for (const Word word : start)
        hasher.add(word);
    positions_.idOf(start, hasher.hash());
    *nodes_.addRow() = {};
}

std::size_t MoveGraph::largestBatch() const {
    // A vector may take twice the room that it uses.
    const std::size_t bytesPerParent =
        2 * (mostMoves_ + 1) * (keyLength_ * sizeof(Word) + sizeof(MoveBatch::Child));
    return std::max<std::size_t>(1, memoryBytes_ / batchesShare / mostBatches / bytesPerParent);
}

void MoveGraph::prepare(MoveBatch& batch, std::span<const Id> parents, bool lastMove) const {
    batch.lastMove = lastMove;
    batch.parents.assign(parents.size(), {});
    batch.children.clear();
    for (const Id id : parents)
        prefetch(&nodes_[id]);
    for (auto id = parents.begin(); MoveBatch::Parent& parent : batch.parents) {
        parent.id = *id++;
        const Node& node = nodes_[parent.id];
        if (node.recall < (lastMove ? Recall::Count : Recall::Edges)) {
            parent.key = positions_.keyOf(parent.id).data();
            continue;
        }
        parent.moves = node.moves;
        parent.children = lastMove ? 0 : node.edges;
        if (parent.children > 0)
            prefetch(&edges_[node.firstEdge]);
    }
}

void MoveGraph::absorb(MoveBatch& batch, std::pmr::vector<Id>& reached) {
    prefetchChildren(batch);
    std::size_t room = 0;
    for (const MoveBatch::Parent& parent : batch.parents)
        room += parent.children;
    reached.resize(reached.size() + room);
    Id* end = reached.data() + reached.size() - room;

    std::size_t absorbed = 0;
    for (std::size_t child = 0; const MoveBatch::Parent& parent : batch.parents) {
        end = parent.key
                  ? addChildren(batch, parent, std::exchange(child, child + parent.children), end)
                  : revisitChildren(parent, end);
        if (isFull())
            break;
        ++absorbed;
        if (parent.wins)
            break;
    }
    batch.parents.resize(absorbed);
    reached.resize(static_cast<std::size_t>(end - reached.data()));
}

/// Marks a position as reached from `parent`. Returns false if this search has been there. It is
/// branchless, because the branch would be unpredictable.
bool MoveGraph::visit(Id id, Id parent) {
    Node& node = nodes_[id];
    const bool isNew = node.visit != visit_;
    node.visit = visit_;
    node.parent += (parent - node.parent) * Id{isNew};
    return isNew;
}

/// All that are remembered, and the first few of those that were played.
void MoveGraph::prefetchChildren(const MoveBatch& batch) const {
    for (std::size_t child = 0; child < std::min(2 * lookAhead, batch.children.size()); ++child)
        positions_.prefetchSlot(batch.children[child].hash);
    for (const MoveBatch::Parent& parent : batch.parents)
        for (Id edge = 0; !parent.key && edge < parent.children; ++edge)
            prefetch(&nodes_[edges_[nodes_[parent.id].firstEdge + edge]]);
}

/// Writes those that are new to this search at `reached`, and returns their end.
MoveGraph::Id* MoveGraph::revisitChildren(const MoveBatch::Parent& parent, Id* reached) {
    const Id first = nodes_[parent.id].firstEdge;
    for (Id edge = first; edge < first + parent.children; ++edge) {
        *reached = edges_[edge];
        reached += visit(*reached, parent.id) ? 1 : 0;
    }
    return reached;
}

/// Likewise for children that were played, which begin at `first` in the batch.
MoveGraph::Id* MoveGraph::addChildren(const MoveBatch& batch, const MoveBatch::Parent& parent,
                                      std::size_t first, Id* reached) {
    const bool keepsEdges = !batch.lastMove && edges_.size() + parent.children <= mostEdges_;
    mostMoves_ = std::max<std::size_t>(mostMoves_, parent.moves);
    if (Node& node = nodes_[parent.id]; !parent.wins) {
        node.firstEdge = static_cast<Id>(edges_.size());
        node.edges = parent.children;
        node.moves = parent.moves;
        node.recall = keepsEdges ? Recall::Edges : Recall::Count;
    }

    const std::span children(batch.children);
    for (std::size_t index = first; index < first + parent.children && !isFull(); ++index) {
        if (index + 2 * lookAhead < children.size())
            positions_.prefetchSlot(children[index + 2 * lookAhead].hash);
        if (index + lookAhead < children.size())
            prefetch(&nodes_[positions_.prefetchKey(children[index + lookAhead].hash)]);

        const Id id = positions_.idOf(childKey(batch, index), children[index].hash);
        if (id == nodes_.size())
            *nodes_.addRow() = {.burden = children[index].burden};
        if (keepsEdges)
            *edges_.addRow() = id;
        *reached = id;
        reached += visit(id, parent.id) ? 1 : 0;
    }
    return reached;
}

PositionSet::Key MoveGraph::childKey(const MoveBatch& batch, std::size_t child) const {
    return std::span(batch.childKeys).subspan(child * keyLength_, keyLength_);
}

std::vector<Move> MoveGraph::solutionThrough(const MoveBatch::Parent& last) const {
    std::vector<Move> moves{player_.moveAt(positions_.keyOf(last.id), last.moves - 1)};
    for (Id to = last.id; to != root; to = nodes_[to].parent)
        moves.push_back(moveBetween(nodes_[to].parent, to));
    std::ranges::reverse(moves);
    return moves;
}

Move MoveGraph::moveBetween(Id from, Id to) const {
    const PositionSet::Key key = positions_.keyOf(from);
    MoveBatch batch{.parents = {{key.data(), from}}};
    player_.play(batch);
    std::size_t child = 0;
    while (!std::ranges::equal(childKey(batch, child), positions_.keyOf(to)))
        ++child;
    return player_.moveAt(key, batch.children[child].move);
}

} // namespace serpentine::gems::engine
