#include "app/data/history/game_record.h"

namespace serpentine {

std::optional<Ranking> ScoreTable::ranking() const {
    return Ranking::fromKey(game.toStdString(), mode.toStdString(), variant.toStdString());
}

} // namespace serpentine
