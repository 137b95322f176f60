#pragma once

#include "app/data/history/game_record.h"

#include <QCoreApplication>

namespace serpentine {

/// The figures of a stored game in the player's language.
class GameText {
    Q_DECLARE_TR_FUNCTIONS(serpentine::GameText)

public:
    static QString player(const QString& name);
    /// A duel's has both sides' points.
    static QString score(const GameRecord& game);
    static int stars(const GameRecord& game);
    /// Such as "3 h 20 min".
    static QString timePlayed(qint64 milliseconds);
    static QString againstPar(qint64 score, qint64 par);
    /// Such as "21 moves", the most telling first.
    static QStringList figures(const GameRecord& game);
    /// The parts that are not empty, with dots between them.
    static QString joined(QStringList parts);
    /// All that a row shows, for a screen reader.
    static QString spoken(const GameRecord& game, const QDateTime& now);
};

} // namespace serpentine
