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

/// The index of a board in the list, or -1. The title and an arena's speed are ignored.
qsizetype placeOfBoard(const AnyBoard& board, const QList<ShippedBoard>& boards);

/// A shipped board's title or note in the user's language. Any other text comes back as it is.
QString translatedBoardText(const std::string& text);

} // namespace serpentine
