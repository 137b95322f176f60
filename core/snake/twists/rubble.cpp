#include "core/snake/twists/fair_play.h"
#include "core/snake/twists/twist.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

void dropRubble(Playfield& field) {
    constexpr int attempts = 24;
    const auto isFruitEaten = [](const Event& event) {
        return event.type == Event::Type::Ate && event.item == Item::Fruit;
    };
    auto owed = std::ranges::count_if(field.events(), isFruitEaten);
    for (int attempt = 0; attempt < attempts && owed > 0 && field.fertile().count() > 0;
         ++attempt) {
        if (const Spot spot = field.drawFrom(field.fertile()); mayStandAlone(field, spot)) {
            field.layRubble(spot);
            --owed;
        }
    }
}

} // namespace

/// Each fruit eaten drops a permanent stone somewhere, as long as there is open ground for it.
const Twist twists::rubble{.afterMoves = dropRubble};

} // namespace serpentine::snake
