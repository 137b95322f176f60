#pragma once

#include "app/data/history/game_record.h"

#include <QList>

#include <optional>

namespace serpentine {

/// Selects games. A field that is not set matches every game.
struct GameFilter {
    std::optional<QString> game;
    std::optional<QString> mode;
    std::optional<QString> variant;
    std::optional<QString> player;
    std::optional<QDateTime> since;
    bool fairOnly = false;
    std::optional<GameOutcome> outcome;
    /// The game must be in one of these, as found by a search of their names. A table with the
    /// variant `wholeMode` stands for all of its mode's, which is much quicker than naming them.
    std::optional<QList<ScoreTable>> tables;

    static constexpr QLatin1StringView wholeMode{"*"};

    static GameFilter of(const ScoreTable& table) {
        return {.game = table.game, .mode = table.mode, .variant = table.variant};
    }

    /// The games that count for the table's records.
    static GameFilter fairIn(const ScoreTable& table, const std::optional<QString>& player = {}) {
        return {table.game, table.mode, table.variant, player, std::nullopt, true};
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

/// Who is best in one table. A game's Dailies count as one table.
struct Podium {
    TableSummary table;
    /// Each player's best game, the best first.
    QList<GameRecord> bests;
    /// The first of them is a record: it has beaten another score, be it the same player's.
    bool hasRecord = false;
};

/// How one player has done against one opponent, in the matches of one mode.
struct Standing {
    QString player;
    /// A player's name. If it is empty, they played the bots of `table`.
    QString opponent;
    ScoreTable table;
    qint64 won = 0;
    qint64 lost = 0;
    qint64 drawn = 0;

    bool operator==(const Standing&) const = default;
};

struct ScorePoint {
    qint64 timeMs = 0;
    qint64 score = 0;

    bool operator==(const ScorePoint&) const = default;
};

/// Scores over time, oldest first, thinned to what a chart can show.
struct ScoreTrend {
    struct Line {
        QString player;
        QList<ScorePoint> scores;
    };

    qint64 games = 0;
    /// The player with the most games first.
    QList<Line> lines;
    /// The games that beat every game before them.
    QList<ScorePoint> records;
};

/// How much of a mode has been played.
struct ModeTotal {
    ScoreTable mainTable; ///< The mode's table with the most games.
    qint64 games = 0;
    qint64 durationMs = 0;
};

/// A player's best game in one Daily.
struct DailyResult {
    ScoreTable table;
    QDate day;
    qint64 score = 0;
    std::optional<qint64> par; ///< As the player saw it: see `dailyTarget`.
    bool assisted = false;
    /// Some try at this Daily, with help or without, was made on its own day. That keeps a streak.
    bool onItsDay = true;

    /// The score divided by par, so 1 equals par. Nothing if there is no par.
    std::optional<double> shareOfPar() const {
        return par > 0 ? std::optional(static_cast<double>(score) / static_cast<double>(*par))
                       : std::nullopt;
    }
};

} // namespace serpentine
