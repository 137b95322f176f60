#pragma once

#include "core/base/hash.h"

#include <algorithm>
#include <cassert>
#include <concepts>
#include <initializer_list>
#include <string>

namespace serpentine {

/// A hash of numbers that is stable enough to store in files. It refuses enumerators, whose values
/// change when a new one is inserted: pass their `frozenCode` instead.
class Digest {
public:
    explicit Digest(std::string_view subject) : hash_(stableHash(subject)) {}

    template <std::integral... Numbers>
    void add(Numbers... numbers) {
        ((hash_ = stableHash(std::to_string(static_cast<std::uint64_t>(numbers)) + ' ', hash_)),
         ...);
    }

    /// Sixteen hexadecimal digits.
    std::string text() const {
        std::string digits;
        for (int shift = 60; shift >= 0; shift -= 4)
            digits += "0123456789abcdef"[(hash_ >> shift) & 0xfU];
        return digits;
    }

private:
    std::uint64_t hash_;
};

/// A stable code for an enumerator: its index in `order`, which may only be appended to.
template <typename Enum>
constexpr int frozenCode(Enum value, std::initializer_list<Enum> order) {
    const auto found = std::ranges::find(order, value);
    assert(found != order.end());
    return static_cast<int>(found - order.begin());
}

} // namespace serpentine
