#pragma once

#include <QStringList>

namespace serpentine {

/// Picks the board's rows (its picture) from the lines that follow `board:` in a message. A row
/// with a mistake is kept, so that it is reported; chat after the last row is dropped.
QStringList pictureAmong(const QStringList& lines, bool isArena);

} // namespace serpentine
