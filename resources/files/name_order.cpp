#include "resources/files/name_order.h"

#include <QCollator>

#include <mutex>

namespace serpentine {

bool namedBefore(const QString& first, const QString& second) {
    static const QCollator alphabet = [] {
        // In the C locale a collator compares code points, and ignores its numeric mode.
        QCollator collator{QLocale(QLocale::English)};
        collator.setNumericMode(true);
        collator.setCaseSensitivity(Qt::CaseInsensitive);
        return collator;
    }();
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    return alphabet(first, second);
}

} // namespace serpentine
