#pragma once

#include <QAction>

namespace serpentine {

/// An action's text without its mnemonic, for a button. Later versions of QAction::iconText() also
/// drop the ellipsis, which shows that a dialog will open.
inline QString labelOf(const QAction& action) {
    return action.text().remove(u'&');
}

} // namespace serpentine
