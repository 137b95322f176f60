#pragma once

#include "app/data/players/player.h"

/// The goal that each badge's marks must reach. The games define the badges' names and what counts
/// towards them; the goals are here so that the command line can count badges too.
namespace serpentine::badges {

QStringList ids();
/// 0 for an unknown badge.
int goalOf(const QString& id);
/// The best figure reached, or the number of different things collected, up to the goal.
int progressOf(const Player& player, const QString& id);
int countWonBy(const Player& player);

} // namespace serpentine::badges
