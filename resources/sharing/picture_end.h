#pragma once

#include <QStringList>

namespace serpentine {

/// How many of these lines, which follow `board:` in a message, are the picture. A row with a
/// mistake in it is counted, so that it is reported and not dropped; what people write below is
/// not.
qsizetype pictureLength(const QStringList& lines, bool isArena);

} // namespace serpentine
