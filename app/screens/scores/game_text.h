#pragma once

#include "app/game/catalogue/table_names.h"

#include <QCoreApplication>

namespace serpentine {

/// The parts of a stored game in the player's language.
class GameText {
    Q_DECLARE_TR_FUNCTIONS(serpentine::GameText)

public:
    static QString title(const TableNames& names, const ScoreTable& table,
                         const QString& boardTitle);
    static QString player(const QString& name);
    static QString duration(qint64 milliseconds);
    /// Such as "3 h 20 min".
    static QString timePlayed(qint64 milliseconds);
    static QString againstPar(qint64 score, qint64 par);
    static QString details(const GameRecord& game);
};

} // namespace serpentine
