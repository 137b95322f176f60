#pragma once

#include "core/gems/engine/position_set.h"
#include "core/gems/engine/swaps.h"

#include <algorithm>

namespace serpentine::gems::engine {

/// A PositionSet with the move that first led to each position, for a search of one pass.
template <int Side>
class PositionTable {
public:
    using Id = PositionSet<Side>::Id;
    static constexpr Id root = 0;

    explicit PositionTable(Position<Side> start) : positions_(start) { links_.addRow(); }

    std::size_t bytesPerPosition() const { return positions_.bytesPerPosition() + sizeof(Link); }
    std::size_t size() const { return links_.size(); }

    /// False if the position is already here. Otherwise its id is `size() - 1`.
    bool add(Position<Side>& position, Id parent, Swap<Side> swap) {
        const bool isNew = positions_.idOf(position) == size();
        if (isNew)
            *links_.addRow() = {parent, swap};
        return isNew;
    }

    void restore(Id id, Position<Side>& position) const { positions_.restore(id, position); }

    std::vector<Move> pathTo(Id id) const {
        std::vector<Move> moves;
        for (; id != root; id = links_[id].parent)
            moves.push_back(links_[id].swap.move());
        std::ranges::reverse(moves);
        return moves;
    }

private:
    struct Link {
        Id parent = root;
        Swap<Side> swap;
    };

    PositionSet<Side> positions_;
    ChunkedArray<Link> links_;
};

} // namespace serpentine::gems::engine
