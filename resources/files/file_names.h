#pragma once

#include <QString>

/// Names that every system allows, so that a data folder can move from one to another.
namespace serpentine {

/// Puts underscores into a name where some system would refuse it. Slashes are replaced too.
QString portableName(QString name);

/// A title as the part of a file's name before the suffix. It is never empty.
QString fileStem(QString title);

} // namespace serpentine
