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

/// Other programs' formats are known by their suffix. Ours are known by their first line, or are
/// found in a message, as text or as a code. A code may also stand for the file's name.
Result<OpenedFile, QString> openBoardOrPack(const QString& path);
/// The same, but a pack is refused.
Result<OpenedBoard, QString> openBoard(const QString& path);
/// Atomic. Returns the error.
WriteResult saveBoard(const BoardOrPack& content, const QString& path);
/// The same for the file that it came from, whose comments are kept.
WriteResult updateBoard(const BoardOrPack& content, const QString& path);
/// What `updateBoard` would write.
Result<std::string, QString> updatedText(const BoardOrPack& content, const QString& path);

Result<BoardOrPack, QString> boardOrPackFromText(const QString& text);
Result<AnyBoard, QString> boardFromText(const QString& text);
/// One line that survives a chat; or why it would be too long to be read again.
struct Code {
    QString text;
};
Result<Code, QString> shareCode(const BoardOrPack& content);
QString boardText(const AnyBoard& board);

/// As stored: it may be empty, and it is not translated.
QString boardTitle(const AnyBoard& board);
QString titleOf(const BoardOrPack& content);
QString authorOf(const BoardOrPack& content);
/// Cut to the length that a file may hold.
BoardOrPack withTitle(BoardOrPack content, const QString& title);
/// What has no title takes the name of its file.
BoardOrPack titledAfter(const QString& path, BoardOrPack content);
/// Whether a game on it can be won in the ordinary way, and so earn stars.
bool hasGoal(const AnyBoard& board);

/// "gems", "arena" or "pack".
QString boardSuffix(const BoardOrPack& content);

/// See each game's `fingerprintOf`.
QString boardFingerprint(const AnyBoard& board);

} // namespace serpentine
