#pragma once

#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// How much a bot likes each of the four steps for its own sake, by Direction.
using Leanings = std::array<int, allDirections.size()>;

/// What being one step nearer to an item is worth to a bot, in cells of territory. Leanings are in
/// the same unit.
inline constexpr int cellsPerStep = 24;

/// A rival's way of playing. It indulges its habit after each meal, until it is hungry again.
class Habit {
public:
    explicit Habit(Rival rival) : rival_(rival) {}

    /// For choosing between steps that are equally safe. Call it once a tick.
    Leanings leanings(const World& world, int snake, Strength strength);

private:
    Rival rival_;
    int fruit_ = 0;
    std::int64_t fedAt_ = 0;
};

} // namespace serpentine::snake
