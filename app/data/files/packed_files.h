#pragma once

#include "app/data/user_folders.h"

/// Packs My Boards and the settings into a backup, and back. Failures are thrown as StoreErrors.
namespace serpentine {

struct PackedFile {
    /// These strings are stored in backups, so they must not change.
    static constexpr QLatin1StringView boardKind{"board"};
    static constexpr QLatin1StringView settingsKind{"settings"};

    QString kind;
    QString name;
    QByteArray content;
};

/// The boards, packs and replays of My Boards, with the boards that it lists from other folders.
/// `leftOut` gets a sentence for each file or folder that cannot be read.
QList<PackedFile> packBoards(const UserFolders& folders, QStringList& leftOut);
/// Returns false if an identical file is there already. The board is renamed if its name is taken,
/// and is always written inside My Boards, whatever path its name holds.
bool unpackBoard(const UserFolders& folders, const PackedFile& board);

/// The preferences alone: the rest, such as the window's size, belongs to one computer.
PackedFile packSettings(const UserFolders& folders);
/// Does nothing and returns false if the backup has no preferences, or the user has set any here.
bool unpackSettings(const UserFolders& folders, const PackedFile& settings);

} // namespace serpentine
