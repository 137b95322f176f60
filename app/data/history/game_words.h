#pragma once

#include "app/data/history/game_record.h"

#include <QCoreApplication>

namespace serpentine {

/// What a score table is called.
struct TableName {
    /// Such as "Snake · Classic · 24×16 · Slow".
    QString full() const;

    QString game;
    QString mode;
    /// The mode, or what says more: "Level 12", a board's title, "Daily of 11 March 2027".
    QString title;
    /// What else sets the table apart, the most telling first, such as "Slow" and "24×16".
    QStringList details;
    /// A sentence on why the table is ranked apart, if one is needed.
    QString note;
};

/// Stored games in the user's language, for the window and the command line alike.
class GameWords {
    Q_DECLARE_TR_FUNCTIONS(serpentine::GameWords)

public:
    static TableName nameOf(const ScoreTable& table, const QString& boardTitle = {});
    /// Whether the table's games are played against somebody, as in Versus and in a duel.
    static bool isMatch(const ScoreTable& table);
    /// Such as "Opal" or "2 hard bots"; empty if the table has no bots.
    static QString botsOf(const ScoreTable& table);
    /// Such as "Ben and 2 hard bots"; empty for a game that is no match.
    static QString opponentsIn(const GameRecord& game);
    /// Such as "Won" or "Lost to Ben"; empty if there was nothing to win.
    static QString outcomeOf(const GameRecord& game);
};

} // namespace serpentine
