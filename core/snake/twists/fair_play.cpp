#include "core/snake/twists/fair_play.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

bool leadsTo(const Terrain& terrain, Spot from, Spot to, int steps) {
    if (from == to || from < 0 || steps == 0)
        return from == to;
    return std::ranges::any_of(allDirections, [&](Direction way) {
        return leadsTo(terrain, terrain.step(from, way), to, steps - 1);
    });
}

/// Whether a spot will stay passable. Patrols are ignored, as they move on; a door may shut.
bool staysOpen(const Playfield& field, Spot spot) {
    const Terrain& terrain = field.terrain();
    const auto isClear = [&](Spot place) {
        return terrain.isOpen(place) && !isDoor(terrain.tileAt(place)) &&
               !field.has(place, Bar::Stone) && !field.has(place, Bar::Toadstool);
    };
    return spot >= 0 && isClear(spot) &&
           (!terrain.isMirrored() || (terrain.isReachable(spot) && isClear(terrain.across(spot))));
}

/// The eight cells round one, clockwise from above. Beyond a solid edge they are `blocked`.
std::array<Spot, 8> ringRound(const Playfield& field, Spot spot) {
    const Size size = field.terrain().size();
    const Cell centre = field.terrain().cellOf(spot);
    const auto spotAt = [&](Cell cell) {
        if (!size.contains(cell) && field.arena().edges == Edges::Solid)
            return Terrain::blocked;
        return size.indexOf(size.wrapped(cell));
    };
    std::array<Spot, 8> ring{};
    for (std::size_t place = 0; const Direction way : allDirections) {
        ring[place++] = spotAt(neighbour(centre, way));
        ring[place++] = spotAt(neighbour(neighbour(centre, way), turnedRight(way)));
    }
    return ring;
}

/// Free floor that no portal leads to or from, and no doorway.
bool isSpare(const Playfield& field, Spot spot) {
    const Terrain& terrain = field.terrain();
    const auto isWayIn = [&](Direction way) {
        const Spot next = terrain.step(spot, way);
        return terrain.portalAhead(terrain.cellOf(spot), way) ||
               (next >= 0 && traitsOf(terrain.tileAt(next)).works);
    };
    return field.fertile().contains(spot) && !terrain.isLanding(spot) &&
           !(terrain.isMirrored() && field.itemAt(terrain.across(spot))) &&
           std::ranges::none_of(allDirections, isWayIn);
}

int waysOutOf(const Playfield& field, Spot spot) {
    return static_cast<int>(std::ranges::count_if(allDirections, [&](Direction way) {
        return staysOpen(field, field.terrain().step(spot, way));
    }));
}

} // namespace

bool isWithinSteps(const Playfield& field, Spot spot, int steps) {
    const Terrain& terrain = field.terrain();
    return std::ranges::any_of(field.snakes(), [&](const Snake& snake) {
        return snake.alive && leadsTo(terrain, terrain.spotOf(snake.head()), spot, steps);
    });
}

bool isTooSudden(const Playfield& field, Spot spot) {
    const Terrain& terrain = field.terrain();
    const auto headsForIt = [&](const Snake& snake) {
        Spot ahead = snake.alive ? terrain.spotOf(snake.head()) : Terrain::blocked;
        for (int step = 0; step < field.rules().warning.ahead && ahead >= 0 && ahead != spot;
             ++step)
            ahead = terrain.step(ahead, snake.heading);
        return ahead == spot;
    };
    return std::ranges::any_of(field.snakes(), headsForIt) ||
           isWithinSteps(field, spot, field.rules().warning.around);
}

bool mayStandAlone(const Playfield& field, Spot spot) {
    return isSpare(field, spot) &&
           std::ranges::all_of(ringRound(field, spot),
                               [&field](Spot near) { return staysOpen(field, near); }) &&
           !isTooSudden(field, spot);
}

bool mayJoinOthers(const Playfield& field, Spot spot) {
    // Opposite a stone, a new stone blocks nothing that a snake and its reflection could use.
    if (field.terrain().isMirrored() && field.has(field.terrain().across(spot), Bar::Stone))
        return field.free().contains(spot);
    if (!isSpare(field, spot))
        return false;
    const std::array ring = ringRound(field, spot);
    int openArcs = 0;
    for (std::size_t place = 0; place < ring.size(); ++place) {
        if (!staysOpen(field, ring[place]))
            continue;
        openArcs += staysOpen(field, ring[(place + 1) % ring.size()]) ? 0 : 1;
        // Each open neighbour needs two exits besides the spot that is about to be blocked.
        if (place % 2 == 0 && waysOutOf(field, ring[place]) < 3)
            return false;
    }
    return openArcs <= 1 && !isTooSudden(field, spot);
}

int freeRun(const Playfield& field, int snake, Direction heading, int most) {
    withPartner(field, snake, [&](int runner) {
        const Direction way = runner == snake ? heading : opposite(heading);
        int run = 0;
        for (Spot spot = field.headOf(runner); run < most && spot != Terrain::anywhere; ++run) {
            spot = field.terrain().step(spot, way);
            if (spot == Terrain::blocked || (spot >= 0 && field.vacantIn(spot) > 0))
                break;
        }
        most = run;
    });
    return most;
}

void pauseAfterJump(Playfield& field, int snake) {
    const Rules::Warning warning = field.rules().warning;
    const Direction ahead = field.snakes()[snake].heading;
    const Direction best =
        std::ranges::max({ahead, turnedLeft(ahead), turnedRight(ahead)}, {},
                         [&](Direction way) { return freeRun(field, snake, way, warning.around); });
    withPartner(field, snake, [&](int rester) {
        field.snake(rester).heading = rester == snake ? best : opposite(best);
        field.snake(rester).resting = warning.rest;
    });
}

} // namespace serpentine::snake
