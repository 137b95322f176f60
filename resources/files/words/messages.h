#pragma once

#include "core/base/fault.h"

#include <QString>

/// Words, in the user's language, for the codes that the core reports.
namespace serpentine {

/// The cause, after its line if it has one.
QString describe(const Fault& fault);

/// A message with its line in front, unless that is 0.
QString atLine(int line, const QString& message);

} // namespace serpentine
