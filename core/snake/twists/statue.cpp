#include "core/snake/twists/fair_play.h"
#include "core/snake/twists/twist.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

void petrify(Playfield& field, int snake, const PlacedItem& item) {
    if (item.item == Item::Fruit)
        withPartner(field, snake, [&field](int eater) {
            field.snake(eater).petrified = field.snakes()[eater].length();
        });
}

void leaveStone(Playfield& field) {
    for (int index = 0; index < std::ssize(field.snakes()); ++index) {
        Snake& snake = field.snake(index);
        if (!snake.alive || !snake.vacated || snake.petrified == 0)
            continue;
        snake.petrified = std::min(snake.petrified - 1, snake.length());
        if (const Spot spot = field.terrain().spotOf(snake.vacated->cell);
            mayJoinOthers(field, spot))
            field.layStone(spot, field.stoneTicks());
    }
}

} // namespace

/// The cells of a body that has eaten turn to stone one by one, as the tail leaves them.
const Twist twists::statue{.afterMeal = petrify, .afterMoves = leaveStone};

} // namespace serpentine::snake
