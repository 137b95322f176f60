#include "resources/files/name_order.h"

#include <QCollator>

namespace serpentine {

bool namedBefore(const QString& first, const QString& second) {
    thread_local const QCollator alphabet = [] {
        // In the C locale a collator compares code points, and ignores its numeric mode.
        QCollator collator{QLocale(QLocale::English)};
        collator.setNumericMode(true);
        collator.setCaseSensitivity(Qt::CaseInsensitive);
        return collator;
    }();
    return alphabet(first, second);
}

} // namespace serpentine
