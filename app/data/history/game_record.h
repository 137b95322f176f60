#pragma once

#include "core/session/ranking.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>
#include <QUuid>

namespace serpentine {

/// The games that are ranked against each other.
struct ScoreTable {
    QString game;
    QString mode;
    /// Whatever else must be equal for a fair comparison: a level, a date, a board's hash.
    QString variant;

    /// Nothing if `variant` cannot be read.
    std::optional<Ranking> ranking() const;

    bool operator==(const ScoreTable&) const = default;
};

/// How a game ended for its player. The values are stored.
enum class GameOutcome : std::uint8_t {
    Played, ///< There was nothing to win.
    Won,
    Lost,
    Drawn,
};

/// One finished game.
struct GameRecord {
    /// A game that is added twice with the same id is stored once.
    QUuid id;
    ScoreTable table;
    QString boardTitle;
    QString player;
    qint64 score = 0;
    QDateTime playedAt;    ///< When it ended.
    qint64 durationMs = 0; ///< Without the time for which only bots played.
    /// By key: moves, cascade, hints, undos, level, stars, length, fruit, lives, rounds, seat.
    QMap<QString, qint64> figures;
    /// The text of a .replay file. Lists of games leave it out: see GameLog::recording().
    QString recording;
    /// The store also sets it where the recording shows help: see `assistance.h`.
    bool assisted = false;
    /// In the player's time zone at that moment, so the date is their local date. Releases 1 and 2
    /// did not store it.
    QDateTime startedAt;
    GameOutcome outcome = GameOutcome::Played;
    /// The other people in a match, by seat, under the names that they have now. A guest's name is
    /// empty. Bots are named by the table.
    QStringList opponents;
    /// The places in `opponents` of those who played from another computer. They are no players
    /// here, whatever they are called.
    QList<qsizetype> visitors;

    bool operator==(const GameRecord&) const = default;
};

} // namespace serpentine
