#include "core/snake/bots/habits.h"

#include "core/snake/bots/opponents.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

/// A habit outweighs hunger, so a rival drops it for a part of each spell in order to feed.
constexpr int spellTicks = 64;
/// Nobody passes up an item that is this near.
constexpr int temptingGap = 3;

/// A step that a habit judges.
struct Step {
    const World& world;
    int snake = 0;
    Direction heading = Direction::Right;
    Cell to;
};

int gapToItem(const World& world, Cell from) {
    int nearest = 2 * largestSide;
    for (const PlacedItem& item : world.items())
        if (isEdible(item.item))
            nearest = std::min(nearest, world.terrain().gapBetween(from, item.cell));
    return nearest;
}

/// Wants fruit more than ground, even where another snake is nearer to it.
int hoard(const Step& step) {
    return -gapToItem(step.world, step.to) * cellsPerStep / 2;
}

/// Makes for the cell that the nearest snake will want in a moment, to lie across its way.
int hunt(const Step& step) {
    constexpr int lead = 3;
    const Terrain& terrain = step.world.terrain();
    const auto prey = nearestOpponent(step.world, step.snake);
    if (!prey)
        return 0;
    Spot ambush = step.world.field().headOf(*prey);
    const Direction flight = step.world.snakes()[*prey].body.front().heading;
    for (int ahead = 0; ahead < lead && terrain.step(ambush, flight) >= 0; ++ahead)
        ambush = terrain.step(ambush, flight);
    // Even a careless hunter must not simply ram its prey, which nobody could avoid.
    const bool rams = opponentCanEnter(step.world, step.snake, terrain.spotOf(step.to));
    return -(terrain.gapBetween(step.to, terrain.cellOf(ambush)) + (rams ? 2 * lead : 0)) * 2 *
           cellsPerStep;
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
    return -nearest * 3 * cellsPerStep;
}

int zigzag(const Step& step) {
    const bool turns = step.heading != step.world.snakes()[step.snake].body.front().heading;
    return turns ? 3 * cellsPerStep : 0;
}

int guardTheMiddle(const Step& step) {
    const Size size = step.world.terrain().size();
    const Cell off = step.to - Cell{size.width / 2, size.height / 2};
    const int beat = std::min(size.width, size.height) / 4;
    return -std::max({std::abs(off.x), std::abs(off.y), beat}) * 3 * cellsPerStep;
}

struct Habit {
    Rival rival = Rival::Munch;
    int (*liking)(const Step& step) = nullptr;
    int feedingTicks = 0; ///< Of each spell.
};

constexpr auto habits = std::to_array<Habit>({{Rival::Munch, hoard},
                                              {Rival::Fang, hunt, 24},
                                              {Rival::Ivy, hugWalls, 16},
                                              {Rival::Ziggy, zigzag, 8},
                                              {Rival::Duke, guardTheMiddle, 16}});
static_assert(table::isInOrder(habits, &Habit::rival) && habits.size() == rivalNames.size());

} // namespace

Leanings leaningsOf(Rival rival, const World& world, int snake) {
    const Habit& habit = table::rowOf(habits, rival);
    const Cell head = world.snakes()[snake].head();
    Leanings leanings{};
    if (world.ticks() % spellTicks < habit.feedingTicks || gapToItem(world, head) <= temptingGap)
        return leanings;
    for (const Direction heading : allDirections) {
        const Spot to = world.step(snake, heading);
        leanings[static_cast<std::size_t>(heading)] =
            habit.liking({world, snake, heading, to >= 0 ? world.terrain().cellOf(to) : head});
    }
    return leanings;
}

} // namespace serpentine::snake
