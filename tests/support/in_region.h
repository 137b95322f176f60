#pragma once

#include "resources/files/words/locales.h"

#include <QMap>

namespace serpentine {

/// Windows and macOS have a region of their own, which a test cannot change.
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
inline constexpr bool regionIsInEnvironment = false;
#else
inline constexpr bool regionIsInEnvironment = true;
#endif

/// Sets these variables of the region and clears the others, for as long as it lives. Programs
/// that are started meanwhile get them too.
class InRegion {
public:
    explicit InRegion(const QMap<QByteArray, QByteArray>& variables,
                      const QLocale& language = QLocale::English) {
        for (const char* name : {"LC_ALL", "LC_TIME", "LC_NUMERIC", "LANG", "LANGUAGE"}) {
            before_.insert(name, qgetenv(name));
            qputenv(name, variables.value(name));
        }
        Locales::use(language);
    }
    ~InRegion() {
        for (const auto& [name, value] : before_.asKeyValueRange())
            qputenv(name.constData(), value);
        Locales::use(language_);
        QLocale::setDefault(numbers_);
    }
    Q_DISABLE_COPY_MOVE(InRegion)

private:
    QMap<QByteArray, QByteArray> before_;
    QLocale language_ = Locales::language();
    QLocale numbers_;
};

} // namespace serpentine
