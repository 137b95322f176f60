#pragma once

#include "core/base/cell.h"
#include "core/base/random.h"

#include <chrono>
#include <optional>
#include <ranges>

namespace serpentine {

/// A quick hash of a game's state, equal on every machine. Unlike a Digest it may change between
/// releases, so it is never stored. A class takes part with a member `hashInto(StateHash&)`.
class StateHash {
public:
    template <typename... Values>
    void add(const Values&... values) {
        (addOne(values), ...);
    }

    std::uint64_t value() const { return hash_; }

private:
    template <typename T>
    void addOne(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            hash_ = Random::mixed(hash_ + 1) ^ static_cast<std::uint64_t>(value);
        } else if constexpr (std::ranges::sized_range<T>) {
            addOne(std::ranges::size(value));
            for (const auto& element : value)
                addOne(element);
        } else {
            value.hashInto(*this);
        }
    }

    template <typename T>
    void addOne(const std::optional<T>& value) {
        addOne(value.has_value());
        if (value)
            addOne(*value);
    }

    void addOne(Cell cell) { add(cell.x, cell.y); }
    void addOne(Random random) { addOne(random.next()); }
    template <typename Count, typename Period>
    void addOne(std::chrono::duration<Count, Period> time) {
        addOne(time.count());
    }

    std::uint64_t hash_ = 0;
};

} // namespace serpentine
