#pragma once

#include "core/base/fault.h"

#include <QString>

/// Words, in the user's language, for the codes that the core reports.
namespace serpentine {

/// The fault's cause, preceded by its line number if it has one.
QString describe(const Fault& fault);

/// Puts the line number in front of a message, unless `line` is 0.
QString atLine(int line, const QString& message);

} // namespace serpentine
