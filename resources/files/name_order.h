#pragma once

#include <QString>

namespace serpentine {

/// The order of every list of names: alphabetical whatever the case, with numbers by their value,
/// so that "level 2" comes before "Level 10". It is the same in every locale and on any thread.
bool namedBefore(const QString& first, const QString& second);

} // namespace serpentine
