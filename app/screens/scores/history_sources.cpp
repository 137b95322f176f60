#include "app/screens/scores/history_sources.h"

#include "app/game/progress/looks.h"
#include "resources/art/emblems.h"

namespace serpentine {

Picture HistorySources::faceOf(const QString& name) const {
    const Player* player = roster.find(name);
    return player ? avatarOf(*player) : paintPerson;
}

Picture HistorySources::botsFaceIn(const ScoreTable& table) const {
    const GameInfo* game = catalogue.find(table.game);
    const auto ranking = table.ranking();
    Picture face = game && game->botsFace && ranking ? game->botsFace(*ranking) : Picture();
    return face ? face : emblemOf(table);
}

Picture HistorySources::emblemOf(const ScoreTable& table) const {
    if (Picture own = catalogue.mode(table.game, table.mode).picture)
        return own;
    const GameInfo* game = catalogue.find(table.game);
    return game ? game->emblem : paintTrophy;
}

} // namespace serpentine
