#pragma once

#include "app/game/stage/status.h"
#include "resources/theme/theme.h"

#include <QCoreApplication>

namespace serpentine {

/// The three scores that earn bronze, silver and gold.
class Medals {
    Q_DECLARE_TR_FUNCTIONS(Medals)

public:
    explicit Medals(const QList<qint64>& targets) : targets_(targets) {}

    /// From 0 for none to 3 for gold.
    int rankOf(qint64 score) const;
    /// Such as "Silver medal!". Empty without one.
    QString praiseFor(qint64 score) const;
    /// What the next medal takes. Empty after gold.
    QString nextAfter(qint64 score) const;

    void setTheme(const Theme& theme);
    /// A goal for each medal. Their icons need `setTheme`.
    QList<Readout> goalsAt(qint64 score) const;
    /// The same once the game is over, when the medals that were missed have faded.
    QList<Readout> resultAt(qint64 score) const;

private:
    QList<qint64> targets_;
    QList<QPixmap> icons_;
};

} // namespace serpentine
