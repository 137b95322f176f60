#include "core/snake/bot.h"

#include <algorithm>
#include <tuple>

namespace serpentine::snake {
namespace {

/// The largest pocket that Medium recognises as one.
constexpr int mediumSight = 40;
/// Bounds Hard's work on a large arena.
constexpr int territorySight = 1200;
/// Cells of territory that Hard gives for being one step nearer to an item.
constexpr int cellsPerStep = 24;
/// What it is worth to Hard, in cells, to be the first that can get to an item.
constexpr int claimCells = 200;
/// The territory below which Hard thinks of nothing else: this, and more for a long snake.
constexpr int leastElbowRoom = 40;
constexpr int mostElbowRoom = 150;
/// Easy goes straight on without looking on one tick in this many.
constexpr int easyLapse = 16;

int appetite(int stepsToItem) {
    return -std::min(stepsToItem, 2 * largestSide * largestSide) * cellsPerStep;
}

bool rivalCanEnter(const World& world, int snake, Spot spot) {
    const Terrain& terrain = world.terrain();
    for (int index = 0; const Snake& rival : world.snakes()) {
        if (index++ == snake || !rival.alive)
            continue;
        for (const Direction heading : allDirections)
            if (terrain.step(terrain.spotOf(rival.head()), heading) == spot)
                return true;
    }
    return false;
}

} // namespace

Direction Bot::choose(const World& world, int snake) {
    const Snake& self = world.snakes()[snake];
    const Spot head = world.terrain().spotOf(self.head());
    Random random =
        Random::stream(seed_, static_cast<std::uint64_t>(world.ticks() * mostSnakes + snake));
    if (strength_ == Strength::Easy && random.below(easyLapse) == 0)
        return self.heading;
    // Straight runs look purposeful; an occasional swerve breaks a loop that leads to no fruit.
    const bool swerves = random.below(8) == 0;

    Direction choice = self.heading;
    std::tuple<Merit, bool, int> best;
    for (const Direction heading : allDirections) {
        const Spot first = world.terrain().step(head, heading);
        if (!self.canHead(heading) || first == Terrain::blocked ||
            (first >= 0 && world.vacantIn(first) > 1))
            continue;
        const std::tuple rank{judge(world, snake, first), !swerves && heading == self.heading,
                              random.below(1024)};
        if (rank > best) {
            best = rank;
            choice = heading;
        }
    }
    return choice;
}

Bot::Merit Bot::judge(const World& world, int snake, Spot first) {
    // A random portal counts as safe, and as a long way round.
    if (first == Terrain::anywhere)
        return {Safety::Safe, appetite(world.terrain().room())};
    switch (strength_) {
    case Strength::Easy:
        return {Safety::Safe, appetite(scout_.alone(world, snake, first, 0).toItem)};
    case Strength::Medium: return judgeMedium(world, snake, first);
    case Strength::Hard: break;
    }
    return judgeHard(world, snake, first);
}

Bot::Merit Bot::judgeMedium(const World& world, int snake, Spot first) {
    const int needed = std::min(2 * world.snakes()[snake].length(), mediumSight);
    const Survey open = scout_.alone(world, snake, first, needed);
    if (open.room < needed)
        return {Safety::Doomed, open.room};
    if (rivalCanEnter(world, snake, first))
        return {Safety::HeadOn, open.room};
    return {Safety::Safe, appetite(open.toItem)};
}

Bot::Merit Bot::judgeHard(const World& world, int snake, Spot first) {
    const int length = world.snakes()[snake].length();
    const Survey open = scout_.alone(world, snake, first, 0);
    if (!open.escapes && open.room < length)
        return {Safety::Doomed, open.room};
    if (rivalCanEnter(world, snake, first))
        return {Safety::HeadOn, open.room};
    if (!open.escapes)
        return {Safety::Trapped, open.room};
    if (world.survivors() == 1)
        return {Safety::Safe, appetite(open.toItem)};

    const Survey own = scout_.contested(world, snake, first, territorySight);
    if (own.room < std::min(2 * length + leastElbowRoom, mostElbowRoom))
        return {Safety::Cramped, own.room};
    // An item that a rival will get first is worth drifting toward, and no more.
    const int hunger =
        own.toItem == Survey::never ? appetite(open.toItem) / 4 - claimCells : appetite(own.toItem);
    return {Safety::Safe, hunger + own.room - own.rivalRoom};
}

} // namespace serpentine::snake
