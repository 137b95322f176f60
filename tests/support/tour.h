#pragma once

#include "tests/support/test_window.h"

namespace serpentine {

/// Takes a new window through every screen, every tab of it and every dialog, and calls `look` at
/// each with a name for the place.
void tour(TestWindow& app, const std::function<void(const QString& place)>& look);

} // namespace serpentine
