#pragma once

#include "resources/files/board_file.h"

#include <QStringList>

#include <string>

namespace serpentine {

struct ShippedBoard {
    /// Its folder and its file's name without the number, such as "puzzles/first-light". Stars are
    /// stored under it: a board may get another title or place, but never another id.
    QString id;
    AnyBoard board;
};

/// The resource paths, in playing order, of a folder such as "puzzles" or "campaign".
QStringList shippedBoards(const QString& folder);
QString shippedId(const QString& path);
QList<ShippedBoard> openShippedBoards(const QString& folder);

/// A shipped arena of Versus in each of its three sizes, from the smallest. Any other board alone.
QList<AnyBoard> sizesOf(const AnyBoard& board);

/// For any version of a shipped board, the fingerprint under which it was first shipped. Any other
/// fingerprint comes back as it is.
std::string firstFingerprint(std::string_view fingerprint);

/// The index of a board in the list, or -1. A shipped board is found in any of its versions, and
/// the title and an arena's speed are ignored.
qsizetype placeOfBoard(const AnyBoard& board, const QList<ShippedBoard>& boards);

/// A shipped board's title or note in the user's language. Any other text comes back as it is.
QString translatedBoardText(const std::string& text);
/// A shipped board with both in the user's language, as the start of a board of their own.
AnyBoard translatedBoard(AnyBoard board);

} // namespace serpentine
