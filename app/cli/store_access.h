#pragma once

#include "app/cli/invocation.h"
#include "app/data/store.h"

#include <QTemporaryDir>

namespace serpentine::cli {

template <typename T>
T stored(StoreResult<T> result) {
    if (!result)
        throw Failure{result.error().message};
    return *std::move(result);
}

/// The store that a command works on. Only a restore creates a store in a folder that has none.
/// Other commands then get an empty temporary one, so that a mistyped folder is not created.
class StoreAccess {
public:
    enum class Use : std::uint8_t { Listing, Reading, BackingUp, Changing, Starting };

    /// An empty `dataDir` means the desktop program's data folder. Failures are thrown.
    StoreAccess(const QString& dataDir, Use use);

    Store& store() { return *store_; }
    /// The real data folder, even if `store()` is a temporary copy.
    const UserFolders& home() const { return home_; }
    /// Renews the automatic backup, if that is due.
    void noteChange();

private:
    StoreResult<Store> openCopy();

    UserFolders home_;
    std::optional<QTemporaryDir> standIn_;
    std::optional<Store> store_;
};

} // namespace serpentine::cli
