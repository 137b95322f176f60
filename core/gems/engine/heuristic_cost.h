#pragma once

#include "core/gems/engine/position.h"
#include "core/gems/rules/design.h"

namespace serpentine::gems::engine {

/// How many points the bots count for one unit of progress towards the goal.
inline constexpr int goalStepValue = 60;

/// The bots' penalty, in points, for the obstacles left in a position. Obstacles that the goal does
/// not ask for can count too, but less, because they are in the way.
template <int Side>
int heuristicCost(const Position<Side>& position, CellSet<Side> open, const Goal& goal) {
    using Set = CellSet<Side>;
    constexpr int inTheWay = goalStepValue / 4;
    const auto weight = [&goal](Target target, int otherwise) {
        return goal.asksFor(target) ? goalStepValue : otherwise;
    };
    const auto cost = [](int each, Set cells) {
        return each > 0 && cells.any() ? each * cells.count() : 0;
    };
    const auto costOfHits = [&](int each, Set cells) {
        return cells.any() ? each * position.hitsLeft(cells) : 0;
    };

    int burden = cost(2 * weight(Target::Rocks, 0), position.rocks());
    if (!position.hasLaterPieces())
        return burden;
    burden += cost(weight(Target::Ice, 0), position.of(Layer::Ice)) +
              cost(weight(Target::Ice, 0), position.of(Layer::ThickIce)) +
              cost(weight(Target::Chains, inTheWay), position.of(Layer::Chain)) +
              cost(weight(Target::Moss, inTheWay), position.of(Kind::Moss)) +
              cost(3 * weight(Target::Treasure, 0), position.of(Kind::Treasure)) +
              cost(goalStepValue, position.of(Kind::TimeGem)) +
              costOfHits(weight(Target::Crates, inTheWay), position.of(Kind::Crate)) +
              costOfHits(2 * inTheWay, position.of(Kind::Earth));
    if (goal.asksFor(Target::Relics)) {
        for (const int relic : position.of(Kind::Relic)) {
            const Set cell = Set::only(relic);
            const int x = Set::cellAt(relic).x;
            const Set way = (open & Set::columns(x, x + 1)) - cell.everythingAbove();
            burden += cost(goalStepValue, way) + cost(goalStepValue, way & position.fixed());
        }
    }
    return burden;
}

} // namespace serpentine::gems::engine
