#pragma once

#include "core/base/cell.h"
#include "core/gems/engine/lanes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <type_traits>

namespace serpentine::gems::engine {

/// A set of the cells of a Side x Side square, one bit each in reading order. CellSet<8> is a
/// single machine word.
template <int Side>
class CellSet {
public:
    static constexpr int wordCount = Side * Side / wordBits;
    using Words = std::array<Word, wordCount>;

    static constexpr int indexOf(Cell cell) { return cell.y * Side + cell.x; }
    static constexpr Cell cellAt(int index) { return {index % Side, index / Side}; }

    /// The set whose words are `wordAt(0)`, `wordAt(1)` and so on.
    template <typename WordAt>
    static constexpr CellSet fromWords(WordAt wordAt) {
        CellSet set;
        for (int lane = 0; lane < laneCount; ++lane)
            set.lanes_[lane] = laneOf<Lane>(lane * laneWords, wordAt);
        return set;
    }

    static constexpr CellSet only(int index) { return bitsAt(index, 1); }
    static constexpr CellSet row(int y) { return bitsAt(y * Side, rowBits); }

    /// The columns from `first` up to, but not including, `last`.
    static constexpr CellSet columns(int first, int last) {
        const Word inOneRow = (Word{1} << last) - (Word{1} << first);
        return fromWords([inOneRow](int) { return inOneRow * (~Word{0} / rowBits); });
    }

    friend constexpr bool operator==(const CellSet& a, const CellSet& b) { return (a ^ b).none(); }

    friend constexpr CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
    friend constexpr CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
    friend constexpr CellSet operator^(CellSet a, const CellSet& b) { return a ^= b; }
    friend constexpr CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }

    constexpr CellSet& operator|=(const CellSet& other) {
        for (int lane = 0; lane < laneCount; ++lane)
            lanes_[lane] |= other.lanes_[lane];
        return *this;
    }
    constexpr CellSet& operator&=(const CellSet& other) {
        for (int lane = 0; lane < laneCount; ++lane)
            lanes_[lane] &= other.lanes_[lane];
        return *this;
    }
    constexpr CellSet& operator^=(const CellSet& other) {
        for (int lane = 0; lane < laneCount; ++lane)
            lanes_[lane] ^= other.lanes_[lane];
        return *this;
    }
    constexpr CellSet& operator-=(const CellSet& other) {
        for (int lane = 0; lane < laneCount; ++lane)
            lanes_[lane] &= ~other.lanes_[lane];
        return *this;
    }

    constexpr bool any() const {
        Lane all{};
        for (const Lane lane : lanes_)
            all |= lane;
        return (wordOf(all, 0) | wordOf(all, laneWords - 1)) != 0;
    }
    constexpr bool none() const { return !any(); }

    constexpr int count() const {
        Lane bytes{};
        for (const Lane lane : lanes_)
            bytes += bitsInEachByte(lane);
        int total = 0;
        for (int word = 0; word < laneWords; ++word)
            total += sumOfBytes(wordOf(bytes, word));
        return total;
    }

    /// As `count() >= least`, but quicker for a small number above 0.
    constexpr bool hasAtLeast(int least) const {
        if constexpr (wordCount > 1)
            return any() && count() >= least;
        CellSet rest = *this;
        while (--least > 0)
            rest.dropFirst();
        return rest.any();
    }

    constexpr bool has(int index) const { return (words()[wordWith(index)] >> bitOf(index)) & 1U; }
    constexpr void flipIf(int index, bool flip) { *this ^= bitsAt(index, Word{flip}); }

    /// This set if `keep` is true, or else the empty set, computed without a branch.
    constexpr CellSet keptIf(bool keep) const {
        return *this & fromWords([keep](int) { return Word{0} - keep; });
    }

    /// The first cell in reading order. The set must not be empty.
    constexpr int first() const {
        const Words all = words();
        int word = wordCount - 1;
        for (int earlier = wordCount - 2; earlier >= 0; --earlier)
            word = all[earlier] != 0 ? earlier : word;
        return word * wordBits + std::countr_zero(all[word]);
    }
    /// The last cell in reading order. The set must not be empty.
    constexpr int last() const {
        const Words all = words();
        int word = wordCount - 1;
        while (word > 0 && all[word] == 0)
            --word;
        return (word + 1) * wordBits - 1 - std::countl_zero(all[word]);
    }
    constexpr void dropFirst() {
        if constexpr (wordCount == 1)
            lanes_[0] &= lanes_[0] - 1;
        else
            *this -= only(first() % (Side * Side));
    }

