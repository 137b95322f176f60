#pragma once

#include "app/data/files/belongings.h"

#include <optional>

namespace serpentine {

/// The outcome of a restore, an undo or a recovery.
struct Restored {
    /// What came back, and for whom.
    QString inWords() const;
    /// `lost` as a sentence.
    QString lossInWords() const;

    qint64 games = 0; ///< The number of games added.
    /// Games that could not be read; nothing if there may be some, but the number is unknown.
    std::optional<qint64> lost = 0;
    /// A translated sentence or two for each damaged file.
    QStringList damage;
    int players = 0; ///< The number of players who are new or have gained something.
    int boards = 0;
    int unfinished = 0;
    bool settings = false;
    QList<Belongings> gains;
};

} // namespace serpentine
