#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace serpentine {

/// SplitMix64. The standard distributions differ between libraries; a replay must not.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    /// A generator unrelated to `Random(seed)` and to the seed's other streams.
    static constexpr Random stream(std::uint64_t seed, std::uint64_t number) {
        return Random(mixed(mixed(seed) + number + 1));
    }

    friend constexpr bool operator==(Random, Random) = default;

    constexpr std::uint64_t next() { return mixed(state_ += 0x9e3779b97f4a7c15); }

    /// From 0 to `count` - 1. The bias is `count` in 2^32, far below what a game can show.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

    template <typename Range>
    constexpr decltype(auto) pick(Range& range) {
        return std::begin(range)[below(static_cast<int>(std::size(range)))];
    }

    template <typename Range>
    constexpr void shuffle(Range& range) {
        for (int count = static_cast<int>(std::size(range)); count > 1; --count)
            std::swap(std::begin(range)[count - 1], std::begin(range)[below(count)]);
    }

    /// Spreads every bit of a value over the whole word.
    static constexpr std::uint64_t mixed(std::uint64_t value) {
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

private:
    std::uint64_t state_;
};

} // namespace serpentine
