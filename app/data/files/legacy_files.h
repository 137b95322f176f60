#pragma once

#include "app/data/players/player_data.h"
#include "app/data/user_folders.h"

#include <functional>

namespace serpentine {

/// What releases 1 and 2 kept beside the store: `progress.ini`, a folder of unfinished games, and a
/// name and choices in the settings.
struct LegacyFiles {
    static constexpr QLatin1StringView ghostSuffix{".rival"};

    /// Gives the name of an unfinished game's player according to the store; empty if unknown.
    using OwnerOf = std::function<QString(const QUuid& game)>;

    static bool exist(const UserFolders& folders);
    /// Where `progress.ini` would be, and every file among the unfinished games.
    static QStringList paths(const UserFolders& folders);
    /// `storeVersion` is that of the store beside them, 0 if there is none.
    static LegacyFiles read(const UserFolders& folders, int storeVersion,
                            const OwnerOf& ownerOf = {});
    /// Moves the imported files to the backups folder. A damaged `progress.ini` is set aside
    /// instead, for `recovery::finish` to report. Returns whether the files are gone.
    static bool moveAway(const UserFolders& folders);

    /// The placeholder player of a new data folder, used until somebody enters a name.
    static Player standIn(const UserFolders& folders);
    /// Parses the name of an unfinished game's file. Returns nothing for any other name.
    static std::optional<UnfinishedGame> unfinishedNamed(const QString& fileName);

    /// Whether this mark may have been lost because `progress.ini` is damaged, missing, or
    /// truncated at the end of a line.
    bool mayHaveLost(const QString& player, const QString& mark) const;

    /// A player's id is the `secondReleaseKey` of their name, as in release 2's games.
    PlayerData data;
    bool damaged = false;
    bool missing = false;
    bool knowsEveryone = false; ///< Release 1 kept stars for only one name.
    QStringList listed;         ///< The names in `progress.ini`, in its order.
};

} // namespace serpentine
