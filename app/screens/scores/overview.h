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
        /// The record of the most played table comes first.
        QList<Record> records;
        /// The latest results in that table, oldest first; for a Daily, as shares of par.
        QList<double> recent;

        /// Compares the later half of `recent` with the earlier: 0.1 means 10% better.
        std::optional<double> trend() const;
    };

    /// The totals of games and time include assisted games, whatever the filter says.
    static StoreResult<Overview> read(const Store& store, const GameFilter& filter);

    QList<Mode> modes;
    qint64 games = 0;
    qint64 durationMs = 0;
    /// How many of the records each player holds, the most first.
    QList<std::pair<QString, int>> holders;
};

} // namespace serpentine
