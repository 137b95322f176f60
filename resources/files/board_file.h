#pragma once

#include "core/session/file_formats.h"

#include <QStringList>

#include <optional>

/// Errors are translated sentences that do not name the file.
namespace serpentine {

struct OpenedBoard {
    AnyBoard board;
    bool imported = false; ///< From another program's format, so it cannot be saved in place.
    QStringList notes;     ///< What the import had to change.
};

/// Other programs' formats are known by their suffix, and ours by their first line.
Result<OpenedBoard, QString> openBoard(const QString& path);

/// Atomic. Returns the error.
[[nodiscard]] std::optional<QString> saveBoard(const AnyBoard& board, const QString& path);

/// The same for the file that the board came from, whose comments are kept.
[[nodiscard]] std::optional<QString> updateBoard(const AnyBoard& board, const QString& path);

Result<AnyBoard, QString> boardFromText(const QString& text);
QString boardText(const AnyBoard& board);

/// As stored: it may be empty, and it is not translated.
QString boardTitle(const AnyBoard& board);

/// "gems" or "arena".
QString boardSuffix(const AnyBoard& board);

/// See each game's `fingerprintOf`.
QString boardFingerprint(const AnyBoard& board);

} // namespace serpentine
