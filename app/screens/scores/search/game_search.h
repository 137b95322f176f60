#pragma once

#include "app/data/history/listing.h"

namespace serpentine {

/// Turns what a player types into a filter. Every word must be in the name of a game's table, or
/// be part of its player's name. Letter case and accents make no difference.
class GameSearch {
public:
    GameSearch(const QList<TableSummary>& tables, QStringList players);

    /// It sets only `player` and `tables`.
    GameFilter filterFor(const QString& text) const;

private:
    struct Entry {
        ScoreTable table;
        QString words;
    };

    QList<ScoreTable> tablesWith(const QString& words) const;

    QList<Entry> tables_;
    QStringList players_;
};

} // namespace serpentine
