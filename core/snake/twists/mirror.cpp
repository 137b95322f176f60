#include "core/snake/twists/twist.h"

namespace serpentine::snake {
namespace {

void addReflection(Playfield& field) {
    const Terrain& terrain = field.terrain();
    const int reflection = field.addSnake({terrain.cellOf(terrain.across(field.headOf(0))),
                                           opposite(field.snakes().front().heading)});
    field.snake(reflection).isReflection = true;
    field.snake(reflection).partner = 0;
    field.snake(0).partner = reflection;
}

} // namespace

/// The first snake has a reflection across the middle, which goes the opposite way at every step.
const Twist twists::mirror{.begin = addReflection};

} // namespace serpentine::snake
