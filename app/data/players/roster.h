#pragma once

#include "app/data/save_queue.h"

namespace serpentine {

/// The people who play here, and whose turn it is. There is always at least one: until somebody has
/// been named or has done anything, that is a stand-in, who is not stored.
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
    /// These give null for a stranger, and are good until the next change.
    const Player* find(const QString& name) const { return shown_.find(name); }
    const Player* heirOf(const QString& name) const { return shown_.heirOf(name); }
    bool isBlank() const { return saves_.data().players.isEmpty(); }

    /// Unless somebody has that name. The first takes the place of the stand-in.
    void add(const QString& name);
    void choose(const QString& name);
    /// During a game the turn stays where it is, whatever other programs do to the store.
    void holdTurn(bool hold);

    /// These are for the current player.
    int stars(const QString& board) const { return current().stars(board); }
    void award(const Marks& marks);
    void award(const QString& board, int stars) { award({{Player::starsKey(board), stars}}); }
    void setChoices(const Choices& choices);
    /// For changes that come of the current player's doing, and so make a stand-in real.
    void save(Changes changes);

    /// It happens by itself, except when the language changes.
    void follow();

Q_SIGNALS:
    void changed();

private:
    SaveQueue& saves_;
    PlayerData shown_;
    std::optional<Player> holder_;
};

} // namespace serpentine
