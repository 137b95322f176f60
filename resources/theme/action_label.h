#pragma once

#include "resources/theme/mnemonic.h"

#include <QAction>

namespace serpentine {

/// An action's text without its mnemonic, for a button. Later versions of QAction::iconText() also
/// drop the ellipsis, which shows that a dialog will open.
inline QString labelOf(const QAction& action) {
    return shownWords(action.text());
}

} // namespace serpentine
