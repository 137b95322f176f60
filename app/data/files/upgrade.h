#pragma once

#include "app/data/sql/schema.h"

namespace serpentine {

class Store;

/// Makes the store's file, or brings it to today's version, and takes in the files that earlier
/// releases kept beside it: all in one transaction. Failures are thrown as StoreErrors.
void upgrade(Store& store, const schema::Progress& progress);

} // namespace serpentine
