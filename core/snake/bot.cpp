#include "core/snake/bot.h"

#include <algorithm>
#include <tuple>

namespace serpentine::snake {
namespace {

/// The largest pocket that Medium recognises as one.
constexpr int mediumSight = 24;
/// Bounds Hard's work on a large arena.
constexpr int territorySight = 1200;
/// Cells of territory that Hard gives for being one step nearer to an item.
constexpr int cellsPerStep = 24;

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
    // Straight runs look purposeful; an occasional swerve breaks a loop that leads to no fruit.
    const bool swerves = random.below(8) == 0;

    Direction choice = self.heading;
    std::tuple<Merit, bool, int> best{{-1, 0}, false, 0};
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
        return {std::numeric_limits<int>::max(), -world.terrain().room() * cellsPerStep};
    if (strength_ == Strength::Hard)
        return judgeHard(world, snake, first);
    const int needed =
        strength_ == Strength::Easy ? 0 : std::min(world.snakes()[snake].length(), mediumSight);
    const Survey survey = scout_.alone(world, snake, first, needed);
    Merit merit{std::numeric_limits<int>::max(), -std::min(survey.toItem, 1 << 20) * cellsPerStep};
    if (survey.room < needed)
        merit.safety = survey.room;
    else if (strength_ == Strength::Medium && rivalCanEnter(world, snake, first))
        merit.safety = mediumSight;
    return merit;
}

Bot::Merit Bot::judgeHard(const World& world, int snake, Spot first) {
    const int length = world.snakes()[snake].length();
    const Survey open = scout_.alone(world, snake, first, 0);
    Merit merit{std::numeric_limits<int>::max(), -std::min(open.toItem, 1 << 20) * cellsPerStep};
    if (!open.escapes)
        return {std::min(open.room, 1 << 16), 0};
    if (world.survivors() == 1)
        return merit;

    const Survey own = scout_.contested(world, snake, first, territorySight);
    merit.promise += own.room - own.rivalRoom;
    if (rivalCanEnter(world, snake, first))
        merit.safety = 8;
    else if (own.room < std::min(2 * length + 8, 80))
        merit.safety = (1 << 16) + own.room + (own.escapes ? 80 : 0);
    return merit;
}

} // namespace serpentine::snake
