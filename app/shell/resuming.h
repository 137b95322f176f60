#pragma once

#include "app/shell/shell_context.h"
#include "core/base/result.h"
#include "core/session/recording.h"

#include <memory>

namespace serpentine {

class Session;

/// The game at the end of a recording, or why it cannot be had. If that takes a while, a dialog
/// shows the progress; the game is null if the player cancels.
Result<std::unique_ptr<Session>, QString> resumeWithProgress(const Recording& recording,
                                                             const ShellContext& shell);

} // namespace serpentine
