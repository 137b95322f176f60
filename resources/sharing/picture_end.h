#pragma once

#include <QStringList>

namespace serpentine {

/// Of the lines that follow `board:` in a message, those that are the picture. A row with a mistake
/// in it stays, so that it is reported and not dropped; what people write after it does not.
QStringList pictureAmong(const QStringList& lines, bool isArena);

} // namespace serpentine
