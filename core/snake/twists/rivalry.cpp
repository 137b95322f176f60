#include "core/snake/twists/fair_play.h"
#include "core/snake/twists/twist.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

/// Drops about one morsel for every two fruit that the snake had eaten, spread along its body.
void leaveMorsels(Playfield& field, const Snake& dead) {
    const int count = std::clamp((dead.length() - field.arena().startLength) / 2 + 1, 1,
                                 field.rules().rivalry.mostMorsels);
    for (int morsel = 0; morsel < count; ++morsel) {
        const Cell cell = dead.body[(2 * morsel + 1) * dead.length() / (2 * count)].cell;
        if (field.fertile().contains(field.terrain().spotOf(cell)))
            field.place({Item::Morsel, cell});
    }
}

/// Where to respawn: the snake's own start or the next safe one, or else a random safe cell, since
/// rubble may have buried all the starts.
std::optional<Start> placeToComeBack(Playfield& field, int snake) {
    std::vector<Start> places = field.arena().starts;
    std::ranges::rotate(places, places.begin() + snake);
    const auto isSafe = [&field](Start place) {
        const Spot spot = field.terrain().spotOf(place.cell);
        return field.free().contains(spot) && !isTooSudden(field, spot);
    };
    if (const auto start = std::ranges::find_if(places, isSafe); start != places.end())
        return *start;
    if (field.fertile().count() == 0)
        return std::nullopt;
    const Start anywhere{field.terrain().cellOf(field.drawFrom(field.fertile()))};
    return isSafe(anywhere) ? std::optional(anywhere) : std::nullopt;
}

void bringBack(Playfield& field, int snake) {
    const auto start = placeToComeBack(field, snake);
    if (!start)
        return;
    field.revive(snake, *start);
    pauseAfterJump(field, snake);
    field.report({.type = Event::Type::CameBack, .snake = snake, .cell = start->cell});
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

/// With several snakes in play, dead snakes leave morsels behind, and some respawn.
const Twist twists::rivalry{.afterMoves = tendTheDead};

} // namespace serpentine::snake
