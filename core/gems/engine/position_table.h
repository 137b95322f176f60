#pragma once

#include "core/base/random.h"
#include "core/gems/engine/packer.h"
#include "core/gems/engine/swaps.h"

#include <algorithm>
#include <deque>
#include <vector>

namespace serpentine::gems::engine {

/// The positions that a search has met, each once, with the move that first led to it. They are
/// stored whole, not as hashes, so that "impossible" is a proof.
template <int Side>
class PositionTable {
public:
    using Id = std::uint32_t;
    static constexpr Id root = 0;

    explicit PositionTable(Position<Side> start)
        : packer_(start), planeCount_(packer_.planeCount()) {
        add(start, root, {});
    }

    /// An upper bound, with a deque's overhead and the slots at their emptiest.
    std::size_t bytesPerPosition() const {
        return (planeCount_ * sizeof(CellSet<Side>) + sizeof(Entry)) * 9 / 8 + 4 * sizeof(Id);
    }
    std::size_t size() const { return entries_.size(); }

    /// False if the position is already here. Otherwise its id is `size() - 1`.
    bool add(Position<Side>& position, Id parent, Swap<Side> swap) {
        const auto planes = packer_.pack(position);
        const std::uint32_t hash = hashOf(planes);
        std::size_t slot = hash & mask();
        for (; slots_[slot] != vacant; slot = (slot + 1) & mask())
            if (entries_[slots_[slot]].hash == hash &&
                std::equal(planes.begin(), planes.end(), planesOf(slots_[slot])))
                return false;

        slots_[slot] = static_cast<Id>(size());
        entries_.push_back({hash, parent, static_cast<std::uint8_t>(swap.first),
                            static_cast<std::uint8_t>(swap.second)});
        std::ranges::copy(planes, std::back_inserter(planes_));
        if (2 * size() > slots_.size())
            grow();
        return true;
    }

    void restore(Id id, Position<Side>& position) const { packer_.unpack(planesOf(id), position); }

    std::vector<Move> pathTo(Id id) const {
        std::vector<Move> moves;
        for (; id != root; id = entries_[id].parent)
            moves.push_back(Swap<Side>{entries_[id].first, entries_[id].second}.move());
        std::ranges::reverse(moves);
        return moves;
    }

private:
    static constexpr Id vacant = ~Id{0};

    struct Entry {
        std::uint32_t hash;
        Id parent;
        std::uint8_t first;
        std::uint8_t second;
    };

    static std::uint32_t hashOf(std::span<const CellSet<Side>> planes) {
        // A sum, so that the words are mixed side by side and none waits for the one before.
        std::uint64_t hash = 0;
        std::uint64_t salt = 0;
        for (const CellSet<Side>& plane : planes)
            for (const std::uint64_t word : plane.words())
                hash += Random::mixed(word + (salt += 0x9e37'79b9'7f4a'7c15));
        return static_cast<std::uint32_t>(hash);
    }

    std::size_t mask() const { return slots_.size() - 1; }
    auto planesOf(Id id) const {
        return planes_.begin() + static_cast<std::ptrdiff_t>(id * planeCount_);
    }

    void grow() {
        const std::size_t count = 2 * slots_.size();
        slots_ = std::vector<Id>(); // Freed first, so that the two never take memory together.
        slots_.resize(count, vacant);
        for (Id id = 0; const Entry& entry : entries_) {
            std::size_t slot = entry.hash & mask();
            while (slots_[slot] != vacant)
                slot = (slot + 1) & mask();
            slots_[slot] = id++;
        }
    }

    Packer<Side> packer_;
    std::size_t planeCount_;
    // Deques grow without a second copy, which keeps the peak under the search's memory cap.
    std::deque<CellSet<Side>> planes_;
    std::deque<Entry> entries_;
    std::vector<Id> slots_ = std::vector<Id>(256, vacant);
};

} // namespace serpentine::gems::engine
