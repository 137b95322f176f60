#include "app/cli/console.h"

#include "app/cli/invocation.h"

#include <QDir>
#include <QJsonDocument>
#include <QLocale>

#include <cstdio>

namespace serpentine::cli {
namespace {

/// Text that came from a file must not get to send commands to the terminal.
QByteArray printable(QString line) {
    for (QChar& character : line)
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    return line.toLocal8Bit();
}

void printLine(const QByteArray& line) {
    if (std::puts(line.constData()) == EOF || std::fflush(stdout) == EOF)
        throw Failure{Cli::tr("The output could not be written: %1.").arg(qt_error_string())};
}

} // namespace

void printLines(const QStringList& lines) {
    for (const QString& line : lines)
        printLine(printable(line));
}

void printJson(const QJsonObject& object) {
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void complain(const QString& message) {
    std::fprintf(stderr, "serpentine-cli: %s\n", printable(message).constData());
}

QString about(const QString& path, const QString& message) {
    return QDir::toNativeSeparators(path) + ": " + message;
}

QString countText(qint64 count) {
    return QLocale().toString(count);
}

QString meanText(double mean) {
    return QLocale().toString(mean, 'f', 1);
}

} // namespace serpentine::cli
