#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace serpentine::snake {

/// Who a bot is. Each has a habit of its own, at any strength.
enum class Rival : std::uint8_t {
    Munch, ///< Hoards fruit.
    Fang,  ///< Hunts other snakes.
    Ivy,   ///< Hugs the walls.
    Ziggy, ///< Zigzags.
    Duke,  ///< Guards the middle.
};

inline constexpr auto allRivals =
    std::to_array({Rival::Munch, Rival::Fang, Rival::Ivy, Rival::Ziggy, Rival::Duke});
inline constexpr auto rivalNames =
    std::to_array<std::string_view>({"munch", "fang", "ivy", "ziggy", "duke"});
static_assert(allRivals.size() == rivalNames.size());

/// The rivals of a game follow each other in this order, and after the last comes the first.
constexpr Rival rivalAfter(Rival first, int places) {
    return static_cast<Rival>((static_cast<int>(first) + places) % std::ssize(rivalNames));
}

} // namespace serpentine::snake
