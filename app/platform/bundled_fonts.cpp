#include "app/platform/bundled_fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace serpentine {

QString bundledFontsFolder() {
#if defined(Q_OS_WIN)
    constexpr auto fromProgram = "/fonts";
#elif defined(Q_OS_MACOS)
    constexpr auto fromProgram = "/../Resources/fonts";
#else
    constexpr auto fromProgram = "/../share/serpentine/fonts";
#endif
    return QCoreApplication::applicationDirPath() + QLatin1StringView(fromProgram);
}

void addFontsIn(const QString& folder) {
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.ttf"}, QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

} // namespace serpentine
