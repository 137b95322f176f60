#pragma once

#include <QStringList>

#include <string>

namespace serpentine {

/// The resource paths, in playing order, of "puzzles", "challenges", "campaign" or "versus".
QStringList shippedBoards(const QString& folder);

/// A shipped board's title or note in the user's language. Any other text comes back as it is.
QString translatedBoardText(const std::string& text);

} // namespace serpentine
