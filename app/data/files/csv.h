#pragma once

#include "app/data/store.h"

#include <QLocale>

/// Games as RFC 4180 lines in UTF-8.
namespace serpentine::csv {

/// Writes the games oldest first, and returns how many.
StoreResult<qint64> write(const Store& store, const QString& path, const GameFilter& filter = {},
                          QChar separator = u',');
/// The same into a pipe or a device. It waits for a reader, so the window does not use it.
StoreResult<qint64> stream(const Store& store, const QString& path, const GameFilter& filter = {},
                           QChar separator = u',');
/// Whether the file begins as those of any release do.
bool isExport(const QString& path);

/// What a spreadsheet expects between fields. Where the comma marks decimals, it is a semicolon.
QChar separatorFor(const QLocale& locale);

} // namespace serpentine::csv
