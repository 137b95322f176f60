#include "resources/files/file_access.h"

#include "resources/files/words/locales.h"
#include "resources/files/words/messages.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace serpentine {
namespace {

struct FileAccess {
    Q_DECLARE_TR_FUNCTIONS(FileAccess)
};

QString sizeText(qint64 bytes) {
    return Locales::language().formattedDataSize(bytes, 0);
}

QString tooLarge(qint64 mostBytes) {
    return FileAccess::tr("It is larger than the limit of %1.").arg(sizeText(mostBytes));
}

/// Chats and web pages align a board's rows with no-break spaces, which look like plain ones.
std::string plainUtf8(QString text) {
    return text.replace(QChar::Nbsp, u' ').toStdString();
}

} // namespace

bool hasSuffix(const QString& path, QStringView suffix) {
    return QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

Result<QByteArray, QString> readBytes(const QString& path, qint64 mostBytes) {
    const QFileInfo info(path);
    if (!info.exists())
        return FileAccess::tr("There is no such file.");
    if (info.isDir())
        return FileAccess::tr("It is a folder, not a file.");
    // Merely opening a pipe can wait for ever.
    if (!info.isFile())
        return FileAccess::tr("It is a device or a pipe. Only ordinary files are read, up to the "
                              "limit of %1.")
            .arg(sizeText(mostBytes));

    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(mostBytes + 1) : QByteArray();
    if (file.error() != QFile::NoError)
        return FileAccess::tr("It could not be read: %1.").arg(file.errorString());
    if (bytes.size() > mostBytes)
        return tooLarge(mostBytes);
    return bytes;
}

Result<std::string, QString> readText(const QString& path, qint64 mostBytes) {
    const auto bytes = readBytes(path, mostBytes);
    if (!bytes)
        return bytes.error();
    QStringDecoder decoder(
        QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder(*bytes);
    if (!decoder.hasError())
        return plainUtf8(std::move(text));
    const auto line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
    return atLine(static_cast<int>(line),
                  FileAccess::tr("This is not UTF-8 text. Save the file with the UTF-8 encoding."));
}

Result<std::string, QString> boundedText(const QString& text, qint64 mostBytes) {
    if (text.size() > mostBytes)
        return tooLarge(mostBytes);
    return plainUtf8(text);
}

} // namespace serpentine
