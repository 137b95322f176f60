#pragma once

#include "app/data/history/streak.h"
#include "app/data/store.h"
#include "app/game/catalogue/game_info.h"

namespace serpentine {

/// One player's history in brief, for the home screen. The hashes are keyed by `keyOf`.
struct PlayerSummary {
    static QString keyOf(const QString& game, const QString& mode) { return game + u'/' + mode; }
    /// The table that each mode without a picker would be played in now.
    static QList<ScoreTable> currentTables(const QList<const GameInfo*>& games);
    static StoreResult<PlayerSummary> read(const Store& store, const QString& player,
                                           const QList<ScoreTable>& tables, QDate today);

    QHash<QString, qint64> games;
    QHash<QString, qint64> bests;
    QHash<QString, DailyResult> todays;
    Streak streak;
};

/// The stars of one mode's shipped boards.
struct StarCount {
    StarCount(const ModeInfo& mode, const Player& player);

    int won = 0;
    int possible = 0;
    /// The first board without a star or, if there is none, the first without all three; from 0.
    std::optional<int> next;
    QString nextPath;
};

} // namespace serpentine
