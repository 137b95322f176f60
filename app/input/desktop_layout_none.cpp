#include "app/input/desktop_layout.h"

namespace serpentine {

std::unique_ptr<QObject>
watchDesktopLayout(const std::function<void(const KeyLabels&)>& /*report*/) {
    return nullptr;
}

} // namespace serpentine
