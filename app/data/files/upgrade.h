#pragma once

#include "app/data/sql/schema.h"

namespace serpentine {

class Store;

/// Creates the store's file or migrates it to the current version, and imports the files that
/// earlier releases kept beside it, in one transaction. Failures are thrown as StoreErrors.
void upgrade(Store& store, const schema::Progress& progress);

} // namespace serpentine
