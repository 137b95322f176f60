#pragma once

#include "core/base/cell.h"

#include <array>
#include <bit>
#include <cstdint>

namespace serpentine::gems::engine {

/// A set of the cells of a Side x Side square, one bit each in reading order. CellSet<8> is a
/// single machine word.
template <int Side>
class CellSet {
public:
    static constexpr int wordBits = 64;
    static constexpr int wordCount = Side * Side / wordBits;

    static constexpr int indexOf(Cell cell) { return cell.y * Side + cell.x; }
    static constexpr Cell cellAt(int index) { return {index % Side, index / Side}; }

    static constexpr CellSet only(int index) {
        CellSet set;
        set.flipIf(index, true);
        return set;
    }

    static constexpr CellSet row(int y) {
        CellSet set;
        set.words_[wordOf(y * Side)] = rowBits << (y * Side % wordBits);
        return set;
    }

    /// The columns from `first` up to, but not including, `last`.
    static constexpr CellSet columns(int first, int last) {
        const std::uint64_t inOneRow = (std::uint64_t{1} << last) - (std::uint64_t{1} << first);
        CellSet set;
        set.words_.fill(inOneRow * (~std::uint64_t{0} / rowBits));
        return set;
    }

    friend constexpr bool operator==(const CellSet&, const CellSet&) = default;

    friend constexpr CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
    friend constexpr CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
    friend constexpr CellSet operator^(CellSet a, const CellSet& b) { return a ^= b; }
    friend constexpr CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }

    constexpr CellSet& operator|=(const CellSet& other) {
        for (int word = 0; word < wordCount; ++word)
            words_[word] |= other.words_[word];
        return *this;
    }
    constexpr CellSet& operator&=(const CellSet& other) {
        for (int word = 0; word < wordCount; ++word)
            words_[word] &= other.words_[word];
        return *this;
    }
    constexpr CellSet& operator^=(const CellSet& other) {
        for (int word = 0; word < wordCount; ++word)
            words_[word] ^= other.words_[word];
        return *this;
    }
    constexpr CellSet& operator-=(const CellSet& other) {
        for (int word = 0; word < wordCount; ++word)
            words_[word] &= ~other.words_[word];
        return *this;
    }

    constexpr bool any() const {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words_)
            all |= word;
        return all != 0;
    }
    constexpr bool none() const { return !any(); }

    constexpr int count() const {
        int total = 0;
        for (const std::uint64_t word : words_)
            total += bitsIn(word);
        return total;
    }

    constexpr bool has(int index) const { return (words_[wordOf(index)] >> bitOf(index)) & 1U; }
    constexpr void flipIf(int index, bool flip) {
        words_[wordOf(index)] ^= std::uint64_t{flip} << bitOf(index);
    }

    /// This set if `keep` is true, or else the empty set, computed without a branch.
    constexpr CellSet keptIf(bool keep) const {
        CellSet kept = *this;
        for (std::uint64_t& word : kept.words_)
            word &= std::uint64_t{0} - keep;
        return kept;
    }

    /// The first cell in reading order. The set must not be empty.
    constexpr int first() const {
        const int word = firstUsedWord();
        return word * wordBits + std::countr_zero(words_[word]);
    }
    /// The last cell in reading order. The set must not be empty.
    constexpr int last() const {
        int word = wordCount - 1;
        while (word > 0 && words_[word] == 0)
            --word;
        return (word + 1) * wordBits - 1 - std::countl_zero(words_[word]);
    }
    constexpr void dropFirst() {
        std::uint64_t& word = words_[firstUsedWord()];
        word &= word - 1;
    }

    /// Every cell moved by (Dx, Dy). Those that leave the square are lost.
    template <int Dx, int Dy>
    constexpr CellSet moved() const {
        constexpr int distance = Dy * Side + Dx;
        constexpr int bits = (distance % wordBits + wordBits) % wordBits;
        constexpr int wholeWords = (distance - bits) / wordBits;
        constexpr CellSet kept = columns(Dx > 0 ? Dx : 0, Dx < 0 ? Side + Dx : Side);
        CellSet result;
        for (int word = 0; word < wordCount; ++word) {
            result.words_[word] = wordOrZero(word - wholeWords) << bits;
            if constexpr (bits > 0)
                result.words_[word] |= wordOrZero(word - wholeWords - 1) >> (wordBits - bits);
        }
        return result & kept;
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

    constexpr const std::array<std::uint64_t, wordCount>& words() const { return words_; }

    /// Walks over the cells' indices in reading order.
    struct Iterator;
    struct End {};
    constexpr Iterator begin() const { return {*this}; }
    constexpr End end() const { return {}; }

private:
    static constexpr std::uint64_t rowBits = (std::uint64_t{1} << Side) - 1;

    // Constant when the set is a single word, which lets the compiler keep it in a register.
    static constexpr int wordOf(int index) { return wordCount == 1 ? 0 : index / wordBits; }
    static constexpr int bitOf(int index) { return index & (wordBits - 1); }

    // On the x86-64 baseline, std::popcount is a call into a shared library.
    static constexpr int bitsIn(std::uint64_t word) {
        constexpr std::uint64_t everyByte = 0x0101'0101'0101'0101;
        word -= (word >> 1) & (0x55 * everyByte);
        word = (word & (0x33 * everyByte)) + ((word >> 2) & (0x33 * everyByte));
        return static_cast<int>((((word + (word >> 4)) & (0x0f * everyByte)) * everyByte) >> 56);
    }

    constexpr std::uint64_t wordOrZero(int word) const {
        return word >= 0 && word < wordCount ? words_[word] : 0;
    }
    constexpr int firstUsedWord() const {
        int word = 0;
        while (word < wordCount - 1 && words_[word] == 0)
            ++word;
        return word;
    }

    std::array<std::uint64_t, wordCount> words_{};
};

template <int Side>
struct CellSet<Side>::Iterator {
    CellSet rest;

    constexpr int operator*() const { return rest.first(); }
    constexpr void operator++() { rest.dropFirst(); }
    constexpr bool operator==(End) const { return rest.none(); }
};

} // namespace serpentine::gems::engine
