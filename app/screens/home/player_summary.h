#pragma once

#include "app/data/history/streak.h"
#include "app/data/store.h"
#include "app/game/catalogue/game_info.h"

#include <QSet>

namespace serpentine {

/// One player's history in brief, for the home screen. The hashes are keyed by `keyOf`.
struct PlayerSummary {
    static QString keyOf(const QString& game, const QString& mode) { return game + u'/' + mode; }
    /// The table that each mode without a picker would be played in now.
    static QList<ScoreTable> currentTables(const QList<const GameInfo*>& games);
    static StoreResult<PlayerSummary> read(const Store& store, const QString& player,
                                           const QList<ScoreTable>& tables, QDate today);

    QHash<QString, qint64> bests;
    QSet<QString> todays; ///< The Dailies that have been finished today.
    Streak streak;
};

} // namespace serpentine
