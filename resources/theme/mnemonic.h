#pragma once

#include <QRegularExpression>
#include <QString>

namespace serpentine {

/// A user's text for a menu, a tab or a button, where "&" would otherwise mark a mnemonic.
inline QString withoutMnemonic(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

/// A label as it is shown where mnemonics are not marked. Japanese and Chinese add theirs in
/// brackets, which go too.
inline QString shownWords(QString label) {
    static const QRegularExpression marks(QStringLiteral(R"(\(&\w\)|&(.))"));
    return label.replace(marks, QStringLiteral(R"(\1)"));
}

} // namespace serpentine
