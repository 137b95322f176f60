#include "resources/files/words/locales.h"

#include <QMutex>

namespace serpentine {
namespace {

/// `category` is a POSIX variable, such as "LC_TIME".
QLocale regionFor([[maybe_unused]] const char* category, const QLocale& otherwise) {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    const QLocale region = QLocale::system();
#else
    // Qt's system locale takes its language from other variables, and cannot tell that it has no
    // region for this category.
    QString name;
    for (const char* variable : {"LC_ALL", category, "LANG"})
        if (name.isEmpty())
            name = qEnvironmentVariable(variable);
    const QLocale region(name);
#endif
    return region.language() == QLocale::C ? otherwise : region;
}

/// Background jobs write words too.
struct LocalesInUse {
    QMutex mutex;
    QLocale language{QLocale::English};
    QLocale dates = regionFor("LC_TIME", language);
};

LocalesInUse& localesInUse() {
    static LocalesInUse locales;
    return locales;
}

} // namespace

void Locales::use(const QLocale& language) {
    const QMutexLocker lock(&localesInUse().mutex);
    localesInUse().language = language;
    localesInUse().dates = regionFor("LC_TIME", language);
    QLocale::setDefault(regionFor("LC_NUMERIC", language));
}

QLocale Locales::language() {
    const QMutexLocker lock(&localesInUse().mutex);
    return localesInUse().language;
}

QLocale Locales::dates() {
    const QMutexLocker lock(&localesInUse().mutex);
    return localesInUse().dates;
}

} // namespace serpentine
