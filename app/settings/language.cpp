#include "app/settings/language.h"

#include "resources/files/words/locales.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace serpentine {
namespace {

using namespace Qt::StringLiterals;

/// Matches by language and ignores the country, so Portugal gets Portuguese and Mexico Spanish.
QString closestCode(const QLocale& wanted) {
    for (const QString& preferred : wanted.uiLanguages())
        for (const QString& code : Language::codes())
            if (QLocale(code).language() == QLocale(preferred).language())
                return code;
    return u"en"_s;
}

void install(QTranslator& translator, const QString& name, const QString& folder) {
    QCoreApplication::removeTranslator(&translator);
    if (translator.load(name, folder))
        QCoreApplication::installTranslator(&translator);
}

} // namespace

QStringList Language::codes() {
    return {u"en"_s, u"es"_s, u"pt_BR"_s};
}

QString Language::nameOf(const QString& code) {
    return QStringList{u"English"_s, u"Español"_s, u"Português (Brasil)"_s}.value(
        codes().indexOf(code));
}

void Language::use(const QString& code) {
    const QString closest = closestCode(code.isEmpty() ? QLocale::system() : QLocale(code));
    Locales::use(QLocale(closest));
    install(qts_, "qtbase_" + closest, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(ours_, "serpentine_" + closest, u":/translations"_s);
}

} // namespace serpentine
