#pragma once

#include "core/session/playback.h"

#include <stdexcept>

namespace serpentine {

/// The recorded game at its end. It throws if the rules refuse the recording.
inline std::unique_ptr<Session> playedToEnd(const Recording& recording) {
    auto playback = *Playback::start(recording);
    if (!playback.finish())
        throw std::runtime_error("The recording is refused.");
    return playback.session().clone();
}

} // namespace serpentine
