#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace serpentine {

/// The kind of country that lies behind a board. It changes nothing in play.
enum class Landscape : std::uint8_t {
    Hills,
    Peaks,
    Sea,
    Castle,
    Ruins,
    Forest,
    Works,
    Cavern,
    Dunes,
    Marsh
};

/// The words that files use, in the order of Landscape.
inline constexpr auto landscapeNames =
    std::to_array<std::string_view>({"valley", "glacier", "harbour", "keep", "ruins", "wildwood",
                                     "foundry", "deep", "desert", "marsh"});

} // namespace serpentine
