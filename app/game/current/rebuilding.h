#pragma once

#include "core/base/result.h"
#include "core/session/recording.h"

#include <QDeadlineTimer>
#include <QWidget>

#include <functional>

namespace serpentine {

class Session;

using Rebuilt = Result<std::shared_ptr<Session>, QString>;

/// Plays a recording to its end, and gives `done` the game as it stands there. What is not finished
/// by `deadline` goes on in the background behind a dialog. If the player cancels, `done` is not
/// called.
void rebuildGame(const Recording& recording, QDeadlineTimer deadline, QWidget& window,
                 const std::function<void(const Rebuilt&)>& done);

} // namespace serpentine
