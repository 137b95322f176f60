#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QString>

#include <string>

/// Bounded reads. Errors are translated sentences that do not name the file.
namespace serpentine {

/// Whether a file's name ends in a dot and this suffix, in any letter case.
bool hasSuffix(const QString& path, QStringView suffix);

Result<QByteArray, QString> readBytes(const QString& path, qint64 mostBytes);

/// The file's text as UTF-8. A byte order mark names its encoding; without one it is UTF-8.
Result<std::string, QString> readText(const QString& path, qint64 mostBytes);

/// Text that was pasted or dropped, as UTF-8 and under the same limit as a file.
Result<std::string, QString> boundedText(const QString& text, qint64 mostBytes);

} // namespace serpentine
