#pragma once

#include "app/data/players/player_data.h"
#include "app/data/user_folders.h"

#include <functional>

namespace serpentine {

/// What releases 1 and 2 kept beside the store: `progress.ini`, a folder of unfinished games, and a
/// name and choices in the settings.
struct EarlierFiles {
    static constexpr QLatin1StringView ghostSuffix{".rival"};

    /// The name under which the store knows the player of an unfinished game; empty if it does not.
    using OwnerOf = std::function<QString(const QUuid& game)>;

    static bool exist(const UserFolders& folders);
    /// Where `progress.ini` would be, and every file among the unfinished games.
    static QStringList paths(const UserFolders& folders);
    /// `storeVersion` is that of the store beside them, 0 if there is none.
    static EarlierFiles read(const UserFolders& folders, int storeVersion,
                             const OwnerOf& ownerOf = {});
    /// Once the store has them: to the backups or, if it is damaged, `progress.ini` to where it is
    /// reported. Returns whether they are gone.
    static bool moveAway(const UserFolders& folders);

    /// The one player of a new data folder, until somebody gives a name.
    static Player standIn(const UserFolders& folders);
    /// All that a file's name tells; nothing if it is not the name of an unfinished game.
    static std::optional<UnfinishedGame> unfinishedNamed(const QString& fileName);

    /// Whether `progress.ini` may have had this mark before it was damaged, or cut between two
    /// lines.
    bool mayHaveLost(const QString& player, const QString& mark) const;

    /// A player's id is the `playerKey` of their name, as in release 2's games.
    PlayerData data;
    bool damaged = false;
    bool missing = false;
    bool knowsEveryone = false; ///< Release 1 kept stars for only one name.
    QStringList listed;         ///< The names in `progress.ini`, in its order.
};

} // namespace serpentine
