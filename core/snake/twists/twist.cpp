#include "core/snake/twists/twist.h"

namespace serpentine::snake {

std::vector<const Twist*> twistsOf(const Playfield& field) {
    const Arena& arena = field.arena();
    const auto has = [&arena](Variant variant) { return arena.variants.has(variant); };
    // Fog is not here: it changes what is seen, and nothing that happens.
    const auto wanted = std::to_array<std::pair<const Twist*, bool>>({
        {&twists::doors, !field.terrain().doors().empty()},
        {&twists::mirror, has(Variant::Mirror)},
        {&twists::patrols, !arena.patrols.empty()},
        {&twists::rivalry, field.rules().rivalry.mostMorsels > 0 && field.snakes().size() > 1},
        {&twists::winged, has(Variant::Winged)},
        {&twists::keys, has(Variant::Keys)},
        {&twists::twin, has(Variant::Twin)},
        {&twists::warp, has(Variant::Warp)}, // After the twists that change the fruit it copies.
        {&twists::poison, has(Variant::Poison)},
        {&twists::statue, has(Variant::Statue)},
        {&twists::rubble, has(Variant::Rubble)},
        {&twists::peaceful, has(Variant::Peaceful)},
    });
    std::vector<const Twist*> chosen;
    for (const auto& [twist, applies] : wanted)
        if (applies)
            chosen.push_back(twist);
    return chosen;
}

} // namespace serpentine::snake
