#pragma once

#include "core/base/result.h"

#include <QRegularExpression>
#include <QStringList>

namespace serpentine {

/// Splits a message into lines and removes invisible characters, except the zero-width joiner that
/// an emoji in a title needs.
Result<QStringList> messageLines(QString message);

/// Whether a line begins with a key whose value is free text, such as `title:`, after any prefix.
bool hasFreeText(const QString& line);

/// A regular expression that ignores letter case.
QRegularExpression pattern(const char* text);

} // namespace serpentine
