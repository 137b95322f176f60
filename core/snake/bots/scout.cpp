#include "core/snake/bots/scout.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

constexpr int mostTimedPresses = 3;

} // namespace

Survey Scout::alone(const World& world, int snake, Spot first, int enough) {
    begin(world, snake, first);
    const int length = world.snakes()[snake].length();
    for (int done = 0; done < std::ssize(visits_); ++done) {
        // Beyond a narrow gate the tail is out of reach, but there may be space to turn round. In a
        // corridor the fill meets one seen cell per visit; on open ground it meets two more.
        survey_.escapes = survey_.escapes || meetings_ - done > 3 * length;
        if (survey_.escapes && survey_.room >= enough && survey_.toItem <= visits_[done].steps)
            break;
        expand(world, visits_[done]);
    }
    return survey_;
}

Survey Scout::contested(const World& world, int snake, Spot first, int most) {
    begin(world, snake, first);
    const Visit own = visits_.back();
    visits_.pop_back();
    for (int rival = 0; rival < std::ssize(world.snakes()); ++rival)
        if (rival != snake && world.snakes()[rival].alive)
            expand(world, {world.terrain().spotOf(world.snakes()[rival].head()), 0, true});
    visits_.push_back(own);
    for (int done = 0; done < std::ssize(visits_) && done < most; ++done)
        expand(world, visits_[done]);
    return survey_;
}

void Scout::begin(const World& world, int snake, Spot first) {
    for (const Visit& visit : visits_)
        seen_[visit.spot] = 0;
    visits_.clear();
    seen_.resize(world.terrain().size().area());
    survey_ = {};
    meetings_ = 0;
    snake_ = snake;
    const auto item = world.itemAt(first);
    delay_ = item && isEdible(*item) ? 1 : 0;
    hasDoors_ = !world.terrain().doors().empty();
    seeksExit_ = world.isExitOpen() && world.field().ownerOf(snake) == 0;
    const Visit here{.spot = world.field().headOf(snake),
                     .heldUntil = world.field().machinery().heldTicks};
    enter(world, onward(world, here, first));
    // Stepping onto the cell that the tail leaves does not prove that there is an escape.
    survey_.escapes = world.snakes()[snake].length() == 1;
}

void Scout::expand(const World& world, Visit from) {
    const Terrain& terrain = world.terrain();
    for (const Direction heading : allDirections) {
        const Spot spot = terrain.step(from.spot, heading);
        if (spot >= 0) {
            const Visit visit = onward(world, from, spot);
            if ((seen_[spot] & 1U << visit.presses) != 0)
                ++meetings_;
            else if (isOpenFor(world, visit))
                enter(world, visit);
        } else if (spot == Terrain::anywhere && !from.byOpponent) {
            // A random portal is a gamble, but it may be the only way to the fruit.
            survey_.escapes = true;
            survey_.toItem = std::min(survey_.toItem, from.steps + terrain.room());
        }
    }
}

Scout::Visit Scout::onward(const World& world, Visit from, Spot to) const {
    Visit visit{to, from.steps + 1, from.byOpponent, from.presses, from.heldUntil};
    if (!hasDoors_ || from.byOpponent || world.terrain().tileAt(to) != Tile::Switch ||
        world.terrain().tileAt(from.spot) == Tile::Switch)
        return visit;
    const int held = world.field().arena().doorSteps;
    visit.presses = held > 0 ? std::min(from.presses + 1, mostTimedPresses) : 1 - from.presses;
    visit.heldUntil = visit.steps + held;
    return visit;
}

bool Scout::isOpenFor(const World& world, Visit visit) const {
    if (!hasDoors_ || visit.byOpponent || !isDoor(world.terrain().tileAt(visit.spot)))
        return world.vacantIn(visit.spot) + delay_ <= visit.steps;
    const Playfield& field = world.field();
    const bool switched = field.arena().doorSteps > 0
                              ? visit.steps <= visit.heldUntil
                              : field.machinery().switched != (visit.presses == 1);
    return switched == (world.terrain().tileAt(visit.spot) == Tile::Door) &&
           (field.has(visit.spot, Bar::Door) || world.vacantIn(visit.spot) + delay_ <= visit.steps);
}

void Scout::enter(const World& world, Visit visit) {
    const bool isNew = seen_[visit.spot] == 0;
    seen_[visit.spot] |= 1U << visit.presses;
    visits_.push_back(visit);
    if (!isNew)
        return;
    if (visit.byOpponent) {
        ++survey_.opponentRoom;
        return;
    }
    ++survey_.room;
    survey_.escapes = survey_.escapes || world.occupant(visit.spot) == snake_;
    if (isPrize(world, visit.spot)) {
        survey_.toItem = std::min(survey_.toItem, visit.steps);
        survey_.escapes = survey_.escapes || seeksExit_;
    }
}

bool Scout::isPrize(const World& world, Spot spot) const {
    if (seeksExit_)
        return world.terrain().tileAt(spot) == Tile::Exit;
    const auto item = world.itemAt(spot);
    return item && isEdible(*item) && world.occupant(spot) == World::nobody;
}

} // namespace serpentine::snake
