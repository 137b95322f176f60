#pragma once

#include <QString>

/// Names that every system allows, so that a data folder can move from one to another.
namespace serpentine {

/// A name as it is, but for an underscore where some system would refuse it. It has no folders.
QString portableName(QString name);

/// A title as the part of a file's name before the suffix. It is never empty.
QString fileStem(QString title);

} // namespace serpentine
