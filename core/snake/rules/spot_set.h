#pragma once

#include "core/snake/rules/terrain.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace serpentine::snake {

/// A set of spots from which one can be drawn by rank in a bounded time, however full the board.
/// Ranks follow reading order, so a draw does not depend on which snake moved first.
class SpotSet {
public:
    explicit SpotSet(int area) : words_(area / wordBits + 1), blockCounts_(area / blockBits + 1) {}

    int count() const { return count_; }
    bool contains(Spot spot) const { return (words_[spot / wordBits] & bitOf(spot)) != 0; }

    void set(Spot spot, bool member) {
        if (contains(spot) == member)
            return;
        const int change = member ? 1 : -1;
        words_[spot / wordBits] ^= bitOf(spot);
        blockCounts_[spot / blockBits] += change;
        count_ += change;
    }

    /// The member with `rank` members before it.
    Spot at(int rank) const {
        int block = 0;
        while (rank >= blockCounts_[block])
            rank -= blockCounts_[block++];
        int word = block * (blockBits / wordBits);
        while (rank >= std::popcount(words_[word]))
            rank -= std::popcount(words_[word++]);
        std::uint64_t bits = words_[word];
        for (; rank > 0; --rank)
            bits &= bits - 1;
        return word * wordBits + std::countr_zero(bits);
    }

private:
    static constexpr int wordBits = 64;
    static constexpr int blockBits = 16 * wordBits;

    static std::uint64_t bitOf(Spot spot) { return std::uint64_t{1} << (spot % wordBits); }

    std::vector<std::uint64_t> words_;
    std::vector<int> blockCounts_;
    int count_ = 0;
};

} // namespace serpentine::snake
