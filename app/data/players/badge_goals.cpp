#include "app/data/players/badge_goals.h"

#include <algorithm>

namespace serpentine::badges {
namespace {

const QMap<QString, int>& goals() {
    static const QMap<QString, int> table{
        {"gems-modes", 9},
        {"gems-journey", 18},
        {"gems-journey-end", 72},
        {"gems-cascade", 7},
        {"gems-sweep", 50},
        {"gems-prisms", 3},
        {"gems-combos", 3},
        {"gems-timed", 10'000},
        {"gems-classic", 10},
        {"gems-rush", 4},
        {"gems-quarry", 10},
        {"gems-puzzles", 20},
        {"gems-foresight", 6},
        {"gems-challenges", 5},
        {"gems-ladder", 8},
        {"gems-design", 1},
        {"gems-puzzle-design", 4},
        {"snake-modes", 5},
        {"snake-long", 40},
        {"snake-longer", 120},
        {"snake-fast", 30},
        {"snake-variants", 10},
        {"snake-mix", 15},
        {"snake-campaign", 12},
        {"snake-campaign-end", 48},
        {"snake-flawless", 10},
        {"snake-cunning", 1},
        {"snake-expert", 1},
        {"snake-friends", 1},
        {"snake-design", 1},
        {"par", 5},
        {"week", 7},
        {"month", 30},
        {"guest", 1},
    };
    return table;
}

} // namespace

QStringList ids() {
    return goals().keys();
}

int goalOf(const QString& id) {
    return goals().value(id);
}

int progressOf(const Player& player, const QString& id) {
    const QString key = "badges/" + id;
    return static_cast<int>(std::min<qint64>(
        goalOf(id), std::max<qint64>(player.marks.value(key), player.marksIn(key).size())));
}

int countWonBy(const Player& player) {
    return static_cast<int>(std::ranges::count_if(
        ids(), [&player](const QString& id) { return progressOf(player, id) == goalOf(id); }));
}

} // namespace serpentine::badges
