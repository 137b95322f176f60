#pragma once

#include "app/data/store.h"

#include <QDir>

namespace serpentine {

/// The data folder that the benchmarks of a million games share. It is in the format of release 1
/// until one of them opens it. With MILLION_DIR, it is made in that folder, and kept for next time.
QDir million();
Store openMillion();

double millisecondsOf(const std::function<void()>& work);

} // namespace serpentine
