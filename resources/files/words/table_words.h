#pragma once

#include "core/session/ranking.h"

#include <QCoreApplication>
#include <QStringList>

namespace serpentine {

/// The parts from which a score table's name, or a game's heading, is put together. A part that
/// does not apply is empty.
struct TableWords {
    Q_DECLARE_TR_FUNCTIONS(TableWords)

public:
    /// What this release cannot name, such as a mode of a later one, is given as it is stored.
    static TableWords of(const Ranking& ranking);
    /// The name of the mode in which any board can be played.
    static QString boardMode();
    /// A board's title in the user's language, or words that stand in for a missing one.
    static QString boardCalled(const QString& title);

    QString game;
    QString mode;
    /// What one of the mode's shipped boards is called, with %1 for its number.
    QString boardName;
    /// As "Puzzle 3" does, and "Board 3" does not.
    bool boardNameSaysMode = false;
    QString day;
    QString twists;      ///< Such as "Twin + Fog".
    QString shortTwists; ///< The same, or only their number if there are many.
    /// All else but the board, the most telling first. What is usual is left out.
    QStringList details;

    bool isMatch = false;
    int botCount = 0;
    QString bots;       ///< Such as "Olga" or "2 careful bots".
    QString kindOfBots; ///< Such as "Olga" or "Careful bots".
};

} // namespace serpentine
