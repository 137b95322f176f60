#pragma once

#include "app/data/history/game_record.h"
#include "app/data/players/player.h"
#include "app/data/store_error.h"

namespace serpentine {

class Store;

/// Games whose recordings have yet to be searched for badges and pars.
struct UncheckedGames {
    QMap<qint64, GameRecord> games; ///< By their numbers.
    /// The range of numbers read, which may include deleted games; 0 if no game is unchecked.
    qint64 firstNumber = 0;
    qint64 lastNumber = 0;
    qint64 waiting = 0; ///< About how many there are in all.
};

/// Stored games that background jobs have yet to look through, for badges or for stars.
class Backlog {
public:
    explicit Backlog(Store& store) : store_(store) {}

    StoreResult<UncheckedGames> uncheckedGames(int limit) const;
    /// Marks games up to `lastNumber` as checked, and stores the marks and pars found. If a game in
    /// `looked` has been deleted meanwhile, it does nothing, so all are checked again.
    StoreResult<> markChecked(const UncheckedGames& looked, qint64 lastNumber,
                              const QMap<QString, Marks>& won,
                              const QList<std::pair<ScoreTable, qint64>>& pars);

    /// A game whose stars a search has yet to settle, with its recording.
    StoreResult<std::optional<GameRecord>> nextUnrated() const;
    /// Stores the stars in the game, and awards them to the player who now owns it.
    StoreResult<> rate(const QUuid& game, int stars);

private:
    Store& store_;
};

} // namespace serpentine
