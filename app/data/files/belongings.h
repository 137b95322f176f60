#pragma once

#include "app/data/players/player.h"

#include <QCoreApplication>

namespace serpentine {

class Database;

/// What one player has, or has got back.
struct Belongings {
    Q_DECLARE_TR_FUNCTIONS(Belongings)

public:
    /// Everyone's, in alphabetical order.
    static QList<Belongings> in(Database& database);
    /// What those who have gained anything have now, and did not have before.
    static QList<Belongings> gainedIn(Database& database, const QList<Belongings>& before);

    /// Whole sentences on who has got what back. `games` also counts those that name no player.
    static QStringList tellReturn(const QList<Belongings>& gains, qint64 games);
    /// A sentence on what a backup holds.
    static QString tellBackup(const QList<Belongings>& all, qint64 games, int boards);

    Player player;
    bool isNewcomer = false;
    qint64 games = 0;
    int stars = 0;
    int badges = 0;
    int unfinished = 0;
};

} // namespace serpentine
