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

/// A snake waits at whatever is in its way. Boxed in, it draws in its tail until a way opens.
const Twist twists::peaceful{.bump = curlUp};

} // namespace serpentine::snake
