#pragma once

#include <QLocale>
#include <QStringList>

/// The typefaces that come with Serpentine. A package carries them beside the program; other builds
/// have no such folder, and find them among the system's.
namespace serpentine::faces {

/// Makes the display faces known to this program alone.
void addBundled();

/// The same for the face that a language needs beside them, if any. It is large, so it is added
/// only when that language is to be shown.
void addBundledFor(const QLocale& language);

/// Chooses the face for the letters that the display faces lack.
void use(const QLocale& language);

/// These families, and then that face.
QStringList withFallback(QStringList families);

} // namespace serpentine::faces
