#pragma once

#include "app/data/store.h"

namespace serpentine {

/// The history in brief, for one player or for all.
struct Overview {
    /// The best game of one table, whoever played it, and that of the filter's player.
    struct Record {
        GameRecord holder;
        std::optional<GameRecord> own;
    };

    struct Mode {
        ModeTotal total;
        /// That of the table that is played most comes first.
        QList<Record> records;
        /// The latest results in that table, oldest first; for a Daily, as shares of par.
        QList<double> recent;

        /// How the later half of `recent` stands to the earlier: 0.1 is a tenth better.
        std::optional<double> trend() const;
    };

    /// Games and time count assisted games whatever the filter says.
    static StoreResult<Overview> read(const Store& store, const GameFilter& filter);

    QList<Mode> modes;
    qint64 games = 0;
    qint64 durationMs = 0;
    /// How many of the records each player holds, the most first.
    QList<std::pair<QString, int>> holders;
};

} // namespace serpentine
