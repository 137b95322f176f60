#include "resources/files/board_file.h"

#include "core/base/limits.h"
#include "core/base/text_document.h"
#include "core/gems/fingerprint.h"
#include "core/snake/fingerprint.h"
#include "resources/files/file_access.h"
#include "resources/files/file_types.h"
#include "resources/files/file_writing.h"
#include "resources/files/messages.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace serpentine {
namespace {

struct BoardFile {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)
};

QString firstLineOf(const AnyBoard& board) {
    return QString::fromStdString(formatLine({formatOf(board).name})).trimmed();
}

Result<AnyBoard, QString> parseOwnBoard(const Result<std::string, QString>& text) {
    if (!text)
        return text.error();
    if (trimmed(*text).empty())
        return describe(Fault{FaultCode::Empty});
    const FileFormat* format = table::find(fileFormats(), formatNameOf(*text));
    if (!format || format->foreign)
        return BoardFile::tr("It is not a board: its first line must be “%1” or “%2”.")
            .arg(firstLineOf(gems::Design{}), firstLineOf(snake::Arena{}));
    if (!format->parseBoard)
        return BoardFile::tr("It is a replay, not a board.");
    auto parsed = format->parseBoard(*text);
    if (!parsed)
        return describe(parsed.error());
    return std::move(parsed->board);
}

std::string titleFromName(const QString& path) {
    const std::string name = QFileInfo(path).completeBaseName().simplified().toStdString();
    return std::string(trimmed(firstCharacters(name, limits::textCharacters)));
}

Result<std::string, QString> readContent(const QString& path, const FileFormat& format) {
    if (!format.binary)
        return readText(path, limits::boardFileBytes);
    const auto bytes = readBytes(path, limits::boardFileBytes);
    if (!bytes)
        return bytes.error();
    return bytes->toStdString();
}

Result<OpenedBoard, QString> importBoard(const QString& path, const FileFormat& format) {
    const auto content = readContent(path, format);
    if (!content)
        return content.error();
    auto parsed = format.parseBoard(*content);
    if (!parsed)
        return describe(parsed.error());
    OpenedBoard opened{std::move(parsed->board), true};
    if (boardTitle(opened.board).isEmpty())
        std::visit([&path](auto& board) { board.title = titleFromName(path); }, opened.board);
    for (const snake::ImportNote& note : parsed->notes)
        opened.notes += describe(note);
    return opened;
}

std::optional<QString> saveWithComments(const AnyBoard& board, const std::string& comments,
                                        const QString& path) {
    // Under another format's suffix the file would be taken for something else.
    if (const FileFormat* format = formatOfFile(path); format && format != &formatOf(board))
        return BoardFile::tr("This board can be saved only as a “.%1” file.")
            .arg(boardSuffix(board));
    std::string text = textOf(board);
    return writeText(path, text.insert(text.find('\n') + 1, comments));
}

} // namespace

Result<OpenedBoard, QString> openBoard(const QString& path) {
    if (const FileFormat* format = formatOfFile(path); format && format->foreign)
        return importBoard(path, *format);
    auto board = parseOwnBoard(readText(path, limits::boardFileBytes));
    if (!board)
        return board.error();
    return OpenedBoard{*std::move(board)};
}

std::optional<QString> saveBoard(const AnyBoard& board, const QString& path) {
    return saveWithComments(board, {}, path);
}

std::optional<QString> updateBoard(const AnyBoard& board, const QString& path) {
    const auto old = readText(path, limits::boardFileBytes);
    return saveWithComments(board, parseOwnBoard(old) ? commentsOf(*old, "board") : "", path);
}

Result<AnyBoard, QString> boardFromText(const QString& text) {
    return parseOwnBoard(boundedText(text, limits::boardFileBytes));
}

QString boardText(const AnyBoard& board) {
    return QString::fromStdString(textOf(board));
}

QString boardTitle(const AnyBoard& board) {
    return QString::fromStdString(std::visit([](const auto& any) { return any.title; }, board));
}

QString boardSuffix(const AnyBoard& board) {
    return suffixOf(formatOf(board));
}

QString boardFingerprint(const AnyBoard& board) {
    return QString::fromStdString(
        std::visit([](const auto& any) { return fingerprintOf(any); }, board));
}

} // namespace serpentine
