#pragma once

#include "app/history/table_names.h"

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
    static QString figures(const QMap<QString, qint64>& figures);
};

} // namespace serpentine
