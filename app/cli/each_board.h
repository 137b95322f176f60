#pragma once

#include "app/cli/invocation.h"
#include "resources/files/board_file.h"

#include <QJsonObject>

namespace serpentine::cli {

/// One board that a command works on: a file's own, or one of a pack.
struct Subject {
    const Invocation& call;
    QString path;
    const AnyBoard& board;
    QStringList notes; ///< What an import had to change.
    int place = 0;     ///< Its position in its pack, from 1; 0 if it is not in a pack.

    /// The path and, for a board in a pack, its position and title, for use in messages.
    QString name() const;
    /// Prints a result, adding which board it is about. A board in a pack gets only one line.
    void report(QJsonObject facts, const QString& summary, const QStringList& remarks = {}) const;
};

/// Does the work for each board of each operand, in order.
Status forEachBoard(const Invocation& call, Status (*work)(const Subject&));

} // namespace serpentine::cli
