#pragma once

#include "app/progress/badge_cabinet.h"
#include "app/progress/gains.h"
#include "app/shell/catalogue.h"
#include "app/shell/profile.h"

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

    GameResults(Profile& profile, const Catalogue& catalogue, const BadgeCabinet& badges);

    static std::optional<ScoreTable> tableOf(const Session& session);
    static qint64 millisecondsOf(const Session& session);
    /// Its rows, stars and badges take the place of the unfinished game, in one transaction.
    Result enter(const Ticket& ticket, const Session& session, const Conclusion& conclusion);
    /// Whether the history has this game already, with whatever ending.
    bool isStored(const Ticket& ticket) const { return profile_.saves.isFinished(ticket.id); }
    CardText cardFor(const Result& result, const Session& session,
                     const Conclusion& conclusion) const;
    /// The board after this one in its collection, if this one was won.
    std::optional<Setup> sequelOf(const Session& session) const;
    /// With the players' names.
    Recording recordingOf(const Session& session, const QStringList& partners) const;

private:
    QUuid rowFor(const Ticket& ticket, const Session& session) const;
    /// One for each seat that has a player, the current player's first.
    QList<GameRecord> recordsOf(const Ticket& ticket, const Session& session,
                                const ScoreTable& table) const;
    int lengthenedStreak(const GameRecord& game, Marks& marks) const;

    Profile& profile_;
    const Catalogue& catalogue_;
    const BadgeCabinet& badges_;
};

} // namespace serpentine
