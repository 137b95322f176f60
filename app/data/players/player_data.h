#pragma once

#include "app/data/history/assistance.h"
#include "app/data/players/player.h"

#include <QSet>

namespace serpentine {

/// A game that can be continued.
struct UnfinishedGame {
    QUuid id; ///< The finished game will have the same id.
    QString player;
    QString game;
    QString mode;
    bool ranked = true;
    QDateTime startedAt; ///< As in a GameRecord.
    QDateTime savedAt;
    /// The texts of `.replay` files. Lists leave them out: see Store::unfinishedGame().
    QString recording;
    QString ghost; ///< The recording that the game is played against, if any.

    bool operator==(const UnfinishedGame&) const = default;
};

/// What play adds to the store. It holds only differences, so it cannot undo what another program
/// has stored meanwhile, and applying it twice changes nothing. Players go by their names.
struct Changes {
    /// Adds later changes.
    Changes& operator+=(const Changes& later);
    bool operator==(const Changes&) const = default;

    /// Each is added unless a player already has that name.
    QList<Player> newPlayers;
    QString turn;
    QMap<QString, Marks> won;
    /// An empty value removes the choice.
    QMap<QString, Choices> chosen;
    QList<SeenDeal> seenDeals;
    /// Each takes the place of the unfinished game with its id, or of a match that was stopped.
    QList<GameRecord> games;
    /// The ids of those `games` whose stars a search has yet to settle.
    QSet<QUuid> unrated;
    QMap<QUuid, UnfinishedGame> saved;
    QSet<QUuid> dropped;
};

/// The players and all that they have, apart from their finished games.
struct PlayerData {
    /// The lookups return null if nobody matches. A pointer is valid until the next change.
    const Player* find(const QString& name) const;
    const Player* withId(const QString& id) const;
    /// The player who has this name or, failing that, once had it.
    const Player* findByAnyName(const QString& name) const;
    /// The player with this `Player::handle`. Earlier settings hold an id or a name instead.
    const Player* remembered(const QString& handle) const;
    /// The player who is the same person as `other` from another file: by origin, then by name.
    const Player* match(const Player& other) const;
    const Player* current() const;

    /// The new player keeps their id if it is free. The first one added becomes current.
    Player& add(Player newcomer);
    /// Returns `findByAnyName(name)`, adding a new player if there is none.
    Player& playerFor(const QString& name);
    Player& edit(const Player& known);
    void apply(const Changes& changes);

    bool operator==(const PlayerData&) const = default;

    QList<Player> players; ///< In alphabetical order.
    QString currentId;
    QList<UnfinishedGame> unfinished; ///< The one played last comes first.
};

} // namespace serpentine
