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
    int place = 0;     ///< In its pack, from 1; or 0.

    /// For messages.
    QString name() const;
    /// Adds the keys and the name that say which board it is. A pack's board gets one line.
    void report(QJsonObject facts, const QString& summary, const QStringList& remarks = {}) const;
};

/// Does the work for each board of each operand, in order.
Status forEachBoard(const Invocation& call, Status (*work)(const Subject&));

} // namespace serpentine::cli
