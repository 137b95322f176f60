#pragma once

#include "core/base/result.h"
#include "core/gems/design.h"
#include "core/snake/arena.h"

#include <QStringList>

#include <optional>
#include <variant>

/// Errors are translated sentences that do not name the file.
namespace serpentine {

using AnyBoard = std::variant<gems::Design, snake::Arena>;

struct OpenedBoard {
    AnyBoard board;
    bool imported = false; ///< From another program's format, so it cannot be saved in place.
    QStringList notes;     ///< What the import had to change.
};

/// Other programs' formats are known by their suffix, and ours by their first line.
Result<OpenedBoard, QString> openBoard(const QString& path);

/// Atomic. Returns the error.
[[nodiscard]] std::optional<QString> saveBoard(const AnyBoard& board, const QString& path);

Result<AnyBoard, QString> boardFromText(const QString& text);
QString boardText(const AnyBoard& board);

/// As stored: it may be empty, and it is not translated.
QString boardTitle(const AnyBoard& board);

/// "gems" or "arena".
QString boardSuffix(const AnyBoard& board);

/// Names what affects play, whatever the title, author and note. Scores are stored under it, so it
/// stays the same from release to release.
QString boardFingerprint(const AnyBoard& board);

/// For file dialogs: every board that can be opened; the same with replays; one board's own format.
QString openBoardFilter();
QString openBoardOrReplayFilter();
QString saveBoardFilter(const AnyBoard& board);

} // namespace serpentine