    /// Every cell moved by (Dx, Dy). Those that leave the square are lost.
    template <int Dx, int Dy>
    constexpr CellSet moved() const {
        // No row straddles two words, so a move sideways carries nothing between them.
        constexpr int distance = Dy * Side + (wordCount == 1 ? Dx : 0);
        constexpr int bits = (distance % wordBits + wordBits) % wordBits;
        constexpr int wholeWords = (distance - bits) / wordBits;
        CellSet result;
        for (int lane = 0; lane < laneCount; ++lane) {
            const int word = lane * laneWords - wholeWords;
            Lane shifted = laneFrom(word) << bits;
            if constexpr (bits > 0)
                shifted |= laneFrom(word - 1) >> (wordBits - bits);
            if constexpr (wordCount > 1)
                shifted = shifted << std::max(Dx, 0) >> std::max(-Dx, 0);
            result.lanes_[lane] = shifted;
        }
        return result & columns(std::max(Dx, 0), Side + std::min(Dx, 0));
    }

    /// The cells whose neighbour at (Dx, Dy) is in this set.
    template <int Dx, int Dy>
    constexpr CellSet seenAt() const {
        return moved<-Dx, -Dy>();
    }

    /// The cells that share a side with one of this set.
    constexpr CellSet neighbours() const {
        return moved<-1, 0>() | moved<1, 0>() | moved<0, -1>() | moved<0, 1>();
    }

    /// This set with all the cells around it, corners too.
    constexpr CellSet grown() const {
        const CellSet wider = *this | moved<-1, 0>() | moved<1, 0>();
        return wider | wider.moved<0, -1>() | wider.moved<0, 1>();
    }

    /// The cells that have one of this set somewhere below them.
    constexpr CellSet everythingAbove() const {
        CellSet above = moved<0, -1>();
        above |= above.moved<0, -1>();
        above |= above.moved<0, -2>();
        above |= above.moved<0, -4>();
        if constexpr (Side > 8)
            above |= above.moved<0, -8>();
        return above;
    }

    /// As `everythingAbove()`, but follows a column upward only while its cells are in `through`.
    constexpr CellSet everythingAbove(const CellSet& through) const {
        CellSet above;
        for (CellSet next = moved<0, -1>() & through; next.any();
             next = next.moved<0, -1>() & through)
            above |= next;
        return above;
    }

    constexpr Words words() const { return std::bit_cast<Words>(lanes_); }

    /// Walks over the cells' indices in reading order.
    struct Iterator;
    struct End {};
    constexpr Iterator begin() const { return {*this}; }
    constexpr End end() const { return {}; }

private:
    using Lane = std::conditional_t<wordCount == 1, Word, WideLane>;
    static constexpr int laneWords = wordsIn<Lane>;
    static constexpr int laneCount = wordCount / laneWords;
    static constexpr Word rowBits = (Word{1} << Side) - 1;

    // Constant when the set is a single word, which lets the compiler keep it in a register.
    static constexpr int wordWith(int index) { return wordCount == 1 ? 0 : index / wordBits; }
    static constexpr int bitOf(int index) { return index & (wordBits - 1); }

    static constexpr CellSet bitsAt(int index, Word bits) {
        const auto inItsWord = [index](int word) { return Word{0} - (word == wordWith(index)); };
        return fromWords(inItsWord) & fromWords([=](int) { return bits << bitOf(index); });
    }

    /// The lane that begins at any word. Words outside the set are zero.
    constexpr Lane laneFrom(int first) const {
        return laneOf<Lane>(first, [this](int word) {
            return word >= 0 && word < wordCount
                       ? wordOf(lanes_[word / laneWords], word % laneWords)
                       : 0;
        });
    }

    std::array<Lane, laneCount> lanes_{};
};

template <int Side>
struct CellSet<Side>::Iterator {
    CellSet rest;

    constexpr int operator*() const { return rest.first(); }
    constexpr void operator++() { rest.dropFirst(); }
    constexpr bool operator==(End) const { return rest.none(); }
};

} // namespace serpentine::gems::engine
