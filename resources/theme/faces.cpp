#include "resources/theme/faces.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QSet>

#include <atomic>

namespace serpentine::faces {
namespace {

/// Pictures are drawn in the background too.
std::atomic<QLocale::Script>& scriptInUse() {
    static std::atomic script{QLocale::LatinScript};
    return script;
}

/// The display faces have Latin and Cyrillic letters. Japanese and Chinese share many characters
/// but draw them differently, so the system cannot be left to choose.
QString familyFor(QLocale::Script script) {
    switch (script) {
    case QLocale::JapaneseScript: return QStringLiteral("MotoyaLMaru");
    case QLocale::SimplifiedHanScript: return QStringLiteral("WenQuanYi Micro Hei");
    default: return {};
    }
}

void addFolder(const QString& name) {
#if defined(Q_OS_WIN)
    constexpr QLatin1StringView fromProgram{"/fonts/"};
#elif defined(Q_OS_MACOS)
    constexpr QLatin1StringView fromProgram{"/../Resources/fonts/"};
#else
    constexpr QLatin1StringView fromProgram{"/../share/serpentine/fonts/"};
#endif
    static QSet<QString> added;
    if (added.contains(name))
        return;
    added << name;
    const QDir folder(QCoreApplication::applicationDirPath() + fromProgram + name);
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

} // namespace

void addBundled() {
    addFolder({});
}

void addBundledFor(const QLocale& language) {
    addFolder(QLocale::scriptToCode(language.script()));
}

void use(const QLocale& language) {
    addBundledFor(language);
    // Qt's cache knows a font by its first family alone, and would keep the fallback of before.
    if (scriptInUse().exchange(language.script()) != language.script())
        QFont::cleanup();
}

QStringList withFallback(QStringList families) {
    if (const QString fallback = familyFor(scriptInUse()); !fallback.isEmpty())
        families << fallback;
    return families;
}

} // namespace serpentine::faces
