#pragma once

#include <QString>

namespace serpentine {

/// Equal for names that differ only in case or spacing. It sorts "Álvaro" next to "alberto", which
/// SQLite cannot, and still tells "Zoë" from "Zoe". It is stored, so it never changes.
inline QString playerKey(const QString& name) {
    constexpr char16_t separator = u'\x1f';
    QString exact = name.normalized(QString::NormalizationForm_KD).toCaseFolded();
    exact.removeIf([](QChar c) { return c.isSpace() || c == separator; });
    QString letters = exact;
    letters.removeIf([](QChar c) { return c.isMark(); });
    return letters == exact ? letters : letters + separator + exact;
}

} // namespace serpentine
