#pragma once

#include "app/progress/badge_cabinet.h"
#include "app/progress/gains.h"
#include "app/shell/catalogue.h"
#include "app/shell/profile.h"

namespace serpentine {

/// Turns a finished game into rows in the history, stars, badges, and the text of its card.
class GameResults : public QObject {
    Q_OBJECT

public:
    struct Result {
        std::optional<ScoreTable> table; ///< Nothing for a game that is not ranked.
        QUuid row;
        Gains gains;
    };

    GameResults(Profile& profile, const Catalogue& catalogue, const BadgeCabinet& badges);

    static std::optional<ScoreTable> tableOf(const Session& session);
    static qint64 millisecondsOf(const Session& session);
    /// The game's unfinished file goes only once its score and its stars are stored.
    Result enter(const Ticket& ticket, const Session& session, int stars);
    /// Whether the history has this game already, with whatever ending.
    bool isStored(const Ticket& ticket) const { return profile_.scores.has(ticket.id); }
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
    /// The id under which the game's stars are kept; empty if they are not.
    QString starredBoardOf(const Session& session) const;
    int lengthenedStreak(const GameRecord& game, Marks& marks) const;
    void dropStoredGames();

    Profile& profile_;
    const Catalogue& catalogue_;
    const BadgeCabinet& badges_;
    QHash<QUuid, Ticket> awaitingScore_;
    QList<Ticket> awaitingStars_;
};

} // namespace serpentine
