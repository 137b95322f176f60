#pragma once

#include "app/players/belongings.h"
#include "app/players/roster.h"
#include "app/scores/score_store.h"

namespace serpentine {

struct BackedUp {
    qint64 games = 0;
    int players = 0;
    int boards = 0;
    int unfinished = 0;
    QStringList leftOut; ///< A sentence for each file that could not be read.
};

/// The changes that reach across the history, the roster and the files. It has a roster of its own,
/// so that it can work on any thread; the window's must be reloaded afterwards.
///
/// Games go first and the roster last. A change that is cut short therefore loses nothing: at
/// worst a person is listed twice, and it can be undone or made again.
class Household {
    Q_DECLARE_TR_FUNCTIONS(serpentine::Household)

public:
    Household(const UserFolders& folders, ScoreStore& store)
        : roster_(folders), belongings_(folders), store_(store) {}

    /// The new name must be free, or another spelling of the old one.
    StoreResult<> rename(const QString& from, const QString& to);
    StoreResult<> merge(const QString& from, const QString& into);
    /// With their games, progress and unfinished games.
    StoreResult<> remove(const QString& name);
    /// Deletes games and, if asked, the stars and badges of the filter's player or of all.
    StoreResult<qint64> reset(const GameFilter& filter, bool withProgress);
    StoreResult<Restored> undo(ScoreStore::Series series);

    StoreResult<BackedUp> backUp(const QString& path);
    /// Adds what is missing and overwrites nothing.
    StoreResult<Restored> restore(const QString& path);

private:
    using Renamings = ScoreStore::Renamings;

    Player require(const QString& name);
    void save(const QList<Player>& changed, const QString& removedId = {});
    void unpack(const Parcels& parcels, Restored& restored, Renamings renamings);
    /// Whoever here is the same person; null for a stranger.
    const Player* match(const Player& arrived) const;
    Player receive(const Player& arrived, Restored& restored);
    void split(const Parcels& parcels);

    Roster roster_;
    Belongings belongings_;
    ScoreStore& store_;
};

} // namespace serpentine
