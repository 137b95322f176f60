#pragma once

#include <QString>

namespace serpentine {

/// Where a package that carries the display fonts has them. Other builds have no such folder, and
/// use the system's fonts.
QString bundledFontsFolder();

/// Makes the fonts in the folder known to this program alone.
void addFontsIn(const QString& folder);

} // namespace serpentine
