#pragma once

#include "core/base/chunked_array.h"
#include "core/base/prefetch.h"
#include "core/gems/engine/lanes.h"

#include <memory_resource>
#include <span>
#include <vector>

namespace serpentine::gems::engine {

/// The positions of one game that a search has met, numbered from 0. They are stored as the keys
/// of a `Packer`, not as hashes, so that "impossible" is a proof.
class PositionSet {
public:
    using Id = std::uint32_t;
    using Hash = std::uint32_t;
    using Key = std::span<const Word>;

    /// More would leave a slot no bits for the hash.
    static constexpr std::size_t mostPositions = std::size_t{1} << 30;

    static constexpr std::size_t bytesPerPosition(std::size_t keyLength) {
        return keyLength * sizeof(Word) + sizeof(Hash) + slotsPerPosition * sizeof(Id);
    }

    /// Takes the words of a key one by one, so that it can be hashed while it is written.
    class Hasher {
    public:
        void add(Word word) {
            // A sum, so that the words are mixed side by side and none waits for the one before.
            factor_ += 0x3c6e'f372'fe94'f82a;
            const Word product = (word ^ (word >> 32)) * factor_;
            sum_ += product ^ (product >> 29);
        }
        Hash hash() const { return static_cast<Hash>((sum_ * 0xbf58'476d'1ce4'e5b9) >> 32); }

    private:
        Word factor_ = 0x9e37'79b9'7f4a'7c15; ///< Always odd.
        Word sum_ = 0;
    };

    PositionSet(std::size_t keyLength, std::size_t capacity, std::pmr::memory_resource* memory);

    std::size_t size() const { return hashes_.size(); }
    bool isFull() const { return size() >= capacity_; }
    /// A key never moves or changes.
    Key keyOf(Id id) const { return {keys_.row(id), keyLength_}; }

    /// A position that is not here yet is added, and gets the next id. The set must not be full.
    Id idOf(Key key, Hash hash) {
        std::size_t slot = homeOf(hash);
        for (; slots_[slot] != vacant; slot = after(slot))
            if (const Id id = slots_[slot] ^ tagOf(hash); id < idLimit_ && holds(id, key))
                return id;
        const auto id = static_cast<Id>(size());
        slots_[slot] = id | tagOf(hash);
        *hashes_.addRow() = hash;
        for (Word* stored = keys_.addRow(); const Word word : key)
            *stored++ = word;
        if (size() == growsAt_)
            grow();
        return id;
    }

    /// Looking a position up misses the cache twice. Call these two in turn, each well ahead.
    void prefetchSlot(Hash hash) const { prefetch(&slots_[homeOf(hash)]); }
    /// Returns the id that the position most likely has, or 0.
    Id prefetchKey(Hash hash) const {
        Id id = slots_[homeOf(hash)] ^ tagOf(hash);
        id *= Id{id < size()};
        prefetch(&keyOf(id).front());
        prefetch(&keyOf(id).back());
        return id;
    }

private:
    /// At least; a table that has just grown has four times as many.
    static constexpr std::size_t slotsPerPosition = 2;
    /// No used slot can have this value, because ids stay below `idLimit_ - 1`.
    static constexpr Id vacant = ~Id{0};

    std::size_t homeOf(Hash hash) const { return (std::uint64_t{hash} * slots_.size()) >> 32; }
    std::size_t after(std::size_t slot) const { return slot + 1 == slots_.size() ? 0 : slot + 1; }
    /// A slot's bits above the id hold part of the hash, which avoids most comparisons of keys.
    Id tagOf(Hash hash) const { return hash * idLimit_; }

    bool holds(Id id, Key key) const {
        Word difference = 0;
        for (const Word* stored = keys_.row(id); const Word word : key)
            difference |= *stored++ ^ word;
        return difference == 0;
    }

    void grow();

    std::size_t keyLength_;
    std::size_t capacity_;
    Id idLimit_; ///< A power of two.
    std::size_t growsAt_ = 0;
    ChunkedArray<Word> keys_;
    ChunkedArray<Hash> hashes_;
    std::pmr::vector<Id> slots_;
};

} // namespace serpentine::gems::engine
