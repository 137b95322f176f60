#include "core/snake/rules/world.h"

#include <algorithm>

namespace serpentine::snake {

bool World::isOutOfSteps() const {
    const int limit = field_.arena().stepLimit;
    return !won_ && limit > 0 && ticks() >= limit;
}

bool World::isExitOpen() const {
    return field_.arena().aim == Aim::Exit && hasMetFruitGoal();
}

bool World::hasMetFruitGoal() const {
    const Arena& arena = field_.arena();
    return (arena.rivals > 0 ? snakes().front().fruit : fruitEaten_) >= arena.fruitGoal;
}

bool World::hasMetAim() const {
    const Arena& arena = field_.arena();
    if (!arena.hasGoal() || !hasMetFruitGoal())
        return false;
    const Snake& player = snakes().front();
    const bool lasted = player.alive && ticks() >= arena.stepLimit;
    const auto trails = [&player](const Snake& other) {
        return other.isReflection || other.score < player.score;
    };
    const auto isAtExit = [&](int snake) {
        return terrain().tileAt(field_.headOf(snake)) == Tile::Exit;
    };
    switch (arena.aim) {
    case Aim::Fruit: break;
    case Aim::Survive: return lasted;
    case Aim::Outscore: return lasted && std::all_of(snakes().begin() + 1, snakes().end(), trails);
    case Aim::Exit: return player.alive && (isAtExit(0) || isAtExit(player.partner.value_or(0)));
    }
    return true;
}

bool World::isFull() const {
    if (field_.free().count() == 0 && items().empty())
        return true;
    if (!field_.arena().variants.has(Variant::Peaceful))
        return false;
    // A Peaceful snake can curl up and so could eat for ever; count its pending growth too.
    int coiled = 0;
    for (const Snake& snake : snakes())
        coiled += snake.growth;
    return coiled >= field_.free().count() + std::ssize(items());
}

} // namespace serpentine::snake
