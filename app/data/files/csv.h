#pragma once

#include "app/data/store.h"

#include <QLocale>

/// Exports games as CSV (RFC 4180) in UTF-8.
namespace serpentine::csv {

/// Writes the games oldest first, and returns how many.
StoreResult<qint64> write(const Store& store, const QString& path, const GameFilter& filter = {},
                          QChar separator = u',');
/// Like `write`, to a pipe or a device. It waits for a reader, so the window does not use it.
StoreResult<qint64> stream(const Store& store, const QString& path, const GameFilter& filter = {},
                           QChar separator = u',');
/// Whether the file begins like a CSV export from any release.
bool isExport(const QString& path);

/// The separator that spreadsheets expect: a semicolon where the comma marks decimals.
QChar separatorFor(const QLocale& locale);

} // namespace serpentine::csv
