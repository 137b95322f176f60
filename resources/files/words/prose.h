#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace serpentine {

/// Puts finished texts side by side, with the punctuation of the language. Japanese, for one, has
/// its own comma, and no space between sentences. Empty parts are left out.
class Prose {
    Q_DECLARE_TR_FUNCTIONS(Prose)

public:
    /// The text with a full stop, unless it ends like a sentence already.
    static QString sentence(const QString& text);
    /// Each part that another follows becomes a sentence.
    static QString paragraph(const QStringList& parts);
    /// "Ana, 30 points, out"
    static QString list(const QStringList& parts);
    /// "Ana, Rui and Eva"
    static QString listWithAnd(const QStringList& parts);
    /// "Speed: Fast"
    static QString labelled(const QString& label, const QString& value);
};

} // namespace serpentine
