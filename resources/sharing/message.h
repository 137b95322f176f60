#pragma once

#include "core/session/pack.h"

#include <QString>

namespace serpentine {

/// The board or the pack in a message, as its text or as its code, whatever a chat or a mail
/// program has done to it. A fault's line is the message's. With nothing of ours in it, the fault
/// is WrongFormat without a line.
Result<BoardOrPack> findInMessage(const QString& message);

} // namespace serpentine
