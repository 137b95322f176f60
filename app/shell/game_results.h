#pragma once

#include "app/play/result_view.h"
#include "app/shell/catalogue.h"
#include "app/shell/profile.h"

namespace serpentine {

/// Turns a finished game into a row in the history, stars, and the text of its card.
class GameResults : public QObject {
    Q_OBJECT

public:
    struct Result {
        std::optional<ScoreTable> table; ///< Nothing for a game that is not ranked.
        QUuid row;
        bool isRecord = false;
    };

    GameResults(Profile& profile, const Catalogue& catalogue);

    static std::optional<ScoreTable> tableOf(const Session& session);
    /// The game's unfinished file goes only once its score and its stars are stored.
    Result enter(const Ticket& ticket, const Session& session, int stars);
    /// Whether the history has this game already, with whatever ending.
    bool isStored(const Ticket& ticket) const { return profile_.scores.has(ticket.id); }
    CardText cardFor(const Result& result, const Session& session,
                     const Conclusion& conclusion) const;
    /// The board after this one in its collection, if this one was won.
    std::optional<Setup> sequelOf(const Session& session) const;
    /// With the player's name.
    Recording recordingOf(const Session& session) const;

private:
    QUuid rowFor(const Ticket& ticket, const Session& session) const;
    void dropStoredGames();

    Profile& profile_;
    const Catalogue& catalogue_;
    QHash<QUuid, Ticket> awaitingScore_;
    QList<Ticket> awaitingStars_;
};

} // namespace serpentine
