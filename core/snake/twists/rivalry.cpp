#include "core/snake/twists/fair_play.h"
#include "core/snake/twists/twist.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

/// About one for every two fruit that it had eaten, spread along the body.
void leaveMorsels(Playfield& field, const Snake& dead) {
    const int count = std::clamp((dead.length() - field.arena().startLength) / 2 + 1, 1,
                                 field.rules().rivalry.mostMorsels);
    for (int morsel = 0; morsel < count; ++morsel) {
        const Cell cell = dead.body[(2 * morsel + 1) * dead.length() / (2 * count)].cell;
        if (field.fertile().contains(field.terrain().spotOf(cell)))
            field.place({Item::Morsel, cell});
    }
}

/// At its own start or, if that is busy, at the next one that is not.
void bringBack(Playfield& field, int snake) {
    const std::vector<Start>& starts = field.arena().starts;
    for (std::size_t offset = 0; offset < starts.size(); ++offset) {
        const Start start = starts[(static_cast<std::size_t>(snake) + offset) % starts.size()];
        const Spot spot = field.terrain().spotOf(start.cell);
        if (!field.free().contains(spot) || isTooSudden(field, spot))
            continue;
        field.revive(snake, start);
        catchBreath(field, snake);
        return field.report({.type = Event::Type::CameBack, .snake = snake, .cell = start.cell});
    }
}

void tendTheDead(Playfield& field) {
    for (int index = 0; index < std::ssize(field.snakes()); ++index) {
        Snake& snake = field.snake(index);
        if (snake.alive)
            continue;
        if (snake.awayTicks++ == 0) {
            leaveMorsels(field, snake);
            // A crash costs the player a life, so it must cost an arena's rival something.
            if (snake.comesBack && field.arena().rivals > 0)
                snake.score /= 2;
        } else if (snake.comesBack && snake.awayTicks > field.rules().rivalry.comebackTicks) {
            bringBack(field, index);
        }
    }
}

} // namespace

/// Among rivals, the dead leave fruit behind, and some come back.
const Twist twists::rivalry{.afterMoves = tendTheDead};

} // namespace serpentine::snake
