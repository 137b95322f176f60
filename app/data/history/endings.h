#pragma once

#include "app/data/history/game_record.h"

#include <optional>

namespace serpentine {

class Session;

/// The modes, in either game, that are played against somebody. They hold no records.
const QStringList& matchModes();
bool isMatch(const ScoreTable& table);
/// The modes that bring a board of their own, which sets no goal, such as "gems/timed".
QStringList openEndedModes();

/// How a game went for the person in one seat.
struct Ending {
    struct Opponent {
        int seat = 0;
        QString name; ///< At the time of the game.
        /// Won, if the person finished ahead of this opponent. Played, if that is not known.
        GameOutcome result = GameOutcome::Played;
        bool isVisitor = false; ///< See `GameRecord::visitors`.
    };

    /// A match that was stopped has no outcomes. `names` has the people's names, by seat.
    static Ending of(const Session& session, int seat = 0, const QStringList& names = {});
    /// The session must be over. It is 0 in a game that is no match.
    static int seatOfBestPerson(const Session& session);
    /// Plays the game's recording. Nothing unless that verifies and reaches the end.
    static std::optional<Ending> replayed(const GameRecord& game);

    /// Sets the game's outcome, duration and opponents.
    void enterIn(GameRecord& game) const;

    GameOutcome outcome = GameOutcome::Played;
    qint64 durationMs = 0;
    /// The other people in a match.
    QList<Opponent> opponents;
    /// The result against the best of the bots, where other people played too.
    std::optional<GameOutcome> againstBots;
};

/// Fills in what the session says of a finished game, once for each seat with a named player. The
/// first seat is that of `whole.player`, and keeps its id.
QList<GameRecord> recordsBySeat(const GameRecord& whole, const Session& session,
                                const QStringList& partners);

/// The same for a match with other computers, for `ownSeats` alone. `names` are by seat.
QList<GameRecord> recordsOfOwnSeats(const GameRecord& whole, const Session& session,
                                    const QStringList& names, const QList<int>& ownSeats);

/// Whether the board of this recording sets a goal. Nothing if it cannot be read.
std::optional<bool> hasGoal(const QString& recording);

/// The outcome of a game that was stored without one, where its table and figures leave no doubt.
/// A win without stars is possible in release 1, so their absence proves nothing.
std::optional<GameOutcome> outcomeByFigures(const GameRecord& game);

} // namespace serpentine
