#include "app/settings/language.h"

#include "resources/files/words/locales.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QMap>
#include <QTextStream>

#include <algorithm>

namespace serpentine {
namespace {

using namespace Qt::StringLiterals;

/// The build lists them, so that a launch opens no translation but its own.
const QMap<QString, QString>& namesByCode() {
    static const auto names = [] {
        QFile list(u":/translations/names.txt"_s);
        if (!list.open(QIODevice::ReadOnly))
            qFatal("The list of languages is not compiled in.");
        QMap<QString, QString> read;
        QTextStream lines(&list);
        for (QString line; lines.readLineInto(&line);)
            read.insert(line.section(u' ', 0, 0), line.section(u' ', 1));
        return read;
    }();
    return names;
}

/// The country may differ, so Portugal gets Brazil's Portuguese. The script may not, so Taiwan does
/// not get Simplified Chinese.
QString codeFor(const QLocale& reader) {
    if (namesByCode().contains(reader.name()))
        return reader.name();
    for (const QString& code : Language::codes())
        if (const QLocale ours(code);
            ours.language() == reader.language() && ours.script() == reader.script())
            return code;
    return {};
}

void install(QTranslator& translator, const QString& name, const QString& folder) {
    QCoreApplication::removeTranslator(&translator);
    if (translator.load(name, folder))
        QCoreApplication::installTranslator(&translator);
}

} // namespace

QStringList Language::codes() {
    return namesByCode().keys();
}

QString Language::nameOf(const QString& code) {
    return namesByCode().value(code);
}

QString Language::closestTo(const QStringList& wanted) {
    QStringList tried;
    QList<QLocale> unasked;
    for (const QString& name : wanted) {
        // Systems follow "zh-TW" with a plain "zh", which alone would mean the other script, and Qt
        // then spells that out as "zh-Hans-CN".
        const QLocale reader(name);
        if (std::ranges::any_of(
                tried, [&name](const QString& longer) { return longer.startsWith(name + u'-'); }))
            unasked << reader;
        if (QString code = codeFor(reader); !unasked.contains(reader) && !code.isEmpty())
            return code;
        tried << name;
    }
    return u"en"_s;
}

void Language::use(const QString& code) {
    const QString closest =
        closestTo(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code});
    Locales::use(QLocale(closest));
    install(qts_, "qtbase_" + closest, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(ours_, "serpentine_" + closest, u":/translations"_s);
}

} // namespace serpentine
