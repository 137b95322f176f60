#pragma once

#include "app/data/save_queue.h"

namespace serpentine {

/// The players, and which of them is current. There is always at least one: until somebody has
/// entered a name or played, it is a placeholder who is not stored.
class Roster : public QObject {
    Q_OBJECT

public:
    /// The queue must outlive it.
    explicit Roster(SaveQueue& saves);

    SaveQueue& saves() const { return saves_; }
    const UserFolders& folders() const { return saves_.keeper().folders(); }

    /// In alphabetical order.
    const QList<Player>& players() const { return shown_.players; }
    const Player& current() const { return *shown_.current(); }
    /// These return null for an unknown name. A pointer is valid until the next change.
    const Player* find(const QString& name) const { return shown_.find(name); }
    const Player* findByAnyName(const QString& name) const { return shown_.findByAnyName(name); }
    const Player* remembered(const QString& handle) const { return shown_.remembered(handle); }
    bool isBlank() const { return saves_.data().players.isEmpty(); }
    /// The current player's name, or nothing while they are still called "Player".
    QString signature() const;

    /// Adds a player unless the name is taken. The first one replaces the placeholder.
    void add(const QString& name);
    void choose(const QString& name);
    /// Keeps the current player fixed during a game, whatever other programs do to the store.
    void holdTurn(bool hold);

    /// These are for the current player.
    int stars(const QString& board) const { return current().stars(board); }
    void award(const Marks& marks);
    void award(const QString& board, int stars) { award({{Player::starsKey(board), stars}}); }
    void setChoices(const Choices& choices);
    /// Saves changes made by the current player. A placeholder then becomes a stored player.
    void save(Changes changes);

    /// Updates the roster from the queue. This is automatic, except after a change of language.
    void follow();

Q_SIGNALS:
    void changed();

private:
    SaveQueue& saves_;
    PlayerData shown_;
    std::optional<Player> holder_;
};

} // namespace serpentine
