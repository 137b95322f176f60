#pragma once

#include "core/base/chunked_array.h"
#include "core/base/random.h"
#include "core/gems/engine/packer.h"

#include <bit>
#include <vector>

namespace serpentine::gems::engine {

/// The positions of one game that a search has met, numbered from 0. They are stored whole, not as
/// hashes, so that "impossible" is a proof.
template <int Side>
class PositionSet {
public:
    using Id = std::uint32_t;

    explicit PositionSet(Position<Side> start) : packer_(start), planes_(packer_.planeCount()) {
        idOf(start);
    }

    /// An upper bound for a large set, assuming the hash table's lowest load factor.
    std::size_t bytesPerPosition() const {
        return packer_.planeCount() * sizeof(CellSet<Side>) + sizeof(Hash) + 4 * sizeof(Id) + 1;
    }
    std::size_t size() const { return hashes_.size(); }

    /// A position that is not here yet is added, and gets the next id.
    Id idOf(Position<Side>& position) {
        const auto planes = packer_.pack(position);
        const Hash hash = hashOf(position);
        std::size_t slot = hash & mask();
        // A slot's bits above the id hold part of the hash, which avoids most comparisons of whole
        // positions.
        for (; slots_[slot] != vacant; slot = (slot + 1) & mask())
            if (const Id id = slots_[slot] ^ (hash & ~mask()); id <= mask() && holds(id, planes))
                return id;
        const auto id = static_cast<Id>(size());
        slots_[slot] = id | (hash & ~mask());
        *hashes_.addRow() = hash;
        for (CellSet<Side>* stored = planes_.addRow(); const CellSet<Side>& plane : planes)
            *stored++ = plane;
        // A small table is kept at a lower load factor, where the speed is worth the memory.
        if ((slots_.size() < roomyUpTo ? 4 : 2) * size() > slots_.size())
            grow();
        return id;
    }

    void restore(Id id, Position<Side>& position) const {
        packer_.unpack(planes_.row(id), position);
    }

private:
    using Hash = std::uint32_t;

    /// No used slot can have this value, because the table is never more than half full.
    static constexpr Id vacant = ~Id{0};
    static constexpr std::size_t roomyUpTo = std::size_t{1} << 18;

    /// Hashes only colours, marked cells and ice: few positions differ in nothing else.
    static Hash hashOf(Position<Side>& position) {
        const auto planes = position.planes();
        // A sum, so that the words are mixed side by side and none waits for the one before.
        std::uint64_t hash = 0;
        std::uint64_t factor = 0;
        for (const CellSet<Side>& plane :
             {planes[0], planes[1], planes[2], position.marked(), position.of(Layer::Ice)})
            for (const std::uint64_t word : plane.words())
                hash += (word ^ (word >> 32)) * ((factor = Random::mixed(factor + 1)) | 1U);
        return static_cast<Hash>(hash >> 32);
    }

    Id mask() const { return static_cast<Id>(slots_.size() - 1); }

    bool holds(Id id, std::span<const CellSet<Side>> planes) const {
        CellSet<Side> difference;
        for (const CellSet<Side>* stored = planes_.row(id); const CellSet<Side>& plane : planes)
            difference |= *stored++ ^ plane;
        return difference.none();
    }

    void grow() {
        const std::size_t count = (slots_.size() < roomyUpTo ? 4 : 2) * slots_.size();
        slots_ = std::vector<Id>(); // Freed first, so that both tables never exist at once.
        slots_.resize(count, vacant);
        for (Id id = 0; id < size(); ++id) {
            std::size_t slot = hashes_[id] & mask();
            while (slots_[slot] != vacant)
                slot = (slot + 1) & mask();
            slots_[slot] = id | (hashes_[id] & ~mask());
        }
    }

    Packer<Side> packer_;
    ChunkedArray<CellSet<Side>> planes_;
    ChunkedArray<Hash> hashes_;
    std::vector<Id> slots_ = std::vector<Id>(4096, vacant);
};

} // namespace serpentine::gems::engine
