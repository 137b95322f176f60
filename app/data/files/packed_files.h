#pragma once

#include "app/data/user_folders.h"

/// My Boards and the settings, as they travel in a backup. Failures are thrown as StoreErrors.
namespace serpentine {

struct PackedFile {
    /// The kinds are stored.
    static constexpr QLatin1StringView boardKind{"board"};
    static constexpr QLatin1StringView settingsKind{"settings"};

    QString kind;
    QString name;
    QByteArray content;
};

/// The boards, packs and replays of My Boards, with the boards that it lists from other folders.
/// `leftOut` gets a sentence for each file or folder that cannot be read.
QList<PackedFile> packBoards(const UserFolders& folders, QStringList& leftOut);
/// False if that very file is there already. It gets another name if its own is taken, and stays
/// within My Boards whatever its name says.
bool unpackBoard(const UserFolders& folders, const PackedFile& board);

/// The preferences alone: the rest, such as the window's size, belongs to one computer.
PackedFile packSettings(const UserFolders& folders);
/// False if there are none, or the user has changed any setting here.
bool unpackSettings(const UserFolders& folders, const PackedFile& settings);

} // namespace serpentine
