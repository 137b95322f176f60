#pragma once

#include "app/players/player.h"
#include "app/players/user_folders.h"
#include "resources/files/ini_file.h"

namespace serpentine {

/// The people who play here, and whose turn it is. There is always at least one. They are kept
/// apart from the scores, which can be reset.
class Roster : public QObject {
    Q_OBJECT

public:
    /// What an earlier version left goes to the name in the settings. Nothing is written until
    /// something changes, and the earlier entries then stay in the file.
    explicit Roster(UserFolders folders);

    const UserFolders& folders() const { return folders_; }
    /// In alphabetical order.
    const QList<Player>& players() const { return players_; }
    const Player& current() const;
    /// These give null for a stranger, and are good until the next change.
    const Player* find(const QString& name) const;
    /// The player who has this name or, failing that, once had it.
    const Player* heirOf(const QString& name) const;
    /// Nobody has been named or has done anything: the only player is a stand-in.
    bool isBlank() const;

    /// The player of that name, who is added if need be.
    Player add(const QString& name);
    /// Makes sure of a player for each name that games carry.
    void welcome(const QStringList& names);
    void choose(const QString& name);
    /// Replaces those with the same ids and adds the others, in one write. The turn of a player
    /// who is removed passes to the first of `changed`.
    void update(const QList<Player>& changed, const QString& removedId = {});
    /// Someone who is not in the roster yet. They take the place of a stand-in.
    Player newcomer(const QString& name, bool replacesStandIn = false) const;

    /// Of the current player.
    int stars(const QString& board) const { return current().stars(board); }
    void award(const QString& board, int stars);
    /// By the players' names. Strangers are added.
    void award(const QMap<QString, Marks>& marks);

    /// For what another thread or program has written.
    void reload();
    /// It says whether all is on the disk.
    IniFile& storage() { return storage_; }

Q_SIGNALS:
    void changed();

private:
    void read();
    Player playerOfEarlierVersion() const;
    void save();

    UserFolders folders_;
    IniFile storage_;
    QList<Player> players_;
    QString currentId_;
    bool named_ = true;
};

} // namespace serpentine
