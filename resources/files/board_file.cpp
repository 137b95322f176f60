#include "resources/files/board_file.h"

#include "core/base/limits.h"
#include "core/base/text_document.h"
#include "core/gems/bpz.h"
#include "core/gems/design_text.h"
#include "core/snake/arena_text.h"
#include "core/snake/import.h"
#include "resources/files/file_access.h"
#include "resources/files/messages.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace serpentine {
namespace {

struct BoardFile {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)
};

constexpr auto boardPatterns = "*.gems *.arena *.bpz *.gnl *.nsnake";

template <typename Board>
Result<AnyBoard, QString> described(Result<Board> board) {
    if (!board)
        return describe(board.error());
    return AnyBoard(*std::move(board));
}

Result<AnyBoard, QString> parseBoard(const Result<std::string, QString>& text) {
    if (!text)
        return text.error();
    const std::string format = formatNameOf(*text);
    if (format == "gems")
        return described(gems::parseDesign(*text));
    if (format == "arena")
        return described(snake::parseArena(*text));
    if (format == "replay")
        return BoardFile::tr("It is a replay, not a board.");
    if (trimmed(*text).empty())
        return describe(Fault{FaultCode::Empty});
    return BoardFile::tr("It is not a board: its first line must be “%1” or “%2”.")
        .arg("serpentine: gems 1", "serpentine: arena 1");
}

std::string titleFromName(const QString& path) {
    const std::string name = QFileInfo(path).completeBaseName().simplified().toStdString();
    return std::string(trimmed(firstCharacters(name, limits::textCharacters)));
}

Result<OpenedBoard, QString> importPuzzle(const QString& path) {
    const auto bytes = readBytes(path, limits::boardFileBytes);
    if (!bytes)
        return bytes.error();
    auto design = gems::parseBpz(bytes->toStdString());
    if (!design)
        return describe(design.error());
    design->title = titleFromName(path);
    return OpenedBoard{*std::move(design), true};
}

Result<OpenedBoard, QString> importArena(const QString& path,
                                         Result<snake::ImportedArena> (*parse)(std::string_view)) {
    const auto text = readText(path, limits::boardFileBytes);
    if (!text)
        return text.error();
    auto level = parse(*text);
    if (!level)
        return describe(level.error());
    if (level->arena.title.empty())
        level->arena.title = titleFromName(path);
    OpenedBoard opened{std::move(level->arena), true};
    for (const snake::ImportNote& note : level->notes)
        opened.notes += describe(note);
    return opened;
}

bool isGems(const AnyBoard& board) {
    return std::holds_alternative<gems::Design>(board);
}

QString withAllFiles(const QString& filter) {
    return filter + ";;" + BoardFile::tr("All files (%1)").arg(u'*');
}

} // namespace

Result<OpenedBoard, QString> openBoard(const QString& path) {
    if (hasSuffix(path, u"bpz"))
        return importPuzzle(path);
    if (hasSuffix(path, u"gnl"))
        return importArena(path, snake::parseGnl);
    if (hasSuffix(path, u"nsnake"))
        return importArena(path, snake::parseNsnake);
    auto board = parseBoard(readText(path, limits::boardFileBytes));
    if (!board)
        return board.error();
    return OpenedBoard{*std::move(board)};
}

std::optional<QString> saveBoard(const AnyBoard& board, const QString& path) {
    // Under any of these names the file would be taken for something else.
    for (const QStringView suffix : {u"gems", u"arena", u"replay", u"bpz", u"gnl", u"nsnake"})
        if (hasSuffix(path, suffix) && suffix != boardSuffix(board))
            return BoardFile::tr("This board can be saved only as a “.%1” file.")
                .arg(boardSuffix(board));
    return writeText(path, boardText(board).toStdString());
}

Result<AnyBoard, QString> boardFromText(const QString& text) {
    return parseBoard(boundedText(text, limits::boardFileBytes));
}

QString boardText(const AnyBoard& board) {
    return QString::fromStdString(isGems(board) ? gems::designText(std::get<gems::Design>(board))
                                                : snake::arenaText(std::get<snake::Arena>(board)));
}

QString boardTitle(const AnyBoard& board) {
    return QString::fromStdString(std::visit([](const auto& any) { return any.title; }, board));
}

QString boardSuffix(const AnyBoard& board) {
    return isGems(board) ? "gems" : "arena";
}

QString openBoardFilter() {
    return withAllFiles(BoardFile::tr("Boards (%1)").arg(boardPatterns));
}

QString openBoardOrReplayFilter() {
    return withAllFiles(
        BoardFile::tr("Boards and replays (%1)").arg(QString(boardPatterns) + " *.replay"));
}

QString saveBoardFilter(const AnyBoard& board) {
    const QString filter =
        isGems(board) ? BoardFile::tr("Gems boards (%1)") : BoardFile::tr("Snake arenas (%1)");
    return filter.arg("*." + boardSuffix(board));
}

} // namespace serpentine
