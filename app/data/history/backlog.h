#pragma once

#include "app/data/history/game_record.h"
#include "app/data/players/player.h"
#include "app/data/store_error.h"

namespace serpentine {

class Store;

/// Games whose recordings have yet to be searched for badges and pars.
struct UncheckedGames {
    QMap<qint64, GameRecord> games; ///< By their numbers.
    /// Of those looked at, which may since have been deleted; 0 if there are none.
    qint64 firstNumber = 0;
    qint64 lastNumber = 0;
    qint64 waiting = 0; ///< About how many there are in all.
};

/// Stored games that background jobs have yet to look through, for badges or for stars.
class Backlog {
public:
    explicit Backlog(Store& store) : store_(store) {}

    StoreResult<UncheckedGames> uncheckedGames(int limit) const;
    /// Gives what `looked`, up to that number, has won. If any of them has been deleted meanwhile,
    /// nothing is given and they are all left for another look.
    StoreResult<> markChecked(const UncheckedGames& looked, qint64 lastNumber,
                              const QMap<QString, Marks>& won,
                              const QList<std::pair<ScoreTable, qint64>>& pars);

    /// A game whose stars a search has yet to settle, with its recording.
    StoreResult<std::optional<GameRecord>> nextUnrated() const;
    /// Gives the stars to the game and to whoever has it by now.
    StoreResult<> rate(const QUuid& game, int stars);

private:
    Store& store_;
};

} // namespace serpentine
