#pragma once

#include "app/scores/game_record.h"

#include <QList>

#include <optional>

namespace serpentine {

/// Which games are meant. A part that is not set lets every game through.
struct GameFilter {
    std::optional<QString> game;
    std::optional<QString> mode;
    std::optional<QString> variant;
    std::optional<QString> player;
    std::optional<QDateTime> since;

    static GameFilter of(const ScoreTable& table) {
        return {.game = table.game, .mode = table.mode, .variant = table.variant};
    }

    bool operator==(const GameFilter&) const = default;
};

enum class SortKey { Date, Player, Table, Score, Duration };

struct GameOrder {
    SortKey key = SortKey::Date;
    bool descending = true;
};

/// The games that pass a filter, in order and counted, to be read a page at a time.
struct Listing {
    GameFilter filter;
    GameOrder order;
    qint64 count = 0;
};

/// A table that holds at least one game.
struct TableSummary {
    ScoreTable table;
    QString boardTitle;
    qint64 games = 0;
};

struct ScorePoint {
    qint64 timeMs = 0;
    qint64 score = 0;

    bool operator==(const ScorePoint&) const = default;
};

/// Scores over time, oldest first, thinned to what a chart can show.
struct ScoreTrend {
    qint64 games = 0;
    QList<ScorePoint> scores;
    /// The games that beat every game before them.
    QList<ScorePoint> records;
};

} // namespace serpentine
