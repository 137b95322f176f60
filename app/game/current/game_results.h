#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/game/current/unfinished_games.h"
#include "app/game/progress/badge_tracker.h"
#include "app/game/progress/gains.h"
#include "app/platform/seed_source.h"

namespace serpentine {

/// Turns a finished game into rows in the history, stars, badges, and the text of its card.
class GameResults {
    Q_DECLARE_TR_FUNCTIONS(serpentine::GameResults)

public:
    struct Result {
        std::optional<ScoreTable> table; ///< Nothing for a game that is not ranked.
        QUuid row;
        Gains gains;
    };

    GameResults(Roster& roster, SeedSource& seeds, const Catalogue& catalogue,
                const BadgeTracker& badges);

    static std::optional<ScoreTable> tableOf(const Session& session);

    /// Replaces the unfinished game with its history rows, stars and badges, in one transaction.
    Result enter(const GameMeta& meta, const Session& session, const Conclusion& conclusion);
    /// Stores a match with other computers, finished or not, for each of `ownSeats` that has a
    /// player. The recording must have their names as they are here. It replaces a shorter account
    /// with the same id.
    Result enterMatch(const GameMeta& meta, const Session& session, const Recording& recording,
                      const QList<int>& ownSeats);
    /// Whether the history has this game already, with whatever ending.
    bool isStored(const GameMeta& meta) const { return roster_.saves().isFinished(meta.id); }
    /// The score to beat in a mode without stars.
    std::optional<qint64> recordFor(const Session& session) const;
    CardText cardFor(const Result& result, const Session& session,
                     const Conclusion& conclusion) const;
    /// Returns a setup for the next board in the mode, if this game was won.
    std::optional<Setup> sequelOf(const Session& session) const;
    /// What the current player and the partners wear in this game. A guest wears nothing special.
    QStringList looksIn(const Session& session, const QStringList& partners) const;
    /// Returns the session's recording with the players' names and looks filled in.
    Recording recordingOf(const Session& session, const QStringList& partners) const;

private:
    QUuid rowFor(const GameMeta& meta, const Session& session) const;
    /// Returns a record for each seat with a named player, starting with the current player.
    QList<GameRecord> recordsOf(const GameMeta& meta, const Session& session,
                                const ScoreTable& table) const;
    int lengthenedStreak(const GameRecord& game, Marks& marks) const;

    Roster& roster_;
    StoreKeeper& scores_;
    SeedSource& seeds_;
    const Catalogue& catalogue_;
    const BadgeTracker& badges_;
};

} // namespace serpentine
