#pragma once

#include "core/session/pack.h"
#include "resources/files/file_writing.h"

#include <QStringList>

#include <optional>

/// Errors are translated sentences that do not name the file.
namespace serpentine {

struct OpenedBoard {
    AnyBoard board;
    bool imported = false; ///< From another format or a message, so it cannot be saved in place.
    QStringList notes;     ///< What the import had to change.
};

struct OpenedFile {
    BoardOrPack content;
    bool imported = false;
    QStringList notes;
};

/// Other programs' formats are recognised by their suffix. Ours are recognised by their first line,
/// or are found in a message, as text or as a code. `path` may also be a share code itself.
Result<OpenedFile, QString> openBoardOrPack(const QString& path);
/// Like `openBoardOrPack`, but a pack is refused.
Result<OpenedBoard, QString> openBoard(const QString& path);
/// Writes the file atomically.
WriteResult saveBoard(const BoardOrPack& content, const QString& path);
/// Like `saveBoard`, for the file that the content came from, whose comments are kept.
WriteResult updateBoard(const BoardOrPack& content, const QString& path);
/// What `updateBoard` would write.
Result<std::string, QString> updatedText(const BoardOrPack& content, const QString& path);

Result<BoardOrPack, QString> boardOrPackFromText(const QString& text);
Result<AnyBoard, QString> boardFromText(const QString& text);
/// A share code: one line that survives being sent in a chat. `shareCode` fails if the code would
/// be too long to be read again.
struct Code {
    QString text;
};
Result<Code, QString> shareCode(const BoardOrPack& content);
QString boardText(const AnyBoard& board);

/// The title as stored: it may be empty, and it is not translated.
QString boardTitle(const AnyBoard& board);
QString titleOf(const BoardOrPack& content);
QString authorOf(const BoardOrPack& content);
/// Sets the title, cut to the length that a file may hold.
BoardOrPack withTitle(BoardOrPack content, const QString& title);
/// Gives untitled content the file's name as its title.
BoardOrPack titledAfter(const QString& path, BoardOrPack content);
/// Whether a game on it can be won in the ordinary way, and so earn stars.
bool hasGoal(const AnyBoard& board);

/// "gems", "arena" or "pack".
QString boardSuffix(const BoardOrPack& content);

/// See each game's `fingerprintOf`.
QString boardFingerprint(const AnyBoard& board);

} // namespace serpentine
