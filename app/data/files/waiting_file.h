#pragma once

#include "app/data/players/player_data.h"
#include "app/data/store_error.h"
#include "app/data/user_folders.h"

/// Where the window keeps changes while the store cannot take them, so that a kill does not lose
/// them. It has the store's own format.
namespace serpentine::waiting_file {

StoreResult<> write(const UserFolders& folders, const Changes& changes);
/// Returns no changes if there is no file. An unreadable file is moved to the backups folder.
StoreResult<Changes> read(const UserFolders& folders);
void remove(const UserFolders& folders);

} // namespace serpentine::waiting_file
