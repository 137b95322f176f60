#include "resources/art/ambience/level_scenery.h"

#include <algorithm>
#include <array>

namespace serpentine {

Scenery sceneryAfter(const Scenery& first, int levelsClimbed) {
    using enum Landscape;
    // Warm and cool skies take turns, so that each change is plain to see.
    static constexpr auto tour = std::to_array<Scenery>({{Castle, {0x4f, 0x7c, 0xee}},
                                                         {Forest, {0x2f, 0x9a, 0x55}},
                                                         {Dunes, {0xe8, 0x88, 0x3c}},
                                                         {Peaks, {0x4f, 0xb4, 0xee}},
                                                         {Ruins, {0xe8, 0xae, 0x3c}},
                                                         {Marsh, {0x2f, 0xb8, 0xa0}},
                                                         {Sea, {0xe8, 0x50, 0x7c}},
                                                         {Cavern, {0x28, 0xb8, 0xd8}},
                                                         {Hills, {0x58, 0xb9, 0x47}},
                                                         {Works, {0xe8, 0x60, 0x3c}}});
    if (levelsClimbed == 0)
        return first;
    const auto climbed = static_cast<std::size_t>(levelsClimbed);
    const auto start = static_cast<std::size_t>(
        std::ranges::find(tour, first.landscape, &Scenery::landscape) - tour.begin());
    const std::size_t place = start + climbed;
    return {tour.at(place % tour.size()).landscape,
            tour.at((place + climbed / tour.size()) % tour.size()).tint};
}

} // namespace serpentine
