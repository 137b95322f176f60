#include "core/snake/twists/twist.h"

namespace serpentine::snake {
namespace {

void postPatrols(Playfield& field) {
    for (const Patrol patrol : field.arena().patrols) {
        const Spot spot = field.terrain().spotOf(patrol.cell);
        if (!field.terrain().isOpen(spot) || field.vacantIn(spot) > 0)
            continue;
        field.machinery().walkers.push_back({patrol});
        field.setBar(spot, Bar::Patrol, true);
    }
}

void walk(Playfield& field, Walker& walker) {
    const Terrain& terrain = field.terrain();
    Patrol& patrol = walker.patrol;
    const Spot from = terrain.spotOf(patrol.cell);
    const auto isOpen = [&](Direction way) {
        const Spot to = terrain.step(from, way);
        return to >= 0 && !terrain.portalAhead(patrol.cell, way) && !field.isBarred(to) &&
               field.occupant(to) == Playfield::nobody;
    };
    if (!isOpen(patrol.heading) && isOpen(opposite(patrol.heading)))
        patrol.heading = opposite(patrol.heading);
    walker.moved = isOpen(patrol.heading);
    if (!walker.moved)
        return;
    const Spot to = terrain.step(from, patrol.heading);
    field.setBar(from, Bar::Patrol, false);
    field.setBar(to, Bar::Patrol, true);
    patrol.cell = terrain.cellOf(to);
}

void movePatrols(Playfield& field) {
    if (field.ticks() % field.rules().motion.patrolTicks == 0)
        for (Walker& walker : field.machinery().walkers)
            walk(field, walker);
}

} // namespace

/// A patrol turns back at anything but an item. It kills the head that runs into it.
const Twist twists::patrols{.begin = postPatrols, .afterMoves = movePatrols};

} // namespace serpentine::snake
