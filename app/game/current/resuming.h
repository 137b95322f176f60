#pragma once

#include "core/base/result.h"
#include "core/session/recording.h"

#include <QDeadlineTimer>
#include <QWidget>

#include <functional>

namespace serpentine {

class Session;

using Resumed = Result<std::shared_ptr<Session>, QString>;

/// Plays a recording to its end, and gives `done` the game as it stands there. What is not finished
/// by `deadline` goes on in the background behind a dialog. If the player cancels, `done` is not
/// called.
void resumeGame(const Recording& recording, QDeadlineTimer deadline, QWidget& window,
                const std::function<void(const Resumed&)>& done);

} // namespace serpentine
