#pragma once

#include "app/input/key.h"

#include <QObject>

#include <functional>
#include <memory>

namespace serpentine {

/// Reports the keyboard's layout now and at each change, for as long as the returned object
/// lives. Null where the desktop cannot be asked; Qt itself has no call for it.
std::unique_ptr<QObject> watchDesktopLayout(const std::function<void(const KeyLabels&)>& report);

} // namespace serpentine
