#include "core/snake/scout.h"

#include <algorithm>

namespace serpentine::snake {

Survey Scout::alone(const World& world, int snake, Spot first, int enough) {
    begin(world, snake, first);
    const int length = world.snakes()[snake].length();
    for (int done = 0; done < std::ssize(visits_); ++done) {
        // Beyond a narrow gate the tail is out of reach, but there may be space to turn round.
        // A corridor meets only the cell behind; open ground meets two more for each square.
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
    delay_ = world.itemAt(first) ? 1 : 0;
    enter(world, {first, 1});
    // Lying where the tail was is no proof of a way on from there.
    survey_.escapes = world.snakes()[snake].length() == 1;
}

void Scout::expand(const World& world, Visit from) {
    const Terrain& terrain = world.terrain();
    for (const Direction heading : allDirections) {
        const Spot spot = terrain.step(from.spot, heading);
        if (spot >= 0 && seen_[spot] != 0) {
            ++meetings_;
        } else if (spot >= 0 && world.vacantIn(spot) + delay_ <= from.steps + 1) {
            enter(world, {spot, from.steps + 1, from.byRival});
        } else if (spot == Terrain::anywhere && !from.byRival) {
            // A gamble: it leads somewhere, and may be the only way to the fruit.
            survey_.escapes = true;
            survey_.toItem = std::min(survey_.toItem, from.steps + terrain.room());
        }
    }
}

void Scout::enter(const World& world, Visit visit) {
    seen_[visit.spot] = 1;
    visits_.push_back(visit);
    if (visit.byRival) {
        ++survey_.rivalRoom;
        return;
    }
    ++survey_.room;
    survey_.escapes = survey_.escapes || world.occupant(visit.spot) == snake_;
    if (world.itemAt(visit.spot))
        survey_.toItem = std::min(survey_.toItem, visit.steps);
}

} // namespace serpentine::snake
