#include "resources/files/board_file.h"

#include "core/base/limits.h"
#include "core/base/text_document.h"
#include "core/gems/formats/fingerprint.h"
#include "core/snake/formats/fingerprint.h"
#include "resources/files/file_access.h"
#include "resources/files/file_types.h"
#include "resources/files/file_writing.h"
#include "resources/files/shared_games.h"
#include "resources/files/shared_text.h"
#include "resources/files/words/locales.h"
#include "resources/files/words/snake_messages.h"
#include "resources/sharing/message.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace serpentine {
namespace {

struct BoardFile {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)
};

QString firstLineOf(const AnyBoard& board) {
    return boardText(board).section(u'\n', 0, 0);
}

Result<OpenedFile, QString> parseOwn(const Result<std::string, QString>& text) {
    if (!text)
        return text.error();
    if (trimmed(*text).empty())
        return describe(Fault{FaultCode::Empty});
    const FileFormat* format = table::find(fileFormats(), formatNameOf(*text));
    if (holdsGames(*text))
        return BoardFile::tr("It is a replay, not a board.");
    auto whole = parseBoardOrPack(*text);
    if (whole)
        return OpenedFile{*std::move(whole)};
    auto found = findInMessage(QString::fromStdString(*text));
    if (found)
        return OpenedFile{*std::move(found), true};
    if (found.error() != Fault{FaultCode::WrongFormat})
        return describe(found.error());
    if (format && !format->foreign)
        return describe(whole.error());
    return BoardFile::tr("It is not a board: it has no code, and no line such as “%1” or “%2”.")
        .arg(firstLineOf(gems::Design{}), firstLineOf(snake::Arena{}));
}

Result<AnyBoard, QString> onlyBoardIn(BoardOrPack content) {
    if (std::holds_alternative<Pack>(content))
        return BoardFile::tr("It is a pack, not a single board.");
    return std::get<AnyBoard>(std::move(content));
}

qint64 sizeLimitOf(const QString& path) {
    return hasSuffix(path, QString::fromUtf8(Pack::formatName)) ? limits::packFileBytes
                                                                : limits::boardFileBytes;
}

Result<std::string, QString> readContent(const QString& path, const FileFormat& format) {
    if (!format.binary)
        return readText(path, limits::boardFileBytes);
    const auto bytes = readBytes(path, limits::boardFileBytes);
    if (!bytes)
        return bytes.error();
    return bytes->toStdString();
}

Result<OpenedFile, QString> importBoard(const QString& path, const FileFormat& format) {
    const auto content = readContent(path, format);
    if (!content)
        return content.error();
    auto parsed = format.parseBoard(*content);
    if (!parsed)
        return describe(parsed.error());
    OpenedFile opened{titledAfter(path, std::move(parsed->board)), true};
    for (const snake::ImportNote& note : parsed->notes)
        opened.notes += describe(note);
    return opened;
}

Result<std::string, QString> textWithComments(const BoardOrPack& content,
                                              const std::string& comments, const QString& path) {
    // Under another format's suffix the file would be taken for something else.
    if (const FileFormat* format = formatOfFile(path);
        format && suffixOf(*format) != boardSuffix(content))
        return BoardFile::tr("It can be saved only as a “.%1” file.").arg(boardSuffix(content));
    if (boardsIn(content).size() > limits::packBoards)
        return BoardFile::tr("A pack holds at most %L1 boards.").arg(limits::packBoards);
    std::string text = sharedText(content);
    if (std::ssize(text.insert(text.find('\n') + 1, comments)) > sizeLimitOf(path))
        return BoardFile::tr("It would be larger than the limit of %1.")
            .arg(Locales::language().formattedDataSize(sizeLimitOf(path), 0));
    return text;
}

WriteResult written(const QString& path, const Result<std::string, QString>& text) {
    return text ? writeText(path, *text) : text.error();
}

} // namespace

Result<OpenedFile, QString> openBoardOrPack(const QString& path) {
    if (const FileFormat* format = formatOfFile(path); format && format->foreign)
        return importBoard(path, *format);
    return parseOwn(readSharedText(path, sizeLimitOf(path)));
}

Result<OpenedBoard, QString> openBoard(const QString& path) {
    auto opened = openBoardOrPack(path);
    auto board = opened ? onlyBoardIn(std::move(opened->content)) : opened.error();
    if (!board)
        return board.error();
    return OpenedBoard{*std::move(board), opened->imported, opened->notes};
}

WriteResult saveBoard(const BoardOrPack& content, const QString& path) {
    return written(path, textWithComments(content, {}, path));
}

WriteResult updateBoard(const BoardOrPack& content, const QString& path) {
    return written(path, updatedText(content, path));
}

Result<std::string, QString> updatedText(const BoardOrPack& content, const QString& path) {
    const auto old = readText(path, sizeLimitOf(path));
    return textWithComments(content, old && parseBoardOrPack(*old) ? commentsOf(*old, "board") : "",
                            path);
}

Result<BoardOrPack, QString> boardOrPackFromText(const QString& text) {
    auto opened = parseOwn(boundedText(text, limits::boardFileBytes));
    if (!opened)
        return opened.error();
    return std::move(opened->content);
}

Result<AnyBoard, QString> boardFromText(const QString& text) {
    auto content = boardOrPackFromText(text);
    return content ? onlyBoardIn(*std::move(content)) : content.error();
}

Result<Code, QString> shareCode(const BoardOrPack& content) {
    return sendableCodeOf(sharedText(content));
}

QString boardText(const AnyBoard& board) {
    return QString::fromStdString(textOf(board));
}

QString boardTitle(const AnyBoard& board) {
    return QString::fromStdString(std::visit([](const auto& any) { return any.title; }, board));
}

QString titleOf(const BoardOrPack& content) {
    return QString::fromStdString(withHeading(content, [](const auto& any) { return any.title; }));
}

QString authorOf(const BoardOrPack& content) {
    return QString::fromStdString(withHeading(content, [](const auto& any) { return any.author; }));
}

BoardOrPack withTitle(BoardOrPack content, const QString& title) {
    const std::string text = title.simplified().toStdString();
    withHeading(content, [&text](auto& any) {
        any.title = trimmed(firstCharacters(text, limits::textCharacters));
    });
    return content;
}

BoardOrPack titledAfter(const QString& path, BoardOrPack content) {
    return titleOf(content).isEmpty()
               ? withTitle(std::move(content), QFileInfo(path).completeBaseName())
               : content;
}

bool hasGoal(const AnyBoard& board) {
    return std::visit([](const auto& any) { return any.hasGoal(); }, board);
}

QString boardSuffix(const BoardOrPack& content) {
    const auto* board = std::get_if<AnyBoard>(&content);
    return QString::fromUtf8(board ? formatOf(*board).name : Pack::formatName);
}

QString boardFingerprint(const AnyBoard& board) {
    return QString::fromStdString(
        std::visit([](const auto& any) { return fingerprintOf(any); }, board));
}

} // namespace serpentine
