#pragma once

#include <QString>

namespace serpentine {

/// A user's text for a menu, a tab or a button, where "&" would otherwise mark a mnemonic.
inline QString withoutMnemonic(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace serpentine
