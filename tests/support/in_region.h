#pragma once

#include "resources/files/words/locales.h"

#include <QMap>

namespace serpentine {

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
