#include "core/snake/bots/habits.h"

#include "core/snake/bots/opponents.h"

#include <algorithm>
#include <utility>

namespace serpentine::snake {
namespace {

/// A rival leaves its habit for an item that is this near, unless another snake is as near.
constexpr int temptingGap = 3;
/// What one point of liking is worth: enough to outweigh hunger, or only to choose between ways
/// that are equally short.
constexpr int fullWeight = 6 * cellsPerStep;
constexpr int feedingWeight = cellsPerStep / 3;
/// Outweighs any liking.
constexpr int rammingPenalty = 4 * largestSide * fullWeight;

/// A step that a habit judges.
struct Step {
    const World& world;
    int snake = 0;
    Strength strength = Strength::Easy;
    Direction heading = Direction::Right;
    Cell to;
};

/// Thinks of nothing but the next item, even where another snake is nearer to it.
int hoard(const Step& step) {
    int nearest = 2 * largestSide;
    for (const PlacedItem& item : step.world.items())
        if (isEdible(item.item))
            nearest = std::min(nearest, step.world.terrain().gapBetween(step.to, item.cell));
    return -nearest;
}

/// The cell that a snake will want in a moment.
Cell ambushFor(const World& world, int prey) {
    constexpr int lead = 3;
    const Terrain& terrain = world.terrain();
    const Direction flight = world.snakes()[prey].body.front().heading;
    Spot ambush = world.field().headOf(prey);
    for (int ahead = 0; ahead < lead && terrain.step(ambush, flight) >= 0; ++ahead)
        ambush = terrain.step(ambush, flight);
    return terrain.cellOf(ambush);
}

/// Tries to lie across the nearest snake's way. A beginner could not dodge that, so on Easy it
/// follows a little way behind the head.
int hunt(const Step& step) {
    constexpr int trailingGap = 2;
    const auto prey = nearestOpponent(step.world, step.snake);
    if (!prey)
        return 0;
    const Terrain& terrain = step.world.terrain();
    if (step.strength > Strength::Easy)
        return -terrain.gapBetween(step.to, ambushFor(step.world, *prey));
    const Snake& snake = step.world.snakes()[*prey];
    const Cell behind = snake.body[std::min(trailingGap, snake.length() - 1)].cell;
    return -std::max(terrain.gapBetween(step.to, behind), trailingGap);
}

/// An edge that wraps counts as a wall, since it looks like one.
int hugWalls(const Step& step) {
    const Grid<Tile>& tiles = step.world.field().arena().tiles;
    int nearest = largestSide;
    for (const Direction way : allDirections) {
        int gap = 0;
        for (Cell cell = neighbour(step.to, way); tiles.contains(cell) && tiles[cell] != Tile::Wall;
             cell = neighbour(cell, way))
            ++gap;
        nearest = std::min(nearest, gap);
    }
    return -nearest;
}

int zigzag(const Step& step) {
    return step.heading == step.world.snakes()[step.snake].body.front().heading ? 0 : 1;
}

/// The middle is half as wide and half as high as the arena.
int guardTheMiddle(const Step& step) {
    const auto outside = [](int place, int side) {
        return std::max({side / 4 - place, place - (side - 1 - side / 4), 0});
    };
    const Size size = step.world.terrain().size();
    return -outside(step.to.x, size.width) - outside(step.to.y, size.height);
}

struct Style {
    Rival rival = Rival::Munch;
    int (*liking)(const Step& step) = nullptr;
    int patience = 0; ///< The ticks after a meal for which the habit outweighs hunger.
};

constexpr auto styles = std::to_array<Style>({{Rival::Munch, hoard, 0},
                                              {Rival::Fang, hunt, 32},
                                              {Rival::Ivy, hugWalls, 50},
                                              {Rival::Ziggy, zigzag, 50},
                                              {Rival::Duke, guardTheMiddle, 50}});
static_assert(table::isInOrder(styles, &Style::rival) && styles.size() == rivalNames.size());

/// Two wary snakes that both wanted one item could circle it for ever.
bool isTempted(const World& world, int snake) {
    const auto opponent = nearestOpponent(world, snake);
    return std::ranges::any_of(world.items(), [&](const PlacedItem& item) {
        const auto gapOf = [&](int which) {
            return world.terrain().gapBetween(world.snakes()[which].head(), item.cell);
        };
        return isEdible(item.item) && gapOf(snake) <= temptingGap &&
               (!opponent || gapOf(*opponent) > gapOf(snake));
    });
}

} // namespace

Leanings Habit::leanings(const World& world, int snake, Strength strength) {
    const int fruit = world.snakes()[snake].fruit;
    if (std::exchange(fruit_, fruit) != fruit || world.ticks() < fedAt_)
        fedAt_ = world.ticks();
    const Style& style = table::rowOf(styles, rival_);
    const bool feeds = world.ticks() - fedAt_ >= style.patience || isTempted(world, snake);
    Leanings leanings{};
    for (const Direction heading : allDirections) {
        const Spot spot = world.step(snake, heading);
        const Cell to = spot >= 0 ? world.terrain().cellOf(spot) : world.snakes()[snake].head();
        // Stronger bots mind other heads anyway, but nobody could avoid a careless one.
        const bool rams =
            strength == Strength::Easy && spot >= 0 && opponentCanEnter(world, snake, spot);
        leanings[static_cast<std::size_t>(heading)] =
            style.liking({world, snake, strength, heading, to}) *
                (feeds ? feedingWeight : fullWeight) -
            (rams ? rammingPenalty : 0);
    }
    return leanings;
}

} // namespace serpentine::snake
