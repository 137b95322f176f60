#pragma once

#include <cstdint>
#include <type_traits>

/// A lane is as many bits as one instruction acts on. Sets of cells are made of lanes.
namespace serpentine::gems::engine {

using Word = std::uint64_t;
inline constexpr int wordBits = 64;

#ifdef __GNUC__
/// Every 64-bit processor has such registers. Left to itself, a compiler keeps moving the words of
/// a large set in and out of them, which costs more than it saves.
using WideLane [[gnu::vector_size(2 * sizeof(Word))]] = Word;
#else
using WideLane = Word;
#endif

template <typename Lane>
inline constexpr int wordsIn = std::is_same_v<Lane, Word> ? 1 : 2;

/// The lane whose words are `wordAt(first)` and any that follow it.
template <typename Lane, typename WordAt>
constexpr Lane laneOf(int first, WordAt wordAt) {
    if constexpr (wordsIn<Lane> == 1)
        return wordAt(first);
    else
        return Lane{wordAt(first), wordAt(first + 1)};
}

template <typename Lane>
constexpr Word wordOf(Lane lane, int word) {
    if constexpr (wordsIn<Lane> == 1)
        return lane;
    else
        return lane[word];
}

/// Each byte becomes the number of its bits. On the x86-64 baseline, std::popcount is a call into a
/// shared library.
template <typename Lane>
constexpr Lane bitsInEachByte(Lane lane) {
    constexpr Word everyByte = 0x0101'0101'0101'0101;
    lane -= (lane >> 1) & (0x55 * everyByte);
    lane = (lane & (0x33 * everyByte)) + ((lane >> 2) & (0x33 * everyByte));
    return (lane + (lane >> 4)) & (0x0f * everyByte);
}

/// The sum must be below 256.
constexpr int sumOfBytes(Word word) {
    return static_cast<int>((word * 0x0101'0101'0101'0101) >> 56);
}

} // namespace serpentine::gems::engine
