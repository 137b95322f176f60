#include "core/snake/twists/fair_play.h"
#include "core/snake/twists/twist.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

void curlUp(Playfield& field, int snake) {
    const auto isOpen = [&](Direction way) {
        return field.snakes()[snake].canHead(way) && way != field.snakes()[snake].heading &&
               freeRun(field, snake, way, 1) > 0;
    };
    if (field.snakes()[snake].isReflection || field.snakes()[snake].length() == 1 ||
        std::ranges::any_of(allDirections, isOpen))
        return;
    withPartner(field, snake, [&field](int curler) {
        field.dropTail(curler);
        ++field.snake(curler).growth;
    });
}

} // namespace

/// A snake stops instead of crashing. If it is boxed in, its tail retracts until a way opens.
const Twist twists::peaceful{.bump = curlUp};

} // namespace serpentine::snake
