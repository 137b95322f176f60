#pragma once

#include "core/session/pack.h"

#include <QString>

namespace serpentine {

/// Finds the board or the pack in a message, as text or as a code, whatever a chat or a mail
/// program has done to it. A fault's line number counts the message's lines. If the message has no
/// board, the fault is WrongFormat without a line.
Result<BoardOrPack> findInMessage(const QString& message);

} // namespace serpentine
