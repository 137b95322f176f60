#pragma once

#include "app/data/files/recovery.h"

namespace serpentine {

/// What each program does once it has the store: it finishes any recovery, erases what can no
/// longer be undone, and backs up a store that has just been migrated or made anew.
StoreResult<std::optional<recovery::Report>> keepUp(Store& store);

} // namespace serpentine
