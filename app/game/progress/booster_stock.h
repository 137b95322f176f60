#pragma once

#include "app/data/players/player.h"
#include "core/gems/rules/booster.h"

namespace serpentine {

/// The `journeyBoosters` that a player holds: those that stars and chapters have earned, less those
/// that were used. Only the uses are stored. Nobody holds any other booster.

int boostersLeft(const Player& player, gems::Booster booster);
/// The marks to award when the player uses one.
Marks spendingOf(const Player& player, gems::Booster booster);
/// How many more stars bring the player one more of a Journey booster.
int starsToNext(const Player& player, gems::Booster booster);

} // namespace serpentine
