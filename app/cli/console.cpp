#include "app/cli/console.h"

#include "app/cli/invocation.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QLocale>
#include <QScopeGuard>

#include <cstdio>
#include <optional>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace serpentine::cli {
namespace {

/// Text that came from a file must not get to send commands to the terminal.
QByteArray printable(QString line) {
    for (QChar& character : line)
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    return line.toUtf8();
}

/// Writes the bytes in one call, because the C library might split a multi-byte character.
Result<void, QString> writeTo(std::FILE* stream, const QByteArray& bytes) {
    QFile file;
    if (file.open(fileno(stream), QIODevice::WriteOnly | QIODevice::Unbuffered) &&
        file.write(bytes) == bytes.size())
        return {};
    return file.errorString();
}

void printLine(const QByteArray& line) {
    if (const auto written = writeTo(stdout, line + '\n'); !written)
        throw Failure{Cli::tr("The output could not be written: %1.").arg(written.error())};
}

} // namespace

void useUtf8Console() {
#ifdef Q_OS_WIN
    // The console outlives the program, so its code page is restored on exit.
    static const auto restore =
        qScopeGuard([before = GetConsoleOutputCP()] { SetConsoleOutputCP(before); });
    SetConsoleOutputCP(CP_UTF8);
    // In text mode the C library would take each byte for a character.
    for (std::FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
#endif
}

void printLines(const QStringList& lines) {
    for (const QString& line : lines)
        printLine(printable(line));
}

void printJson(const QJsonObject& object) {
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void complain(const QString& message) {
    static_cast<void>(writeTo(stderr, "serpentine-cli: " + printable(message) + '\n'));
}

void showForNow(const QString& line) {
    static_cast<void>(writeTo(stderr, printable(line) + '\r'));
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
