#pragma once

#include "app/data/history/game_record.h"

#include <QCoreApplication>

namespace serpentine {

/// One true sentence on how a player is coming on.
class Improvement {
    Q_DECLARE_TR_FUNCTIONS(serpentine::Improvement)

public:
    /// How many of the player's games it wants to see.
    static constexpr int gamesRead = 200;

    /// `latest` are the player's last games with none left out, the newest first.
    static QString in(const QList<GameRecord>& latest);

private:
    /// Each compares the later games of one kind with as many before them. Empty without a gain.
    static QString gainInScores(const QList<GameRecord>& games);
    static QString gainInWins(const QList<GameRecord>& games);
    /// What can be said of games that show no gain.
    static QString stateOf(const QList<GameRecord>& games);
};

} // namespace serpentine
