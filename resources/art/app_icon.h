#pragma once

#include <QIcon>

namespace serpentine {

/// The program's icon, for the window and the logo.
inline QIcon appIcon() {
    QIcon icon;
    // Without the format, Qt would load every image plug-in to ask it about the file.
    for (const char* path : {":/art/icon.png", ":/art/icon@2x.png"})
        icon.addPixmap(QPixmap(path, "PNG"));
    return icon;
}

} // namespace serpentine
