#include "core/snake/bots/fog_view.h"

#include "core/snake/rules/fog.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

/// A body that leads into the dark is taken to go on for this many cells.
constexpr int unseenLength = 10;

/// Another snake, from its head on for as long as it is lit.
Snake glimpseOf(const Snake& snake, const Terrain& terrain, const std::vector<bool>& lit) {
    const auto dark = std::ranges::find_if(
        snake.body, [&](Segment part) { return !lit[terrain.spotOf(part.cell)]; });
    Snake glimpse{.score = snake.score, .fruit = snake.fruit};
    if (!snake.alive || dark == snake.body.begin()) {
        glimpse.body = {Segment{}};
        glimpse.alive = false;
        glimpse.awayTicks = 1; // Or it would leave morsels.
        return glimpse;
    }
    const bool isWhole = dark == snake.body.end();
    glimpse.body.assign(snake.body.begin(), dark);
    glimpse.heading = snake.body.front().heading;
    glimpse.growth = isWhole ? snake.growth : unseenLength;
    glimpse.petrified = isWhole ? snake.petrified : 0;
    glimpse.resting = snake.resting;
    return glimpse;
}

} // namespace

World FogView::of(const World& world, int snake) {
    const Playfield& truth = world.field();
    const Terrain& terrain = truth.terrain();
    const std::vector<bool> lit = litFor(truth, snake);
    memory_.look(truth, lit);
    Playfield field = memory_.recall(world, snake);

    for (const PlacedItem& item : truth.items())
        field.place(item);
    for (const Walker& walker : truth.machinery().walkers) {
        if (const Spot spot = terrain.spotOf(walker.patrol.cell); lit[spot]) {
            field.machinery().walkers.push_back(walker);
            field.setBar(spot, Bar::Patrol, true);
        }
    }
    for (int index = 0; const Snake& each : truth.snakes())
        field.laySnake(truth.ownerOf(index++) == snake ? each : glimpseOf(each, terrain, lit));
    // A stretch of body that is not seen to join a head is just in the way for a while.
    for (Spot spot = 0; spot < std::ssize(lit); ++spot)
        if (lit[spot] && truth.occupant(spot) != field.occupant(spot))
            field.layStone(spot, unseenLength);
    return world.imaginedOn(std::move(field));
}

} // namespace serpentine::snake
