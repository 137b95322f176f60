#pragma once

#include "app/game/catalogue/referee.h"

namespace serpentine {

namespace snake {
class SnakeSession;
}

/// See `Referee::moments`.
QList<Moment> snakeMoments(snake::SnakeSession& session, Playback& playback,
                           const Referee::Cancelled& cancelled);

} // namespace serpentine
